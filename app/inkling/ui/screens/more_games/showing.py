"""A sketch growing beside someone's guesses. This screen is never told whose they are."""

from PySide6.QtCore import QTimer

from inkling.session.views import ShowingView
from inkling.ui.screens.more_games.ballot import BallotBox
from inkling.ui.screens.more_games.growing_sketch import GrowingSketch
from inkling.ui.screens.more_games.page import Page, guesser_name, sketch_place
from inkling.ui.screens.more_games.trail import Trail, steps_of
from inkling.ui.session_client import SessionClient
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling.ui.widgets.headline import Headline
from inkling.ui.wording import tr


class ShowingScreen(Page):
    """The judges vote once they have seen it all."""

    def __init__(self, client: SessionClient, view: ShowingView) -> None:
        headline = tr("{}: human or robot?").format(guesser_name(second=view.second))
        super().__init__(client, sketch_place(tr("Human or robot?"), view.place), headline)
        self._inks, self._words = view.inks, view.words
        self.paper, self.trail = GrowingSketch(), Trail()
        scale = {
            1: self.tr("Surely the robot"),
            2: self.tr("Probably the robot"),
            3: self.tr("Can’t tell"),
            4: self.tr("Probably a person"),
            5: self.tr("Surely a person"),
        }
        self.ballot = BallotBox(client.send, self.tr("{}, who was guessing?"), scale)
        self.ballot.setEnabled(False)
        card = label(self.tr("The card: {}").format(view.card), wrap=True)
        card.setMinimumWidth(1)
        self._standing = Headline()
        again = button(self.tr("Again  (←)"), self._start, "small")
        skip = button(self.tr("To the end  (→)"), self._skip, "small")
        side = boxed(column(card, self._standing, self.trail, row(again, skip)))
        side.setProperty("role", "side")
        self.arrange(row(self.paper, side, spacing=18), self.ballot)
        self.on_key("Left", self._start)
        self.on_key("Right", self._skip)
        self._timer = QTimer(self, interval=view.pace)
        self._timer.timeout.connect(lambda: self._show(len(self.paper.shown) + 1))
        self._start()
        self.show_view(view)

    def show_view(self, view: ShowingView) -> None:
        self.ballot.ask(view.ballot)

    def leave(self) -> None:
        self._timer.stop()

    def _start(self) -> None:
        self._show(0)
        self._timer.start()

    def _skip(self) -> None:
        self._show(len(self._words))

    def _show(self, strokes: int) -> None:
        self.paper.show_strokes(self._inks[:strokes])
        steps = steps_of(self._words[:strokes])
        self.trail.show_steps(steps)
        self._standing.setText(self.tr("“{}?”").format(steps[-1][1]) if steps else "…")
        if strokes == len(self._words):
            self._timer.stop()
            self.ballot.setEnabled(True)
            self.ballot.setFocus()
