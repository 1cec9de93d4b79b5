"""Which of a deck's cards a drawer may be dealt."""

from collections.abc import Callable, Collection

from inkling.decks.deck import Deck
from inkling.decks.pictures import has_picture
from inkling.game.setup import PartySetup, Player

HAND = 3  # cards that a drawer chooses from


def cards_for(
    player: Player, deck: Deck, setup: PartySetup, *, trained: Collection[str], robot_guesses: bool
) -> list[str]:
    """Each wish narrows the deck, weightiest first, unless it would leave less than a hand."""
    known = {word.casefold() for word in trained}
    of_difficulty = {card.word for card in deck.cards if card.difficulty == setup.difficulty}
    wishes: list[tuple[bool, Callable[[str], bool]]] = [
        (player.pictures, has_picture),
        (robot_guesses and setup.trained_only, lambda word: word.casefold() in known),
        (player.deck is None, of_difficulty.__contains__),
    ]
    cards = deck.words()
    for wished, suits in wishes:
        if wished and len(narrowed := list(filter(suits, cards))) >= HAND:
            cards = narrowed
    return cards
