"""Telling a column of cards from one of notes or themes, where no header says which is which."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from inkling.decks.deck import spelling_key
from inkling_assets import nouns

MOST_COLUMNS = 10  # a wider sheet is a grid of cards

Column = Sequence[str]
"""The cells that have text in them."""


def card_column(columns: dict[int, Column]) -> int | None:
    """The one column of cards, if all the others are something else."""
    if not 2 <= len(columns) <= MOST_COLUMNS:
        return None
    candidates = {at: columns[at] for at in sorted(columns) if not _repeats(columns[at])}
    for at, cards in candidates.items():
        if all(_annotates(other, cards) for other in candidates.values() if other is not cards):
            return at
    return None


def is_drawable(text: str) -> bool:
    return not _drawable().isdisjoint([spelling_key(text), spelling_key(text).removesuffix("s")])


def _repeats(column: Column) -> bool:
    return len(set(map(spelling_key, column))) <= len(column) * 2 / 3


def _annotates(column: Column, cards: Column) -> bool:
    """Notes are much wordier than their cards, or name nothing drawable where the cards do."""
    length, card_length = (fmean(len(cell.split()) for cell in each) for each in (column, cards))
    drawable, cards_drawable = (fmean(map(is_drawable, each)) for each in (column, cards))
    return length >= max(3, card_length + 1.5) or (drawable <= 0.2 and cards_drawable >= 0.5)


@cache
def _drawable() -> frozenset[str]:
    return frozenset(map(spelling_key, nouns()))
