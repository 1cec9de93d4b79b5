"""The end of a solo match: each drawing, what was guessed, and what has been won so far."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QListWidget, QWidget

from inkling.game import solo
from inkling.ui.canvas.picture import Picture
from inkling.ui.spacing import set_gap
from inkling.ui.widgets.controls import Screen, button, column, grow, label, panel, row, scrolling
from inkling.ui.widgets.face import Face, Mood
from inkling_model.rounds.events import Outcome
from inkling_model.rounds.records import Record

ACROSS = 3


class SoloRecap(Screen):
    again = Signal()

    def __init__(self, records: Sequence[Record], *, best_before: int) -> None:
        super().__init__()
        score = solo.score(records)
        if score > best_before:
            best = label(self.tr("A new personal best!"), "badge")
        else:
            best = label(self.tr("Personal best: {}").format(best_before), "heading")
        self.first = button(self.tr("Play again"), self.again.emit, "primary")
        top = row(
            Face(84, Mood.CHEERING if score else Mood.SULKING),
            label(self.tr("{} points").format(score), "title"),
            column(None, best, None),
            None,
            button(self.tr("Home"), self.done.emit, "big"),
            self.first,
            spacing=18,
        )
        grid = QGridLayout()
        set_gap(grid, 12)
        for number, record in enumerate(records):
            grid.addWidget(self._tile(record), *divmod(number, ACROSS))
            grid.setColumnStretch(number % ACROSS, 1)
        self._page = column(top, grow(grid, 9), spacing=10)
        self.fill(self._page)
        self.on_key("Esc", self.done.emit)

    def show_collection(self, words: Sequence[str], *, deck: int) -> None:
        counted = self.tr("Your collection: {} of {} words").format(len(words), deck)
        won = column(label(counted), _chips(words, name=counted), spacing=4)
        self._page.addWidget(panel(won, margin=12), stretch=2)

    def _tile(self, record: Record) -> QWidget:
        if record.winner:
            result = label(f"+{solo.points(record)}", "good")
        else:
            skipped = record.outcome == Outcome.SKIPPED
            result = label(self.tr("skipped") if skipped else self.tr("missed"), "bad")
        said = [
            label(
                self.tr("{:.1f} s  {}").format(guess.t / 1000, guess.word),
                "good" if guess == record.winner else "quiet",
                wrap=True,
            )
            for guess in record.guesses
        ] or [label(self.tr("No guesses"), "quiet")]
        body = row(grow(Picture(record.inks)), grow(scrolling(column(*said, None, spacing=2))))
        title = row(label(record.deal.word, "heading"), None, result)
        if record.deal.drawn_by == "robot":
            title.insertWidget(0, Face(34))
        return panel(column(title, body, spacing=4), margin=12)


def _chips(words: Sequence[str], *, name: str) -> QWidget:
    chips = QListWidget()
    chips.setAccessibleName(name)
    chips.setProperty("role", "collection")
    chips.setViewMode(QListWidget.ViewMode.IconMode)
    chips.setMovement(QListWidget.Movement.Static)
    chips.setResizeMode(QListWidget.ResizeMode.Adjust)
    chips.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    chips.setSpacing(3)
    chips.setMinimumHeight(30)
    chips.addItems(words)
    return chips
