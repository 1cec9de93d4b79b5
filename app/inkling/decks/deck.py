"""A card is a word to draw, and a deck is a named set of them."""

from dataclasses import dataclass
from enum import StrEnum

MOST_CARDS = 10_000  # in a deck
MOST_LETTERS = 60  # on a card, or in a deck's name


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Card:
    word: str
    difficulty: Difficulty


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    cards: tuple[Card, ...]
    built_in: bool

    def words(self, difficulty: Difficulty | None = None) -> list[str]:
        """The words on the cards of one difficulty, or on all of them."""
        return [card.word for card in self.cards if difficulty in (None, card.difficulty)]


def spelling_key(word: str) -> str:
    """The same for "Teddy Bear" and "teddy-bear", which are one card."""
    return "".join(word.casefold().replace("-", " ").split())
