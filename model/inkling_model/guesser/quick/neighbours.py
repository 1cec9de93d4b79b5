"""The quick look's guesses past its trained words: their neighbours among the word vectors."""

from collections.abc import Sequence

import torch
from more_itertools import unique_everseen
from torch import Tensor
from torch.nn import functional

from inkling_assets import nouns
from inkling_model.words.vectors import vectors_of

OPEN_SHARE = 0.2  # of the network's doubt, which goes to words it was never trained on
OPEN_SHARPNESS = 12.0
FLATTENING = 2 / 3  # a power on the chances, which gives the runners-up a say in the blend


class Neighbours:
    """`words` are the drawable nouns and a deck's cards, less the trained words."""

    def __init__(self, trained: Sequence[str], deck: Sequence[str]) -> None:
        taken = {word.lower() for word in trained}
        others = unique_everseen([*nouns(), *deck], key=str.lower)
        self.words = [word for word in others if word.lower() not in taken]
        self._trained_vectors = torch.tensor(vectors_of(trained))
        self._other_vectors = torch.tensor(vectors_of(self.words))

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
