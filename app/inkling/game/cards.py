"""Which of a deck's cards a drawer may be dealt."""

from collections.abc import Callable, Sequence

from inkling.decks.deck import Deck
from inkling.decks.pictures import has_picture
from inkling.decks.shelf import classic_words
from inkling.game.setup import PartySetup, Player
from inkling_model.artist import repertoire

HAND = 3  # cards that a drawer chooses from


def cards_for(player: Player, deck: Deck, setup: PartySetup) -> list[str]:
    """Each wish narrows the deck, weightiest first, unless it would leave less than a hand."""
    return _narrowed(
        deck.words(),
        (player.pictures, has_picture),
        (player.deck is None, _of_difficulty(deck, setup)),
    )


def artists_cards() -> list[str]:
    """What the robot draws well, and is fit for a family."""
    suitable = set(classic_words())
    return [word for word in repertoire.deck() if word in suitable]


def cards_for_robot(deck: Deck, setup: PartySetup, *, drawable: Sequence[str]) -> list[str]:
    """Only what it can draw, and of that the deck's cards, unless they are less than a hand."""
    in_deck = {word.casefold() for word in deck.words()}
    return _narrowed(
        list(drawable),
        (True, lambda word: word.casefold() in in_deck),
        (True, _of_difficulty(deck, setup)),
    )


def _of_difficulty(deck: Deck, setup: PartySetup) -> Callable[[str], bool]:
    words = {card.word.casefold() for card in deck.cards if card.difficulty == setup.difficulty}
    return lambda word: word.casefold() in words


def _narrowed(cards: list[str], *wishes: tuple[bool, Callable[[str], bool]]) -> list[str]:
    for wished, suits in wishes:
        if wished and len(narrowed := list(filter(suits, cards))) >= HAND:
            cards = narrowed
    return cards
