"""A sketch growing beside someone's guesses. This screen is never told whose they are."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QTimer

from inkling.game import turing
from inkling.game.sketch_qa import StoredSketch
from inkling.ui.screens.more_games.ballot import Ballot
from inkling.ui.screens.more_games.page import Page
from inkling.ui.screens.more_games.paper import Paper
from inkling.ui.screens.more_games.trail import Trail, steps_of
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling.ui.widgets.headline import Headline


class ShowingScreen(Page):
    """The judges vote once they have seen it all."""

    def __init__(
        self,
        sketch: StoredSketch,
        words: Sequence[str],
        *,
        place: str,
        guesser: str,
        judges: Sequence[str],
        backwards_for: Collection[str],
    ) -> None:
        super().__init__(place, self.tr("{}: human or robot?").format(guesser))
        self._words = words
        self.paper, self.trail = Paper(sketch.inks), Trail()
        scale = {
            1: self.tr("Surely the robot"),
            2: self.tr("Probably the robot"),
            3: self.tr("Can’t tell"),
            4: self.tr("Probably a person"),
            5: self.tr("Surely a person"),
        }
        question = self.tr("{}, who was guessing?")
        self.ballot = Ballot(question, scale, judges=judges, backwards_for=backwards_for)
        self.ballot.setEnabled(False)
        self.ballot.closed.connect(self.done)
        card = label(self.tr("The card: {}").format(sketch.word), wrap=True)
        card.setMinimumWidth(1)
        self._standing = Headline()
        again = button(self.tr("Again  (←)"), self._start, "small")
        skip = button(self.tr("To the end  (→)"), self._skip, "small")
        side = boxed(column(card, self._standing, self.trail, row(again, skip)))
        side.setProperty("role", "side")
        self.arrange(row(self.paper, side, spacing=18), self.ballot)
        self.on_key("Left", self._start)
        self.on_key("Right", self._skip)
        self._timer = QTimer(self, interval=turing.pace(len(words)))
        self._timer.timeout.connect(lambda: self._show(self.paper.shown + 1))
        self._start()

    def leave(self) -> None:
        self._timer.stop()

    def _start(self) -> None:
        self._show(0)
        self._timer.start()

    def _skip(self) -> None:
        self._show(len(self._words))

    def _show(self, strokes: int) -> None:
        self.paper.show_strokes(strokes)
        steps = steps_of(self._words[:strokes])
        self.trail.show_steps(steps)
        self._standing.setText(self.tr("“{}?”").format(steps[-1][1]) if steps else "…")
        if strokes == len(self._words):
            self._timer.stop()
            self.ballot.setEnabled(True)
            self.ballot.setFocus()
