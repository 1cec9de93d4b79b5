"""Every word the robot can say: those it was trained on, and their neighbours in vector space."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional

from inkling_assets import nouns
from inkling_model.words.forms import normal_form
from inkling_model.words.vectors import vectors_of

OPEN_SHARE = 0.2  # of the network's doubt, which goes to words it was never trained on
OPEN_SHARPNESS = 12.0
FLATTENING = 2 / 3  # a power on the chances, which gives the runners-up a say in the blend


class Vocabulary:
    """The trained words first, and then the other drawable nouns."""

    def __init__(self, trained: Sequence[str]) -> None:
        taken = {word.lower() for word in trained}
        others = [noun for noun in nouns() if noun.lower() not in taken]
        self.words = [*trained, *others]
        self._trained_vectors = torch.tensor(vectors_of(trained))
        self._other_vectors = torch.tensor(vectors_of(others))

    def widen(self, chances: Tensor) -> Tensor:
        """From rows of chances for the trained words to rows for all the words.

        A sketch that is partly horse and partly bird lies between them in the space of word
        vectors, and so do the untrained words that it may be.
        """
        # Not in NumPy, whose threads would go on spinning on the cores that the CNN needs.
        blend = functional.normalize(chances**FLATTENING @ self._trained_vectors)
        others = (OPEN_SHARPNESS * blend @ self._other_vectors.T).softmax(dim=1)
        share = OPEN_SHARE * (1 - chances.amax(dim=1, keepdim=True))
        return torch.hstack([chances * (1 - share), others * share])

    def places_of(self, guesses: Iterable[str]) -> list[int]:
        """Which words these guesses are, whatever their case, number or article."""
        return [place for guess in guesses for place in self._places.get(normal_form(guess), [])]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, word in enumerate(self.words):
            places[normal_form(word)].append(place)
        return places
