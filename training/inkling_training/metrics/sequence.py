"""Agreement with a person stroke by stroke: on what to say, and on when to begin."""

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from inkling_model.rounds.sequences import UNKNOWN, GuessSequence
from inkling_model.words.referee import same_guess

if TYPE_CHECKING:
    from inkling_model.guesser.opinion import Opinion

SILENCE = ""  # people could have been heard, and had no guess yet
DEPTHS = (1, 3, 5)  # how many first choices count
WINDOWS = (1, 3, 5)  # steps

Said = Sequence[str | None]
"""People's guess at each step, or `SILENCE`, or None where it is not known."""

Choices = Sequence[Sequence[str]]
"""A guesser's first choices at each step, best first. `SILENCE` may be among them."""


def said_in(sequence: GuessSequence) -> Said:
    return [None if guess == UNKNOWN else guess or SILENCE for guess in sequence.guesses]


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


def mean_sequence_score(
    choices: Sequence[Choices],
    said: Sequence[Said],
    *,
    within: int = 1,
    guessing_part: bool = False,
) -> float | None:
    """A short sequence counts as much as a long one."""
    scores = [
        sequence_score(its, theirs, within=within, guessing_part=guessing_part)
        for its, theirs in zip(choices, said, strict=True)
    ]
    known = [score for score in scores if score is not None]
    return fmean(known) if known else None


def first_guess(choices: Choices) -> int | None:
    """How many steps pass before a guesser's first choice is a word, if it ever is."""
    return next((place for place, best in enumerate(choices) if best[0] != SILENCE), None)


def in_window(its: int | None, theirs: int, *, window: int) -> bool:
    """Whether its first guess falls in a window of so many steps, centred on people's first."""
    return its is not None and abs(its - theirs) <= window // 2


def choices_of(opinion: "Opinion", count: int) -> list[str]:
    """Silence is one more word, and ranks by its chance like the others."""
    words = opinion.top(count)
    chances = np.sort(opinion.chances)[::-1][:count] * (1 - opinion.no_guess)
    words.insert(int((chances > opinion.no_guess).sum()), SILENCE)
    return words[:count]
