"""How a robot does on rounds that it has not learned from, by the same path as in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from more_itertools import chunked

from inkling_model.guesser import Guesser
from inkling_model.opinion import Opinion
from inkling_training.household.examples import SILENCE, Example, key


@dataclass(frozen=True)
class Answer:
    """`guesses` are at the finished drawing. `agreement` is None if nobody's guesses are known."""

    example: Example
    guesses: list[str]
    agreement: float | None

    def right(self, within: int) -> bool:
        return key(self.example.word) in map(key, self.guesses[:within])


def sit(guesser: Guesser, examples: Sequence[Example]) -> list[Answer]:
    answers = []
    for chunk in chunked(examples, 32):
        seen = guesser.see(prefix for each in chunk for prefix in each.prefixes)
        for each, features in zip(chunk, seen.split([len(e.steps) for e in chunk]), strict=True):
            opinions, _ = guesser.step(features, None)
            answers.append(Answer(each, opinions[-1].top(3), sequence_score(opinions, each.said)))
    return answers


def sequence_score(
    opinions: Sequence[Opinion], said: Sequence[str | None], *, within: int = 1
) -> float | None:
    """The share of steps at which people's word, or their silence, is among its first choices."""
    hits = [
        (word and key(word)) in _choices(opinion, within)
        for opinion, word in zip(opinions, said, strict=True)
        if word is not None
    ]
    return fmean(hits) if hits else None


def _choices(opinion: Opinion, count: int) -> list[str]:
    """Silence is one more word, and ranks by its chance like the others."""
    words = [key(word) for word in opinion.top(count)]
    chances = np.sort(opinion.chances)[::-1][:count] * (1 - opinion.no_guess)
    words.insert(int((chances > opinion.no_guess).sum()), SILENCE)
    return words[:count]
