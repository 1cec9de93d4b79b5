"""What all rounds have in common: the easel, the clock, the robot and the pause."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout

from inkling.game.round import Round
from inkling.robot.lines import Lines
from inkling.ui.canvas.confetti import Confetti
from inkling.ui.canvas.easel import Easel
from inkling.ui.household import Household
from inkling.ui.play import Phase, Play
from inkling.ui.widgets.controls import Item, Screen, boxed, button, column, grow, label, row
from inkling.ui.widgets.dial import Dial
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.guess_list import GuessList
from inkling.ui.widgets.robot_corner import RobotCorner
from inkling_model.guesser.speaking import Manner
from inkling_model.rounds.events import Guess, Outcome
from inkling_model.words.referee import Verdict


class RoundScreen(Screen):
    """`done` moves the match on, and `left` goes back to the title."""

    left = Signal()
    covered = Signal(bool)  # the paper, by the pause menu

    def __init__(self, household: Household, round: Round, *, manner: Manner) -> None:
        super().__init__()
        self.household, self.round = household, round
        self.easel = Easel(lambda: round.ink_time, markers=round.deal.drawn_by == "person")
        self.play = Play(
            round,
            canvas=self.easel.canvas,
            robot=household.robot,
            microphone=household.microphone,
            heard=household.heard,
            manner=manner,
        )
        self.dial = Dial(round.deal.seconds)
        self.corner = RobotCorner(household.robot)
        self.guesses = GuessList(round)
        self._confetti = Confetti(self.easel.canvas)
        self._reacted_to: object = None
        self._resume = button(self.tr("Carry on"), self.toggle_pause, "primary")
        self._cover = QFrame()
        self._cover.setProperty("role", "cover")
        self._cover.hide()
        self.easel.undo.connect(lambda: self.play.rub_out(everything=False))
        self.easel.clear.connect(lambda: self.play.rub_out(everything=True))
        self.play.ticked.connect(self.tick)
        self.play.changed.connect(self.refresh)
        self.play.started.connect(partial(household.sounds.play, "start"))
        self.play.guessed.connect(self._chime_if_close)
        self.dial.counted_down.connect(partial(household.sounds.play, "tick"))
        self.on_key("Esc", self.toggle_pause)
        self.on_key("Ctrl+M", household.robot.toggle_mute)

    def arrange(self, *, top: QLayout, side: list[Item], pause_menu: list[Item]) -> None:
        """Lay the screen out, with the parts that differ from game to game."""
        pause = button(self.tr("Pause  (Esc)"), self.toggle_pause, "small")
        self.easel.tools.addLayout(row(self.corner.mute, pause))
        leave = button(self.tr("Leave the match"), self.left.emit)
        choices = column(self._resume, *pause_menu, leave)
        title = label(self.tr("Paused"), "giant", centred=True)
        self._cover.setLayout(column(None, title, row(None, choices, None), None))
        header = row(grow(top), self.dial)
        right = boxed(column(self.corner, self.guesses, *side, spacing=10))
        right.setProperty("role", "side")
        self.fill(
            column(header, row(column(self.easel, self._cover), right, spacing=18), spacing=8)
        )
        self.refresh()

    def toggle_pause(self) -> None:
        pausing = self._cover.isHidden()
        if not self.easel.canvas.locked:
            self.easel.canvas.lift_pen()
        if pausing:
            self.play.pause()
        elif self.play.phase == Phase.PAUSED:
            self.play.run()
        self._show_cover(pausing)

    def tick(self) -> None:
        self.dial.show_left(self.round.time_left)

    def refresh(self) -> None:
        self.tick()
        self.guesses.refresh()
        if self.play.phase in (Phase.RUNNING, Phase.HEARING_OUT) and not self._cover.isHidden():
            self._show_cover(False)
        if self.play.phase == Phase.OVER:
            self._react()
        else:
            self._reacted_to = None

    def move_on(self) -> None:
        """To the next round, or back into this one if the host has taken its ending back."""
        if self.round.outcome:
            self.done.emit()
        else:
            self.play.run()
            self.first.setFocus()

    def leave(self) -> None:
        self.play.leave()

    def _show_cover(self, shown: bool) -> None:
        self.easel.setHidden(shown)
        self._cover.setVisible(shown)
        (self._resume if shown else self.first).setFocus()
        self.covered.emit(shown)

    def _chime_if_close(self, guess: Guess) -> None:
        if guess.verdict == Verdict.CLOSE:
            self.household.sounds.play("close")

    def _react(self) -> None:
        """Once for each way the round has ended."""
        outcome, winner = self.round.outcome, self.round.winner
        ending = (outcome, winner and winner.number)
        if ending == self._reacted_to:
            return
        self._reacted_to = ending
        if outcome == Outcome.GUESSED:
            self.household.sounds.play("right")
            self._confetti.throw()
        elif outcome == Outcome.MISSED:
            self.household.sounds.play("time_up")
        kind, mood = self._last_word()
        self.household.robot.say(kind, winner.word if winner else self.round.deal.word, mood=mood)

    def _last_word(self) -> tuple[Lines, Mood]:
        outcome, winner, deal = self.round.outcome, self.round.winner, self.round.deal
        if outcome is None:
            return Lines.OVERRULED, Mood.WAITING
        if outcome == Outcome.FOUL:
            return Lines.VOID, Mood.WAITING
        if deal.drawn_by == "robot":
            return (Lines.GUESSED_MINE, Mood.CHEERING) if winner else (Lines.STUMPED, Mood.SULKING)
        if winner and winner.by == "robot":
            return Lines.WON, Mood.CHEERING
        if winner:
            return Lines.BEATEN if deal.robot_guesses else Lines.PRAISE, Mood.CHEERING
        known = deal.word.casefold() in map(str.casefold, self.household.trained_words())
        return Lines.MISSED if known else Lines.UNKNOWN, Mood.SULKING
