"""The words that a model can say, each with its vector. "No guess" is the first of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import torch
from more_itertools import split_into, unique_everseen
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from inkling_assets import nouns
from inkling_model.errors import InklingError
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.sketch.strokes import Floats
from inkling_model.words.forms import normal_form
from inkling_model.words.referee import without_note
from inkling_training.metrics.sequence import DEPTHS, SILENCE, said_in
from inkling_training.paper.augment import rewordings

NO_GUESS, NO_VECTOR = 0, -1  # rows
REWORDED = 0.15  # how often a guess is taught as a plural or a synonym

LookUp = Callable[[Iterable[str]], Mapping[str, Floats]]


@dataclass(frozen=True)
class Dictionary:
    words: Sequence[str]
    vectors: Tensor  # of unit length
    reworded: Mapping[int, Tensor] = field(default_factory=dict)  # more vectors for a row

    @classmethod
    def of(cls, training: Sequence[GuessSequence], look_up: LookUp) -> "Dictionary":
        """The training guesses, the categories and the game's nouns: no word from the test."""
        guesses = sorted({word for sequence in training for word in said_in(sequence) if word})
        categories = sorted({without_note(sequence.category).lower() for sequence in training})
        names = [*guesses, *categories, *nouns()]
        others = {guess: rewordings(guess) for guess in guesses}
        found = look_up([*names, *(word for words in others.values() for word in words)])
        if found.keys().isdisjoint(guesses):
            raise InklingError("none of the guesses has a word vector; name a file in --vectors")
        words = [SILENCE, *unique_everseen((n for n in names if n in found), key=normal_form)]

        def vectors(wanted: Iterable[str]) -> Tensor:
            return functional.pad(torch.from_numpy(np.array([found[w] for w in wanted])), (0, 1))

        # No guess has an axis of its own, so that it is no nearer to one word than to another.
        table = functional.pad(vectors(words[1:]), (0, 0, 1, 0))
        table[NO_GUESS, -1] = 1
        reworded = {
            row: vectors(known)
            for row, word in enumerate(words)
            if (known := [other for other in others.get(word, ()) if other in found])
        }
        return cls(words, table, reworded)

    @property
    def width(self) -> int:
        return self.vectors.shape[1]

    def rows(self, said: Iterable[str | None]) -> Tensor:
        forms = (word and normal_form(word) for word in said)
        return torch.tensor([self._rows.get(form, NO_VECTOR) for form in forms])

    def targets(self, rows: Tensor, rng: Generator) -> tuple[Tensor, Tensor]:
        """The vector to teach for each row, and that of a random other word."""
        targets = self.vectors[rows]
        for row in rows.unique().tolist():
            if row in self.reworded and rng.random() < REWORDED:
                targets[rows == row] = self.reworded[row][rng.integers(len(self.reworded[row]))]
        apart = torch.from_numpy(rng.integers(1, len(self.words), size=rows.shape))
        return targets, self.vectors[(rows + apart) % len(self.words)]

    def choices(
        self, predicted: Sequence[Tensor], *, silence: bool = True
    ) -> list[list[list[str]]]:
        """The nearest few words at each step of each sequence."""
        steps = torch.cat(list(predicted)).split(4096)
        nearest = (words for some in steps for words in self._nearest(some, max(DEPTHS), silence))
        return list(split_into(nearest, map(len, predicted)))

    def ranking(self, predicted: Tensor) -> list[str]:
        """Every word, nearest first."""
        return self._nearest(predicted[None], len(self.words), silence=False)[0]

    def _nearest(self, predicted: Tensor, count: int, silence: bool) -> list[list[str]]:
        first = NO_GUESS if silence else NO_GUESS + 1
        likeness = predicted @ self.vectors[first:].T
        best = likeness.topk(min(count, likeness.shape[1])).indices + first
        return [[self.words[row] for row in rows] for rows in best.tolist()]

    @cached_property
    def _rows(self) -> dict[str | None, int]:
        return {normal_form(word): row for row, word in enumerate(self.words)}
