"""Every word the robot can say: those it was trained on, and their neighbours in vector space."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from inkling_assets import nouns
from inkling_model.sketch import Floats
from inkling_model.vectors import vectors_of
from inkling_model.words.forms import normal_form

OPEN_SHARE = 0.2  # of the network's doubt, which goes to words it was never trained on
OPEN_SHARPNESS = 12.0
FLATTENING = 2 / 3  # a power on the chances, which gives the runners-up a say in the blend


class Vocabulary:
    """The trained words first, and then the other drawable nouns."""

    def __init__(self, trained: Sequence[str]) -> None:
        taken = {word.lower() for word in trained}
        others = [noun for noun in nouns() if noun.lower() not in taken]
        self.words = [*trained, *others]
        self._trained_vectors, self._other_vectors = vectors_of(trained), vectors_of(others)

    def widen(self, chances: Floats) -> Floats:
        """From rows of chances for the trained words to rows for all the words.

        A sketch that is partly horse and partly bird lies between them in the space of word
        vectors, and so do the untrained words that it may be.
        """
        blend = chances**FLATTENING @ self._trained_vectors
        blend /= np.linalg.norm(blend, axis=1, keepdims=True).clip(min=1e-6)
        nearness = np.exp(OPEN_SHARPNESS * blend @ self._other_vectors.T)
        share = OPEN_SHARE * (1 - chances.max(axis=1, keepdims=True))
        others = nearness * (share / nearness.sum(axis=1, keepdims=True))
        return np.hstack([chances * (1 - share), others])

    def places_of(self, guesses: Iterable[str]) -> list[int]:
        """Which words these guesses are, whatever their case, number or article."""
        return [place for guess in guesses for place in self._places.get(normal_form(guess), [])]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, word in enumerate(self.words):
            places[normal_form(word)].append(place)
        return places
