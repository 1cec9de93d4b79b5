"""Making the household's robots forget a word, and keep it forgotten."""

from collections.abc import Collection

from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.robot.versions import Robots
from inkling_model.errors import InklingError
from inkling_training.retraining.examples import key


def forget(words: Collection[str], *, robots: Robots, journal: Journal) -> int:
    """Gives the number of rounds that are now left out of training, so as not to teach it again."""
    known, keys = set(map(key, robots.own_words())), set(map(key, words))
    if strangers := [word for word in words if key(word) not in known]:
        raise InklingError(f"no robot here has been taught {strangers[0]!r}")
    robots.forget(keys)
    library = Library(journal)
    return library.leave_out_cards([card for card in library.cards() if key(card) in keys])


def left_without_rounds(cards: Collection[str], *, robots: Robots, journal: Journal) -> list[str]:
    """Of the cards of deleted rounds, those that a robot was taught and no round has any more."""
    gone = set(map(key, cards)) - set(map(key, Library(journal).cards()))
    return [word for word in robots.own_words() if key(word) in gone]
