"""How high a guesser ranks the words that people guessed for a sketch: its references."""

from collections.abc import Collection, Sequence
from math import inf
from statistics import fmean, median

from inkling_model.words.forms import normal_form

Ranks = Sequence[float]
"""The place of each different reference, from 1. It is infinite for a word that is not ranked."""


def ranks_of(references: Collection[str], ranking: Sequence[str]) -> Ranks:
    wanted, places = set(map(normal_form, references)), dict[str, int]()
    for place, form in enumerate(map(normal_form, ranking), start=1):
        if form in wanted:
            places.setdefault(form, place)
            if len(places) == len(wanted):
                break
    return sorted(places.get(form, inf) for form in wanted)


def recall_at(k: int, ranks: Ranks) -> float:
    """The share of the references that are among the first k."""
    return fmean(rank <= k for rank in ranks)


def success_at(k: int, ranks: Ranks) -> bool:
    """Whether any of them is."""
    return min(ranks) <= k


def r_precision(ranks: Ranks) -> float:
    """The share of references among as many first words as there are references."""
    return recall_at(len(ranks), ranks)


def median_rank(sketches: Sequence[Ranks]) -> float | None:
    """Of each sketch's best-ranked reference. None if for half the sketches none is ranked."""
    middle = median(map(min, sketches))
    return None if middle == inf else middle
