"""Which words the second look chooses among, and how likely each is beforehand."""

from collections.abc import Iterable
from functools import cache

from inkling_model.words.entries import Entry, entries
from inkling_model.words.forms import normal_form
from inkling_model.words.referee import without_note

PRIORS = {1: 0.0, 2: -0.8, 3: -1.8}  # logits, by an entry's tier
COMMON = PRIORS[1]  # a deck's cards rank with the commonest words, and never above them


def entry_of(word: str) -> Entry | None:
    """The vocabulary's entry for the thing that has this name, or this among its other names."""
    return _by_form().get(normal_form(without_note(word)))


def own_words(cards: Iterable[str]) -> list[str]:
    """The cards that are not in the vocabulary, once each, as the robot would say them."""
    names = (without_note(card) for card in cards if not entry_of(card))
    return list({normal_form(name): name for name in names}.values())


@cache
def _by_form() -> dict[str, Entry]:
    return {normal_form(name): e for e in entries() for name in (*e.other_names, e.name)}
