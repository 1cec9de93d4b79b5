"""The shipped word vectors: pretrained ones, cut to the robot's vocabulary."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from inkling_assets import FOLDER
from inkling_model.formats.headers import header, read_header
from inkling_model.sketch.strokes import Floats

PATH = FOLDER / "vectors.safetensors"
FORMAT = 1


def key(word: str) -> str:
    """A word as the word2vec format has it, which allows no spaces."""
    return word.lower().replace(" ", "_")


def save_vectors(vectors: Mapping[str, Floats], path: Path) -> None:
    rows = np.array(list(vectors.values()), dtype=np.float32)
    save_file({"vectors": rows}, path, metadata=header(format=FORMAT, words=list(vectors)))


@cache
def shipped_vectors() -> Mapping[str, Floats]:
    """By each word's `key`."""
    words = read_header(PATH, newest=FORMAT)["words"]
    return dict(zip(words, load_file(PATH)["vectors"], strict=True))


def vectors_of(words: Sequence[str]) -> Floats:
    """A unit vector for each word, or zeros for a word that has none.

    What all the words have in common is taken out first, since it makes any two look alike.
    """
    shipped = shipped_vectors()
    common = np.mean(list(shipped.values()), axis=0)
    return units(np.array([shipped.get(key(word), common) for word in words]) - common)


def units(rows: Floats) -> Floats:
    scaled: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(min=1e-6)
    return scaled
