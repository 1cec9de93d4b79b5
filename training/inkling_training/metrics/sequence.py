"""Agreement with a person stroke by stroke: on what to say, and on when to begin."""

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from inkling_model.words.referee import same_guess

if TYPE_CHECKING:
    from inkling_model.opinion import Opinion

SILENCE = ""  # people could have been heard, and had no guess yet

Said = Sequence[str | None]
"""People's guess at each step, or `SILENCE`, or None where it is not known."""

Choices = Sequence[Sequence[str]]
"""A guesser's first choices at each step, best first. `SILENCE` may be among them."""


def sequence_score(
    choices: Choices, said: Said, *, within: int = 1, guessing_part: bool = False
) -> float | None:
    """The share of steps at which people's word, or their silence, is among its first choices."""
    hits = [
        any(same_guess(word, choice) for choice in best[:within])
        for best, word in zip(choices, said, strict=True)
        if word is not None and not (guessing_part and word == SILENCE)
    ]
    return fmean(hits) if hits else None


def first_guess(said: Said) -> int | None:
    """The place of the first step that has a guess."""
    return next((place for place, word in enumerate(said) if word), None)


def begins_with_them(choices: Choices, said: Said, *, window: int) -> bool:
    """Whether its first guess falls in a window of so many steps, centred on people's first."""
    its, theirs = first_guess([best[0] for best in choices]), first_guess(said)
    return its is not None and theirs is not None and abs(its - theirs) <= window // 2


def choices_of(opinion: "Opinion", count: int) -> list[str]:
    """Silence is one more word, and ranks by its chance like the others."""
    words = opinion.top(count)
    chances = np.sort(opinion.chances)[::-1][:count] * (1 - opinion.no_guess)
    words.insert(int((chances > opinion.no_guess).sum()), SILENCE)
    return words[:count]
