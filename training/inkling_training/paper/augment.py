"""The paper's augmentations: pictures flipped and scaled, and guesses in other words."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from inkling_model.words.forms import PLURAL_ENDINGS
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import other_names
from inkling_model.words.referee import same_guess

SCALES = (0.93, 0.97, 1.0, 1.03, 1.07)

Warps = NDArray[np.float64]
"""For each picture, what its width and its height are multiplied by. A minus flips it."""


def random_warps(count: int, rng: Generator) -> Warps:
    warps: Warps = rng.choice(SCALES, size=(count, 2))
    warps[:, 0] *= rng.choice([-1, 1], size=count)
    return warps


def rewordings(guess: str) -> list[str]:
    """Its plurals, and its synonyms in the sense that is drawn."""
    synonyms = [name for name in other_names(guess) if not same_guess(name, guess)]
    return list(dict.fromkeys([*_plurals(guess), *synonyms]))


def _plurals(guess: str) -> list[str]:
    """Those that the referee takes for the same guess."""
    english = lexicon()
    *rest, last = guess.split()
    irregular = [plural for plural, one in english.irregular.items() if one == last]
    regular = [last.removesuffix(stem) + end for end, stem in PLURAL_ENDINGS if last.endswith(stem)]
    words = irregular or [word for word in regular if word in english.words]
    return [" ".join([*rest, word]) for word in words if same_guess(word, last)]
