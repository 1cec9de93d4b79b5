"""Dealing cards so that none comes round again until its deck has run out."""

from collections.abc import Sequence
from random import Random


class Dealer:
    """`dealt` is every card that has been seen, oldest first; keep it between evenings."""

    def __init__(self, dealt: Sequence[str], *, rng: Random) -> None:
        self.dealt = list(dealt)
        self._rng = rng

    def deal(self, deck: Sequence[str], count: int = 1) -> list[str]:
        """That many different cards, or the whole deck if it is smaller."""
        cards = {card.casefold(): card for card in deck}
        hand: list[str] = []
        for _ in range(min(count, len(cards))):
            seen = set(self.dealt)
            fresh = [key for key in cards if key not in seen and key not in hand]
            hand.append(self._rng.choice(fresh or self._reshuffle(set(cards), held=hand)))
            self.dealt.append(hand[-1])
        self._rng.shuffle(hand)
        return [cards[key] for key in hand]

    def _reshuffle(self, deck: set[str], *, held: list[str]) -> list[str]:
        """Take the deck back, and start with a card that was not on the table a moment ago."""
        by_age = [key for key in self.dealt if key in deck and key not in held]
        self.dealt = [key for key in self.dealt if key not in deck or key in held]
        return by_age[: (len(by_age) + 1) // 2]
