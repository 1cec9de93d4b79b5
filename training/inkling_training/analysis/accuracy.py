"""How often guesses are right, and how sure of that to be."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean

from more_itertools import map_reduce
from scipy.stats import binomtest

from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.criteria import Criterion, matches
from inkling_model.words.forms import letters_of

PERCENTS = (25, 50, 75, 100)  # of a sketch's strokes

Interval = tuple[float, float]


def is_right(
    sequence: GuessSequence, *, up_to: Criterion = Criterion.SYN, percent: int = 100
) -> bool:
    """Whether the guess that stands after so many of the strokes, rounded up, is accepted."""
    guess = sequence.guesses[ceil(len(sequence.guesses) * percent / 100) - 1]
    return guess is not None and matches(guess, sequence.category, up_to)


def by_progress(sequences: Sequence[GuessSequence]) -> dict[int, float]:
    return {
        percent: fmean(is_right(sequence, percent=percent) for sequence in sequences)
        for percent in (PERCENTS if sequences else ())
    }


def final_hits(sequences: Sequence[GuessSequence]) -> dict[str, list[bool]]:
    """Whether each final guess is accepted, as each criterion is added."""
    return {
        criterion.cumulative: [is_right(sequence, up_to=criterion) for sequence in sequences]
        for criterion in Criterion
    }


def wilson(hits: Sequence[bool]) -> Interval:
    """The 95% interval of their share."""
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return float(low), float(high)


def by_category(sequences: Sequence[GuessSequence]) -> dict[str, list[GuessSequence]]:
    """In alphabetical order, whatever case two decks gave the same card."""
    grouped = map_reduce(sequences, lambda sequence: letters_of(sequence.category))
    return dict(sorted(grouped.items()))
