"""Every deck there is to play with: the built-in ones, and a folder of the household's own."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import msgspec

import inkling_assets
from inkling.decks.deck import MOST_CARDS, MOST_LETTERS, Card, Deck, Difficulty
from inkling.documents import Unusable, read_document, write_document
from inkling_model.errors import InklingError
from inkling_model.words.profanity import is_profane

FORMAT = 1
CLASSIC = "classic"
FIRST_WORDS = "first-words"

_Text = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=MOST_LETTERS)]


class _Stored(msgspec.Struct):
    version: int
    name: _Text
    cards: Annotated[dict[_Text, Difficulty], msgspec.Meta(min_length=1, max_length=MOST_CARDS)]


class Shelf:
    """Reads its folder afresh at each call, so that two shelves on one folder always agree."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def decks(self) -> list[Deck]:
        """The built-in decks, then the household's by name."""
        own, _ = self._survey()
        return [*_built_in_decks(), *sorted(own, key=lambda deck: deck.name.casefold())]

    def get(self, id: str) -> Deck | None:
        return next((deck for deck in self.decks() if deck.id == id), None)

    @property
    def problems(self) -> list[str]:
        """A sentence for each file that could not be used. Such a file is never changed."""
        _, problems = self._survey()
        return problems

    def save(self, name: str, cards: Iterable[Card], *, replacing: str | None = None) -> Deck:
        """Store a new deck, or a new state of the household's deck whose id is `replacing`.

        A built-in deck is never replaced: the household gets a copy.
        """
        stored = _Stored(
            version=FORMAT,
            name=" ".join(name.split()),
            cards={card.word: card.difficulty for card in cards},
        )
        if not 0 < len(stored.name) <= MOST_LETTERS:
            raise InklingError(f"A deck needs a name, of at most {MOST_LETTERS} letters.")
        if is_profane(stored.name):
            raise InklingError("That name is unfit for a family game.")
        if not 0 < len(stored.cards) <= MOST_CARDS:
            raise InklingError(f"A deck needs at least one card, and at most {MOST_CARDS:,}.")
        if not all(word.strip() and len(word) <= MOST_LETTERS for word in stored.cards):
            raise InklingError(f"A card needs a word, of at most {MOST_LETTERS} letters.")
        path = self._path_of(replacing) or self._folder / f"{uuid4().hex}.json"
        try:
            write_document(path, stored)
        except OSError as error:
            raise InklingError(f"The deck could not be saved: {error.strerror}.") from error
        return _load(path, built_in=False)

    def delete(self, id: str) -> None:
        """Remove one of the household's decks."""
        path = self._path_of(id)
        if path is None:
            raise InklingError("That deck is built in, or is no longer on the shelf.")
        try:
            path.unlink()
        except OSError as error:
            raise InklingError(f"The deck could not be deleted: {error.strerror}.") from error

    def _path_of(self, id: str | None) -> Path | None:
        """Only a deck that loads has a path, which keeps damaged and newer files from harm."""
        own, _ = self._survey()
        return next((path for deck, path in own.items() if deck.id == id), None)

    def _survey(self) -> tuple[dict[Deck, Path], list[str]]:
        own, problems = {}, []
        # Hidden files are the system's: macOS leaves a "._" twin beside each file it copies.
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                own[_load(path, built_in=False)] = path
            except Unusable as fault:
                problems.append(f"The deck file {path.name} {fault}. It is left as it is.")
        return own, problems


@cache
def _built_in_decks() -> list[Deck]:
    paths = (inkling_assets.FOLDER / "decks").glob("*.json")
    decks = [_load(path, built_in=True) for path in paths]
    return sorted(decks, key=lambda deck: (deck.id not in (CLASSIC, FIRST_WORDS), deck.name))


def _load(path: Path, *, built_in: bool) -> Deck:
    stored = read_document(path, _Stored, newest=FORMAT)
    if stored is None:
        raise Unusable("is no longer there")
    return Deck(
        # The prefix keeps a household's "classic.json" apart from the built-in deck.
        id=path.stem if built_in else f"own-{path.stem}",
        name=stored.name,
        cards=tuple(Card(word, difficulty) for word, difficulty in stored.cards.items()),
        built_in=built_in,
    )


def classic_words() -> list[str]:
    """The shipped robot's own words, less those that are unfit for a family."""
    return next(deck for deck in _built_in_decks() if deck.id == CLASSIC).words()
