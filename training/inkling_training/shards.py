"""Drawings packed two bytes a point, and read from the disk one at a time as they are needed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from safetensors import safe_open
from safetensors.numpy import save

from inkling_model.files import write_atomically
from inkling_model.formats.headers import header, read_header
from inkling_model.sketch.strokes import Sketch

FORMAT = 1

Numbers = NDArray[np.int64]


def write_shard(path: Path, drawings: Iterable[tuple[str, Sketch]]) -> None:
    """Pack (word, simplified sketch) pairs, each word's drawings together."""
    points: dict[str, bytearray] = defaultdict(bytearray)
    sizes: dict[str, list[list[int]]] = defaultdict(list)
    for word, sketch in drawings:
        points[word] += np.concatenate(sketch).round().astype(np.uint8).tobytes()
        sizes[word].append([len(stroke) for stroke in sketch])
    sketches = [sketch for of_word in sizes.values() for sketch in of_word]
    tensors: dict[str, NDArray[Any]] = {
        "points": np.frombuffer(b"".join(points.values()), dtype=np.uint8).reshape(-1, 2),
        "stroke_starts": starts_of([size for sketch in sketches for size in sketch]),
        "sketch_starts": starts_of([len(sketch) for sketch in sketches]),
    }
    about = header(format=FORMAT, counts={word: len(each) for word, each in sizes.items()})
    write_atomically(path, save(tensors, metadata=about))


def shard_words(path: Path) -> dict[str, int]:
    """A shard's words in order, and how many drawings of each it holds."""
    return dict(read_header(path, newest=FORMAT)["counts"])


def starts_of(sizes: ArrayLike) -> Numbers:
    """Where each of several pieces starts when they lie end to end, and where the last ends."""
    return np.append(0, np.cumsum(sizes, dtype=np.int64))


class Drawings:
    """The drawings of `words` in several shards, numbered word by word.

    The shards are mapped into memory, not loaded, so there may be more of them than it can hold.
    """

    def __init__(self, shards: Sequence[Path], words: Sequence[str]) -> None:
        index = {word: label for label, word in enumerate(words)}
        self.words, self._shards = list(words), list(shards)
        runs = []  # of one word's drawings in one shard
        for shard, counts in enumerate(map(shard_words, shards)):
            firsts = starts_of([*counts.values()])
            for (word, count), first in zip(counts.items(), firsts, strict=False):
                if word in index:
                    runs.append((index[word], count, shard, first))
        table = np.array(sorted(runs), dtype=np.int64).reshape(-1, 4)
        self._labels, sizes, self._shard_of_run, self._first_of_run = table.T
        self._run_starts = starts_of(sizes)
        self.counts = np.bincount(self._labels, sizes, minlength=len(words)).astype(np.int64)
        self.firsts = starts_of(self.counts)[:-1]  # the number of each word's first drawing

    def __len__(self) -> int:
        return int(self._run_starts[-1])

    def __getstate__(self) -> dict[str, Any]:
        """A process that renders batches opens the shards for itself."""
        return {name: value for name, value in vars(self).items() if name != "_opened"}

    def labels(self, numbers: ArrayLike) -> Numbers:
        """The places in `words` of these drawings' words."""
        labels: Numbers = self._labels[self._runs(numbers)]
        return labels

    def sample(self, size: int, rng: np.random.Generator) -> Numbers:
        """Random drawings, with every word that has any equally likely."""
        labels = rng.choice(np.flatnonzero(self.counts), size=size)
        numbers: Numbers = self.firsts[labels] + rng.integers(self.counts[labels])
        return numbers

    def sketch(self, number: int) -> Sketch:
        run = self._runs(number)
        place = int(self._first_of_run[run] + number - self._run_starts[run])
        shard = self._opened[self._shard_of_run[run]]
        first, after = shard.get_slice("sketch_starts")[place : place + 2].tolist()
        starts = shard.get_slice("stroke_starts")[first : after + 1].tolist()
        points = shard.get_slice("points")[starts[0] : starts[-1]].astype(np.float64)
        return [points[start - starts[0] : end - starts[0]] for start, end in pairwise(starts)]

    def _runs(self, numbers: ArrayLike) -> Any:
        return self._run_starts.searchsorted(np.asarray(numbers), side="right") - 1

    @cached_property
    def _opened(self) -> list[Any]:
        return [safe_open(path, framework="numpy") for path in self._shards]
