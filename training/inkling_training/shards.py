"""Drawings packed two bytes a point, for training with only numpy and safetensors."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from inkling_model.files import write_atomically
from inkling_model.headers import header, read_header
from inkling_model.sketch import Sketch

FORMAT = 1


def write_shard(path: Path, drawings: Iterable[tuple[str, Sketch]]) -> None:
    """Pack (word, simplified sketch) pairs."""
    words: dict[str, int] = {}
    points = bytearray()
    stroke_sizes, sketch_sizes, labels = [], [], []
    for word, sketch in drawings:
        points += np.concatenate(sketch).round().astype(np.uint8).tobytes()
        stroke_sizes += [len(stroke) for stroke in sketch]
        sketch_sizes.append(len(sketch))
        labels.append(words.setdefault(word, len(words)))
    tensors: dict[str, NDArray[np.unsignedinteger]] = {
        "points": np.frombuffer(points, dtype=np.uint8).reshape(-1, 2),
        "stroke_sizes": np.array(stroke_sizes, dtype=np.uint32),
        "sketch_sizes": np.array(sketch_sizes, dtype=np.uint16),
        "labels": np.array(labels, dtype=np.uint32),
    }
    write_atomically(path, save(tensors, metadata=header(format=FORMAT, words=list(words))))


def shard_words(path: Path) -> list[str]:
    """The words that a shard's labels stand for."""
    return list(read_header(path, newest=FORMAT)["words"])


class Drawings:
    """The drawings of several shards as one list, with `labels` that index `words`."""

    def __init__(self, shards: Sequence[Path], words: Sequence[str]) -> None:
        index = {word: number for number, word in enumerate(words)}
        parts = [load_file(path) for path in shards]
        self.words = list(words)
        self.labels = np.concatenate(
            [
                np.array([index[word] for word in shard_words(path)], np.int64)[part["labels"]]
                for path, part in zip(shards, parts, strict=True)
            ]
        )
        self._points = np.concatenate([part["points"] for part in parts])
        self._stroke_starts, self._sketch_starts = (
            np.concatenate([[0], *(part[sizes] for part in parts)]).cumsum()
            for sizes in ("stroke_sizes", "sketch_sizes")
        )

    def __len__(self) -> int:
        return len(self.labels)

    def sketch(self, number: int) -> Sketch:
        first, after = self._sketch_starts[number : number + 2]
        starts = self._stroke_starts[first : after + 1]
        points = self._points[starts[0] : starts[-1]].astype(np.float64)
        cuts = (starts - starts[0]).tolist()
        return [points[start:end] for start, end in pairwise(cuts)]
