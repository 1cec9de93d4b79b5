"""Before a game, out of sight: the robot draws any sketches, and has its go at each."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from inkling.game.sketch_qa import RobotsGo, StoredSketch
from inkling.robot.artist_client import Artwork, Commission
from inkling.robot.guesser_worker import Answer
from inkling.ui.household import Household
from inkling.ui.screens.more_games.page import Page
from inkling.ui.widgets.controls import column, row
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.robot_corner import HOSTING, RobotCorner
from inkling_model.guesser.speaking import LOOK_EVERY, Manner
from inkling_model.levels import Level


class Preparation(Page):
    """It is `done` when all its `goes` are over. An `optional` robot may fail to have them."""

    def __init__(
        self,
        household: Household,
        goes: Sequence[RobotsGo] = (),
        *,
        to_draw: Sequence[str] = (),
        optional: bool = False,
    ) -> None:
        super().__init__("", self.tr("Getting the pictures ready…"))
        self.goes = list(goes)
        self._household, self._guesser = household, household.robot.guesser
        self._to_draw, self._optional = list(to_draw), optional and not to_draw
        self._drawing, self._here = False, True
        self._bar = QProgressBar(maximum=len(goes) + len(to_draw))
        self._bar.setAccessibleName(self.headline.text())
        corner = RobotCorner(household.robot, size=HOSTING)
        self.arrange(row(None, column(None, corner, self._bar, None, spacing=24), None))
        household.robot.feel(Mood.THINKING, self.tr("No peeking!"))
        # The guesser turns questions away while it is waking or busy, so they are put again.
        self._timer = QTimer(self, interval=LOOK_EVERY)
        self._timer.timeout.connect(self._work)
        self._timer.start()

    def leave(self) -> None:
        self._here = False
        self._timer.stop()
        self._household.robot.feel(Mood.WAITING)

    def _work(self) -> None:
        if self._drawing or not self._here:
            return
        unfinished = [go for go in self.goes if not go.over]
        self._bar.setValue(len(self.goes) - len(unfinished))
        if trouble := self._guesser.trouble:
            self._give_up(self.tr("The robot cannot play: {}.").format(trouble))
        elif unfinished:
            self._ask(unfinished[0])
        elif self._to_draw:
            word, self._drawing = self._to_draw.pop(), True
            commission = Commission(word, Level.NORMAL, seed=Random().getrandbits(31))
            self._household.robot.artist.commission(commission, then=partial(self._receive, word))
        else:
            self.done.emit()

    def _ask(self, go: RobotsGo) -> None:
        """It guesses as it would while someone draws, and more boldly at the finished picture."""

        def note(answer: Answer) -> None:
            go.answer(answer.say, best=next(iter(answer.top), None))
            self._work()

        manner = Manner()
        rested = manner.patience if len(go.shown) == len(go.sketch.inks) else 0
        self._guesser.ask(go.shown, None, wrong=go.wrong, rested=rested, manner=manner, then=note)

    def _receive(self, word: str, work: Artwork) -> None:
        self._drawing = False
        if not self._here:
            return
        if work.trouble:
            self._give_up(self.tr("The robot cannot draw: {}.").format(work.trouble))
        else:
            self.goes.append(RobotsGo(StoredSketch(word, list(work.inks), drawn_by="robot")))
            self._work()

    def _give_up(self, why: str) -> None:
        self._household.notice.emit(why)
        (self.done if self._optional else self.left).emit()
