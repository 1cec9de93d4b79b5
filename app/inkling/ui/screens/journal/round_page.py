"""One round, large: its replay, its guesses, and what can be done with it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkling.ui.screens.journal import captions
from inkling.ui.screens.journal.guess_column import GuessColumn
from inkling.ui.screens.journal.player import Player
from inkling.ui.widgets.controls import boxed, button, column, grow, label, row, tick_box
from inkling_model.rounds.records import Entry


class RoundPage(QWidget):
    back = Signal()
    turned = Signal(int)  # by -1 or 1
    wants_file = Signal(str)  # with the file name's ending
    wants_left_out = Signal(bool)
    wants_deletion = Signal()

    entry: Entry

    def __init__(self) -> None:
        super().__init__()
        self._word, self._about = label(role="title"), label(role="quiet")
        for text in (self._word, self._about):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._previous = button(self.tr("Previous"), lambda: self.turned.emit(-1))
        self._next = button(self.tr("Next"), lambda: self.turned.emit(1))
        heading = row(
            button(self.tr("Back"), self.back.emit),
            grow(column(self._word, self._about, spacing=0)),
            self._previous,
            self._next,
            spacing=16,
        )
        self.player, self.guesses = Player(), GuessColumn()
        self.player.moved.connect(self._follow)
        self.guesses.picked.connect(self.player.pause)
        self._left_out = tick_box("", False)
        self._left_out.clicked.connect(self.wants_left_out)
        savers = (
            button(kind.upper(), partial(self.wants_file.emit, kind), "small")
            for kind in ("png", "svg", "gif")
        )
        side = boxed(
            column(
                self.guesses,
                row(label(self.tr("Save as")), *savers),
                self._left_out,
                button(self.tr("Delete this round…"), self.wants_deletion.emit, "small"),
            )
        )
        side.setProperty("role", "side")
        self.setLayout(column(heading, grow(row(self.player, side, spacing=20))))

    def show_round(self, entry: Entry, *, first: bool, last: bool, source_left_out: bool) -> None:
        self.entry = entry
        self._word.setText(" ".join(entry.record.deal.word.split()))
        about = (captions.byline(entry), captions.result(entry.record))
        self._about.setText(" · ".join(filter(None, about)))
        self._previous.setEnabled(not first)
        self._next.setEnabled(not last)
        self._left_out.setChecked(source_left_out or entry.training == "left_out")
        self._left_out.setEnabled(not source_left_out)
        self._left_out.setText(
            self.tr("Its import is left out of training")
            if source_left_out
            else self.tr("Leave out of training")
        )
        self.guesses.list.setCurrentRow(-1)
        self.player.load(entry.record)

    def _follow(self) -> None:
        self.guesses.show_guesses(self.player.timeline.guesses_at(self.player.moment))
