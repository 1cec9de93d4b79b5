"""Typing or pasting a deck's cards into three piles: easy, medium and hard."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from inkling.decks.deck import MOST_LETTERS, Card, Deck, Difficulty
from inkling.decks.known import Known
from inkling.decks.lists import CardList, Column, Why, as_pile, read_list, read_piles
from inkling.decks.shelf import Shelf
from inkling.ui.screens.decks.left_out import LeftOut
from inkling.ui.widgets.controls import boxed, button, column, grow, label, row
from inkling_model.errors import InklingError

PAUSE = 300  # milliseconds without typing before the cards are counted again

Reread = Callable[..., CardList]
"""Reads an imported or pasted list again, given `column=`."""


class _Pile(QPlainTextEdit):
    """A box that hands a pasted list over to be tidied."""

    def __init__(self, name: str, example: str, paste_list: Callable[[str], None]) -> None:
        super().__init__()
        self._paste_list = paste_list
        self.heading = label(name, "heading")
        self.setAccessibleName(name)
        self.setPlaceholderText(self.tr("e.g. {}").format(example))
        self.setTabChangesFocus(True)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if set(source.text().strip()).isdisjoint("\r\n\t,;"):
            super().insertFromMimeData(source)
        else:
            self.textCursor().removeSelectedText()
            self._paste_list(source.text())


class DeckEditor(QWidget):
    saved = Signal(Deck, tuple)  # and the words that were typed, but left out
    cancelled = Signal()

    def __init__(self, shelf: Shelf, known: Known) -> None:
        super().__init__()
        self._shelf, self._known_cards = shelf, known
        self._replacing: str | None = None
        self._untouched: list[str] | None = None
        self._kept: set[str] = set()  # cards that the host need not be asked about
        self._dropped: list[tuple[Card, Why]] = []  # from imports and pastes, so in no pile
        self._added = CardList()  # the last of those
        self._reread: Reread | None = None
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
        self.left_out = LeftOut()
        self.left_out.kept.connect(self._keep_card)
        self.columns = QComboBox()
        self.columns.setAccessibleName(self.tr("The column that holds the cards"))
        self.columns.activated.connect(lambda: self._pick(self.columns.currentData()))
        self._doubt = boxed(row(label(self.tr("Where are the cards?")), self.columns, None))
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
        piles = (grow(column(pile.heading, pile, spacing=4)) for pile in self.piles.values())
        self.setLayout(
            column(
                row(label(self.tr("Your deck"), "title"), self.name, spacing=24),
                label(hint, "quiet"),
                self._doubt,
                grow(row(*piles, grow(self.left_out))),
                self.message,
                self._actions,
                self._question,
            )
        )

    def edit(
        self, found: CardList, *, replacing: str | None = None, reread: Reread | None = None
    ) -> None:
        """Start on these cards. `replacing` is the id of the deck that they came from."""
        self._replacing, self._kept, self._dropped = replacing, set(), []
        self.name.clear()
        for pile in self.piles.values():
            pile.clear()
        self._add(found, reread)
        # An imported list is not on the shelf yet, so leaving it is worth a question.
        self._untouched = None if found.cards and not replacing else self._typed()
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
        piles = {level: pile.toPlainText() for level, pile in self.piles.items()}
        return read_piles(piles, kept=self._kept)

    def _paste(self, text: str, *, difficulty: Difficulty) -> None:
        reread = partial(read_list, text, difficulty=difficulty)
        try:
            self._add(reread(), reread)
        except InklingError as error:
            self.message.setText(str(error))

    def _add(self, found: CardList, reread: Reread | None) -> None:
        self._added, self._reread = found, reread
        self._kept |= {card.word for card in found.cards}
        self._dropped += found.left_out
        self.name.setText(self.name.text() or found.title)
        for level, pile in self.piles.items():
            if more := _pile_of(found.cards, level):
                pile.appendPlainText(more)
        self.columns.clear()
        for at, cells in found.columns.items():
            self.columns.addItem(self.tr("Column {}: {} …").format(at + 1, cells[:60]), at)
        self.columns.addItem(self.tr("In every column"), "all")
        self.columns.setCurrentIndex(self.columns.findData(found.column))
        self._doubt.setVisible(bool(found.columns))
        self._count()

    def _pick(self, column: Column) -> None:
        """Take the last list's cards out again, and put those of this column in their place."""
        try:
            found = self._reread(column=column) if self._reread else self._added
        except InklingError as error:
            self.message.setText(str(error))
            return
        for level, pile in self.piles.items():
            lines = pile.toPlainText().splitlines()
            for line in _pile_of(self._added.cards, level).splitlines():
                if line in lines:
                    lines.remove(line)
            pile.setPlainText("\n".join(lines))
        self._dropped = list((Counter(self._dropped) - Counter(self._added.left_out)).elements())
        self._add(found, self._reread)

    def _keep_card(self, card: Card) -> None:
        """One that is too long goes into its pile as well, to be shortened there."""
        self._kept.add(card.word)
        if any(dropped == card for dropped, _ in self._dropped):
            self._dropped = [entry for entry in self._dropped if entry[0] != card]
            self.piles[card.difficulty].appendPlainText(as_pile([card.word]))
        self._count()

    def _count(self) -> None:
        try:
            found = self._read()
        except InklingError as error:
            self.message.setText(str(error))
            return
        known = self._known_cards([card.word for card in found.cards])
        tally = self.tr("Cards: {:,}   ·   Robot knows: {:,}")
        self.tally.setText(tally.format(len(found.cards), len(known)))
        self.message.setText(" ".join(self._added.notices))
        self.left_out.show_entries([*self._dropped, *found.left_out])

    def _save(self) -> None:
        try:
            found = self._read()
            deck = self._shelf.save(self.name.text(), found.cards, replacing=self._replacing)
        except InklingError as error:
            self.message.setText(str(error))
        else:
            left_out = [card.word for card, why in found.left_out if why != Why.REPEATED]
            self.saved.emit(deck, tuple(left_out))


def _pile_of(cards: Iterable[Card], difficulty: Difficulty) -> str:
    return as_pile(card.word for card in cards if card.difficulty == difficulty)
