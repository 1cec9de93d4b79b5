"""Dealing cards so that none comes round again until its deck has run out."""

from collections.abc import Collection, Sequence
from random import Random


class Dealer:
    """`dealt` is every card that has been played, oldest first; keep it between evenings."""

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

    def offer(
        self, deck: Sequence[str], count: int, *, shown: Collection[str], tonight: Sequence[str]
    ) -> list[str]:
        """A hand to choose from, which uses up no card until one is `play`ed.

        Cards that were never played come first and `tonight`'s, oldest first, come last.
        Among equals, those that have been `shown` already wait.
        """
        cards = {card.casefold(): card for card in deck}
        played = [key for key in self.dealt if key in cards]
        ever, lately = set(played), set(played[len(played) // 2 :])
        turns = {card.casefold(): turn for turn, card in enumerate(tonight, start=1)}

        def staleness(key: str) -> tuple[int, ...]:
            return turns.get(key, 0), key in ever, key in lately, cards[key] in shown

        hand = sorted(self._rng.sample(list(cards), len(cards)), key=staleness)[:count]
        self._rng.shuffle(hand)
        return [cards[key] for key in hand]

    def play(self, card: str) -> None:
        self.dealt = [*(key for key in self.dealt if key != card.casefold()), card.casefold()]

    def _reshuffle(self, deck: set[str], *, held: list[str]) -> list[str]:
        """Take the deck back, and start with a card that was not on the table a moment ago."""
        by_age = [key for key in self.dealt if key in deck and key not in held]
        self.dealt = [key for key in self.dealt if key not in deck or key in held]
        return by_age[: (len(by_age) + 1) // 2]
