"""The pretrained word vectors, cut to the robot's vocabulary."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from gensim.models import KeyedVectors

from inkling_assets import FOLDER
from inkling_model.sketch import Floats


def key(word: str) -> str:
    """The word2vec format allows no spaces in a word."""
    return word.lower().replace(" ", "_")


@cache
def _shipped() -> KeyedVectors:
    return KeyedVectors.load_word2vec_format(FOLDER / "vectors.bin", binary=True)


def vectors_of(words: Sequence[str]) -> Floats:
    """A unit vector for each word, or zeros for a word that has none.

    What all the words have in common is taken out first, since it makes any two look alike.
    """
    shipped = _shipped()
    common = shipped.vectors.mean(axis=0)
    found = [shipped.get_vector(each) if each in shipped else common for each in map(key, words)]
    rows = np.array(found) - common
    units: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(min=1e-6)
    return units
