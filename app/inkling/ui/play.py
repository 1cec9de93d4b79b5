"""A round in motion: it runs the clock, and brings the robot's and the room's guesses to it."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance

from inkling.game.round import Round
from inkling.hearing.engine import Heard
from inkling.hearing.microphone import Microphone
from inkling.robot.guesser_worker import Answer
from inkling.robot.lines import Lines
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.robot import Robot
from inkling.ui.widgets.face import Mood
from inkling_model.guesser.speaking import LOOK_EVERY, Manner, TurnTaking
from inkling_model.rounds.events import Guess

LONGEST_HEARING = 6.0  # seconds that a stopped round waits for speech to be understood


class Phase(Enum):
    READY = auto()
    RUNNING = auto()
    PAUSED = auto()
    HEARING_OUT = auto()  # the clock has stopped, but someone began to speak before it did
    OVER = auto()


class Play(QObject):
    started = Signal()
    ticked = Signal()
    changed = Signal()  # the phase, or the guesses
    guessed = Signal(object)  # a new Guess

    def __init__(
        self,
        round: Round,
        *,
        canvas: Canvas,
        robot: Robot,
        microphone: Microphone,
        heard: SignalInstance,
        manner: Manner,
    ) -> None:
        super().__init__(canvas)
        self.round = round
        self.phase = Phase.READY
        self.answer = Answer()  # the guesser's latest
        self._canvas, self._robot, self._microphone, self._manner = (
            canvas,
            robot,
            microphone,
            manner,
        )
        self._turns = TurnTaking(manner)
        self._rubbed_out_at = 0
        self._rubbings = 0  # an answer from before the latest undo or clear is dropped
        self._stopped_at = 0.0
        self._was_listening = False
        self._timer = QTimer(self, interval=LOOK_EVERY, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        canvas.pen_down.connect(self._pen_down)
        canvas.pen_up.connect(round.pen_up)
        self._heard = heard
        heard.connect(self._hear)

    def run(self) -> None:
        """Start the clock, or start it again."""
        if self.phase == Phase.READY:
            self.started.emit()
        self.round.clock.start()
        self._timer.start()
        if self.round.deal.robot_guesses:
            self._robot.feel(Mood.THINKING)
        elif self.round.deal.drawn_by == "robot":
            self._robot.feel(Mood.THINKING, self._robot.line)
        else:
            self._robot.feel(Mood.WAITING, self.tr("I’m just watching"))
        self._enter(Phase.RUNNING)

    def pause(self) -> None:
        if self.phase == Phase.RUNNING:
            self.round.clock.stop()
            self._timer.stop()
            self._robot.hush()
            self._robot.feel(Mood.WAITING)
            self._enter(Phase.PAUSED)

    def leave(self) -> None:
        """Stop for good: nothing that arrives late belongs to this round any more."""
        self._canvas.lift_pen()
        self.round.clock.stop()
        self._timer.stop()
        self.phase = Phase.OVER
        self._heard.disconnect(self._hear)
        self._microphone.follow_clock(False)

    def rub_out(self, *, everything: bool) -> None:
        if everything:
            self.round.clear()
        else:
            self.round.undo()
        self._canvas.show_inks(self.round.page.inks)
        self._rubbings += 1
        self._rubbed_out_at = self.round.clock.reading

    def type(self, words: Sequence[str], *, began: float) -> None:
        """A guess that was begun before the clock started counts from now."""
        on_the_clock = self.round.clock.reading_at(began) is not None
        if on_the_clock or self.round.clock.running:
            for word in words:
                self._tell(
                    self.round.guess(word, via="typed", began=began if on_the_clock else None)
                )

    def review(self) -> None:
        """Call after anything that may have decided the round, or changed its guesses."""
        if self.round.outcome and self.phase in (Phase.READY, Phase.RUNNING, Phase.PAUSED):
            self.round.clock.stop()
            self._stopped_at = time.monotonic()
            self._timer.start()
            self._enter(Phase.HEARING_OUT)
            self._tick()
        else:
            self.changed.emit()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._microphone.follow_clock(
            phase == Phase.RUNNING and self.round.deal.audience != "nobody"
        )
        self._note_listening()
        self.changed.emit()

    def _pen_down(self) -> None:
        if self.phase == Phase.READY:
            self.run()
        self.round.pen_down()

    def _tick(self) -> None:
        self._note_listening()
        if self.phase == Phase.HEARING_OUT:
            overdue = time.monotonic() > self._stopped_at + LONGEST_HEARING
            if overdue or not self._microphone.undecided_before(self._stopped_at):
                self._timer.stop()
                self._enter(Phase.OVER)
        elif self.round.outcome:
            self.review()
        elif self.round.deal.robot_guesses:
            self._ask_robot()
        self.ticked.emit()

    def _note_listening(self) -> None:
        listening = self.phase == Phase.RUNNING and self._microphone.open
        if listening != self._was_listening:
            self._was_listening = listening
            self.round.note_listening(listening)

    def _ask_robot(self) -> None:
        inks, pen = self.round.page.inks, self._canvas.pen
        latest = pen or (inks[-1] if inks else None)
        changed_at = max(latest.ts[-1] if latest else 0, self._rubbed_out_at)
        self._robot.guesser.ask(
            inks,
            pen,
            wrong=self.round.wrong_words,
            rested=self.round.clock.reading - changed_at,
            manner=self._manner,
            then=partial(self._consider, rubbings=self._rubbings),
        )

    def _consider(self, answer: Answer, *, rubbings: int) -> None:
        if self.phase != Phase.RUNNING or rubbings != self._rubbings:
            return
        self.answer, now = answer, self.round.clock.reading
        fresh = answer.say and not self._robot.speaking and not self.round.tried(answer.say)
        word, interrupting = answer.say if fresh else None, self._microphone.someone_speaking
        if not self._turns.speaks(word, now=now, interrupting=interrupting) or not answer.say:
            return
        if guess := self.round.guess(answer.say, by="robot", via="voice"):
            if not self.round.outcome:  # a winning guess is spoken by the cheer that follows
                self._robot.say(Lines.GUESS, answer.say, mood=Mood.THINKING, aloud=not interrupting)
            self._tell(guess)

    def _hear(self, heard: Heard) -> None:
        self._tell(
            self.round.guess(
                heard.word,
                via="voice",
                began=heard.began,
                engine=heard.engine,
                confidence=heard.confidence,
            )
        )

    def _tell(self, guess: Guess | None) -> None:
        if guess:
            self.guessed.emit(guess)
            self.review()
