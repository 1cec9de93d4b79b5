"""The entries of a list that did not become cards, each with its reason and a way back in."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from inkling.decks.deck import MOST_LETTERS, Card
from inkling.decks.lists import Why
from inkling.ui.widgets.controls import button, column, label


class LeftOut(QWidget):
    kept = Signal(Card)

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[tuple[Card, Why]] = []
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Left out"))
        self.list.setWordWrap(True)
        self.list.currentRowChanged.connect(self._offer)
        self.list.itemActivated.connect(self._keep)
        self._button = button(self.tr("Keep this card"), self._keep)
        heading = label(self.tr("Left out"), "heading")
        self.setLayout(column(heading, self.list, self._button, spacing=4))

    def show_entries(self, entries: Sequence[tuple[Card, Why]]) -> None:
        reasons = {
            Why.HEADING: self.tr("looks like a heading"),
            Why.PROFANE: self.tr("may be rude"),
            Why.NO_LETTERS: self.tr("has no letters"),
            Why.TOO_LONG: self.tr("is over {} letters long").format(MOST_LETTERS),
            Why.REPEATED: self.tr("is in the deck already"),
        }
        at = min(max(self.list.currentRow(), 0), len(entries) - 1)
        self.list.clear()
        self._entries = sorted(entries, key=lambda entry: entry[1] == Why.REPEATED)
        self.list.addItems([f"“{card.word[:200]}” {reasons[why]}" for card, why in self._entries])
        self.list.setCurrentRow(at)
        self.setVisible(bool(entries))

    def _offer(self, at: int) -> None:
        self._button.setEnabled(at >= 0 and self._entries[at][1] != Why.REPEATED)

    def _keep(self) -> None:
        if self._button.isEnabled():
            self.kept.emit(self._entries[self.list.currentRow()][0])
