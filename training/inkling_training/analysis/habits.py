"""When people begin to guess, how often they change their minds, and what they find hard."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from msgspec import Struct

from inkling_model.rounds.sequences import GuessSequence
from inkling_training.analysis.accuracy import Interval, by_category, is_right, wilson

DISTINCT = ("1", "2", "3", "4+")


class FirstGuess(Struct):
    """Its place is the share of the strokes that were visible."""

    median: float
    spread: float  # the median distance from the median


class Category(Struct):
    category: str
    sequences: int
    multi_guess: int  # sequences with more than one distinct guess
    accuracy: float
    interval: Interval
    first_guess: FirstGuess


def distinct_guesses(sequences: Sequence[GuessSequence]) -> dict[str, int]:
    counts = Counter(min(sequence.distinct, len(DISTINCT)) for sequence in sequences)
    return {name: counts[number] for number, name in enumerate(DISTINCT, start=1)}


def first_guess(sequences: Sequence[GuessSequence]) -> FirstGuess:
    places = [(sequence.first_guess + 1) / len(sequence.guesses) for sequence in sequences]
    middle = median(places)
    return FirstGuess(middle, spread=median(abs(place - middle) for place in places))


def first_guesses_by_tenth(sequences: Sequence[GuessSequence]) -> list[int]:
    """How many came in each tenth of the strokes. One on a boundary is in the earlier tenth."""
    counts = Counter((10 * (s.first_guess + 1) - 1) // len(s.guesses) for s in sequences)
    return [counts[tenth] for tenth in range(10)]


def categories(sequences: Sequence[GuessSequence]) -> list[Category]:
    return [_category(name, some) for name, some in by_category(sequences).items()]


def _category(name: str, sequences: Sequence[GuessSequence]) -> Category:
    hits = list(map(is_right, sequences))
    return Category(
        category=name,
        sequences=len(sequences),
        multi_guess=sum(sequence.distinct > 1 for sequence in sequences),
        accuracy=fmean(hits),
        interval=wilson(hits),
        first_guess=first_guess(sequences),
    )
