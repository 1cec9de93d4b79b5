"""Which cards the robot knows."""

from collections.abc import Callable, Iterable, Sequence

from inkling_model.words.forms import normal_form
from inkling_model.words.matching.meanings import other_names
from inkling_model.words.referee import without_note

Known = Callable[[Sequence[str]], list[str]]
"""From some cards to those of them that the robot could name."""


def known_cards(cards: Iterable[str], trained: Iterable[str]) -> list[str]:
    """The cards that one of the robot's words would win: "socks" by sock, "bat (animal)" by bat."""
    forms = set(map(normal_form, trained))
    return [card for card in cards if not forms.isdisjoint(map(normal_form, _names(card)))]


def _names(card: str) -> list[str]:
    name = without_note(card)
    return [card, name, *other_names(name)]
