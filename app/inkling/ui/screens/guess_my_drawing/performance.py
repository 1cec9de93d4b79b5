"""The robot's turn at the easel: it draws, answers the room, and tries again another way."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QObject, Signal

from inkling.game.attempts import time_for_another
from inkling.robot.artist_client import Artwork, Commission
from inkling.robot.lines import Lines
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.household import Household
from inkling.ui.play import Phase, Play
from inkling.ui.screens.guess_my_drawing.hand import Hand
from inkling.ui.screens.guess_my_drawing.pinboard import Pinboard
from inkling.ui.widgets.face import Mood
from inkling_model.levels import Level
from inkling_model.rounds.events import Guess, Ink
from inkling_model.words.referee import Verdict


class Performance(QObject):
    """The round's clock starts with the first stroke. The next picture is made meanwhile."""

    failed = Signal(str)  # there will be no picture at all

    def __init__(self, household: Household, play: Play, *, canvas: Canvas, level: Level) -> None:
        super().__init__(canvas)
        self.hand = Hand(canvas)
        self.pinboard = Pinboard(canvas)
        self._robot, self._microphone = household.robot, household.microphone
        self._play, self._level = play, level
        self._latest: Sequence[Ink] = []
        self._next: Sequence[Ink] | None = None
        self._finished_at: int | None = None
        self._held = self._left = False
        self.hand.finished.connect(self._rest)
        play.ticked.connect(self._consider_another)
        play.changed.connect(self._follow)
        play.guessed.connect(self._answer)
        self._robot.feel(Mood.THINKING, self.tr("Let me think…"))
        self._commission()

    def hold(self, held: bool) -> None:
        """For as long as the paper is covered."""
        self._held = held
        if held:
            self.hand.pause()
        else:
            self.hand.resume()
            self._begin_the_first()

    def leave(self) -> None:
        self._left = True
        self.hand.stop()

    def _commission(self) -> None:
        word, seed = self._play.round.deal.word, Random().getrandbits(31)
        commission = Commission(word, self._level, seed, unlike=self._latest)
        self._robot.artist.commission(commission, then=self._receive)

    def _receive(self, work: Artwork) -> None:
        if self._left:
            return
        if work.trouble is None:
            self._next = work.inks
            self._begin_the_first()
        elif not self._latest:
            self.failed.emit(self.tr("The robot cannot draw: {}.").format(work.trouble))

    def _begin_the_first(self) -> None:
        if self._next and not self._latest and not self._held:
            self._begin(self._next, Lines.MY_TURN)

    def _consider_another(self) -> None:
        play = self._play
        if play.phase != Phase.RUNNING or self._next is None or self._finished_at is None:
            return
        if time_for_another(play.round, finished_at=self._finished_at):
            self.pinboard.pin(play.round.page.inks)
            play.rub_out(everything=True)
            self._begin(self._next, Lines.ANOTHER_WAY)

    def _begin(self, inks: Sequence[Ink], line: Lines) -> None:
        self._latest, self._next, self._finished_at = inks, None, None
        self.hand.draw(inks)
        if self._play.phase == Phase.OVER:  # given up already: the room still gets to see it
            self.hand.hurry()
        else:
            self._say(line)
        self._commission()

    def _rest(self) -> None:
        self._finished_at = self._play.round.clock.reading
        if self._play.phase == Phase.RUNNING and not self._robot.speaking:
            self._say(Lines.FINISHED)

    def _follow(self) -> None:
        if self._play.phase == Phase.OVER and not self._held:
            self.hand.hurry()

    def _answer(self, guess: Guess) -> None:
        """It answers a wrong guess aloud only if it would not be talking over the next shout."""
        if self._play.round.outcome:
            return
        if guess.verdict == Verdict.CLOSE:
            self._say(Lines.CLOSE)
        elif guess.verdict == Verdict.WRONG:
            self._robot.say(
                Lines.NOT_IT, guess.word, mood=Mood.THINKING, aloud=not self._microphone.open
            )

    def _say(self, kind: Lines) -> None:
        self._robot.say(kind, mood=Mood.THINKING, aloud=not self._microphone.someone_speaking)
