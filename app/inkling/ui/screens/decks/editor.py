"""Typing or pasting a deck's cards into three piles: easy, medium and hard."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from inkling.decks.deck import MOST_LETTERS, Card, Deck, Difficulty
from inkling.decks.known import known_cards
from inkling.decks.lists import CardList, as_pile, read_list, read_piles
from inkling.decks.shelf import Shelf
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling_model.errors import InklingError

PAUSE = 300  # milliseconds without typing before the cards are counted again


class _Pile(QPlainTextEdit):
    """A box that hands a pasted list over to be tidied."""

    def __init__(self, name: str, example: str, paste_list: Callable[[str], None]) -> None:
        super().__init__()
        self._paste_list = paste_list
        self.heading = label(name, "heading")
        self.setAccessibleName(name)
        self.setPlaceholderText(example)
        self.setTabChangesFocus(True)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if set(source.text().strip()).isdisjoint("\r\n\t,;"):
            super().insertFromMimeData(source)
        else:
            self.textCursor().removeSelectedText()
            self._paste_list(source.text())


class DeckEditor(QWidget):
    saved = Signal(Deck, tuple)  # and the notices about what was left out
    cancelled = Signal()

    def __init__(self, shelf: Shelf, trained: frozenset[str]) -> None:
        super().__init__()
        self._shelf, self._trained = shelf, trained
        self._replacing: str | None = None
        self._untouched: list[str] | None = None
        self._notices: tuple[str, ...] = ()  # from the last import or paste
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._count)

        self.name = QLineEdit(maxLength=MOST_LETTERS, placeholderText=self.tr("Name your deck"))
        self.name.setAccessibleName(self.tr("Deck name"))
        self.piles = {
            level: _Pile(name, example, partial(self._paste, difficulty=level))
            for level, name, example in (
                (Difficulty.EASY, self.tr("Easy"), self.tr("cat")),
                (Difficulty.MEDIUM, self.tr("Medium"), self.tr("birthday party")),
                (Difficulty.HARD, self.tr("Hard"), self.tr("missing the bus")),
            )
        }
        for pile in self.piles.values():
            pile.textChanged.connect(self._pause.start)
        self.tally = label()
        self.message = label(role="bad", wrap=True)
        self._keep = button(self.tr("Keep editing"), lambda: self._ask(False), "primary")
        self._question = boxed(
            row(
                label(self.tr("Leave without saving?"), "heading"),
                None,
                button(self.tr("Leave"), self.cancelled.emit, "big"),
                self._keep,
            )
        )
        self._actions = boxed(
            row(
                self.tally,
                None,
                button(self.tr("Cancel"), self.cancel, "big"),
                button(self.tr("Save deck"), self._save, "primary"),
            )
        )
        hint = self.tr("Type one card a line, or paste a list or a spreadsheet into any pile.")
        self.setLayout(
            column(
                row(label(self.tr("Your deck"), "title"), self.name, spacing=24),
                label(hint, "quiet"),
                row(*(column(pile.heading, pile, spacing=4) for pile in self.piles.values())),
                self.message,
                self._actions,
                self._question,
            )
        )

    def edit(self, found: CardList, *, replacing: str | None = None) -> None:
        """Start on these cards. `replacing` is the id of the deck that they came from."""
        self._replacing, self._notices = replacing, found.notices
        self.name.setText(found.title)
        for level, pile in self.piles.items():
            pile.setPlainText(_pile_of(found.cards, level))
        # An imported list is not on the shelf yet, so leaving it is worth a question.
        self._untouched = None if found.cards and not replacing else self._typed()
        self._count()
        self._ask(False)

    def cancel(self) -> None:
        if self._typed() == self._untouched:
            self.cancelled.emit()
        else:
            self._ask(self._question.isHidden())

    def _ask(self, asking: bool) -> None:
        self._question.setVisible(asking)
        self._actions.setVisible(not asking)
        (self._keep if asking else self.name).setFocus()

    def _typed(self) -> list[str]:
        return [self.name.text(), *(pile.toPlainText() for pile in self.piles.values())]

    def _read(self) -> CardList:
        self._pause.stop()
        return read_piles({level: pile.toPlainText() for level, pile in self.piles.items()})

    def _paste(self, text: str, *, difficulty: Difficulty) -> None:
        try:
            found = read_list(text, difficulty=difficulty)
        except InklingError as error:
            found = CardList(cards=(), notices=(str(error),))
        self._notices = found.notices
        self.name.setText(self.name.text() or found.title)
        for level, pile in self.piles.items():
            if more := _pile_of(found.cards, level):
                pile.appendPlainText(more)
        self._count()

    def _count(self) -> None:
        try:
            found = self._read()
        except InklingError as error:
            self.message.setText(str(error))
            return
        known = known_cards((card.word for card in found.cards), self._trained)
        tally = self.tr("Cards: {:,}   ·   Robot knows: {:,}")
        self.tally.setText(tally.format(len(found.cards), len(known)))
        self.message.setText(" ".join(self._notices + found.notices))

    def _save(self) -> None:
        try:
            found = self._read()
            deck = self._shelf.save(self.name.text(), found.cards, replacing=self._replacing)
        except InklingError as error:
            self.message.setText(str(error))
        else:
            self.saved.emit(deck, found.notices)


def _pile_of(cards: Iterable[Card], difficulty: Difficulty) -> str:
    return as_pile(card.word for card in cards if card.difficulty == difficulty)
