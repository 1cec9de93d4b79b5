"""One person's go at a sketch. The robot's guesses stay hidden, since they would be hints."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from inkling.game import sketch_qa
from inkling.game.sketch_qa import RobotsGo, Viewing
from inkling.hearing.engine import Heard
from inkling.ui.canvas.confetti import Confetti
from inkling.ui.counts import strokes_count
from inkling.ui.room.guess_box import GuessBox
from inkling.ui.room.held_key import HeldSpace
from inkling.ui.room.microphone_light import MicrophoneLight
from inkling.ui.screens.more_games.page import Page
from inkling.ui.screens.more_games.paper import Paper
from inkling.ui.screens.more_games.table import Table
from inkling.ui.screens.more_games.trail import Trail
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling_model.guesser.speaking import LOOK_EVERY
from inkling_model.rounds.events import Guess
from inkling_model.words.referee import Verdict, same_guess
from inkling_model.words.typed import typed_guesses


class ViewingScreen(Page):
    """With other players about, it makes no sound: even a chime would tell them something."""

    def __init__(
        self, table: Table, go: RobotsGo, *, viewer: str, place: str, match: Callable[[], str]
    ) -> None:
        super().__init__(place)
        self._household = household = table.household
        self._alone = len(table.players) == 1
        sketch = go.sketch
        round = household.new_round(sketch.deal(viewer, robot_guesses=go.over), match=match)
        self.viewing = Viewing(round, sketch, go.said if go.over else ())
        self._known = [*household.trained_words(), sketch.word]
        self.paper, self.trail, self.box = Paper(sketch.inks), Trail(), GuessBox()
        self.light = MicrophoneLight(household.microphone)
        self._confetti = Confetti(self.paper)
        self._worth = label(role="heading", centred=True, wrap=True)
        self._note = label(centred=True, wrap=True)
        self._note.setMinimumWidth(1)
        self._next = button("", self._move_on)
        self._live = boxed(column(self.light, self.box, self._next, spacing=8))
        self.first = self._onward = button(self.tr("Start"), self._carry_on, "primary")
        side = boxed(column(self._worth, self.trail, self._note, self._live, self._onward))
        side.setProperty("role", "side")
        self.arrange(row(self.paper, side, spacing=18))
        self.box.typed.connect(self._type)
        household.microphone.wake(known=self._known)
        household.heard.connect(self._hear)
        HeldSpace(self, wanted=self._space_is_for_talking).held.connect(
            household.microphone.hold_talk_key
        )
        self.on_key("Right", lambda: self._move_on() if self._more_to_see else None)
        self.on_key("Ctrl+K", lambda: None if self._more_to_see else self._move_on())
        self.on_key("F9", self.light.toggle_mute)
        timer = QTimer(self, interval=LOOK_EVERY)
        timer.timeout.connect(self.light.refresh)
        timer.start()
        self._invite(viewer)

    @property
    def _playing(self) -> bool:
        return self.viewing.round.clock.running

    @property
    def _more_to_see(self) -> bool:
        return not self.viewing.finished_picture

    def leave(self) -> None:
        self.viewing.round.clock.stop()
        self._household.heard.disconnect(self._hear)
        self._household.microphone.follow_clock(False)

    def _invite(self, viewer: str) -> None:
        self.headline.setText(self.tr("{}’s turn").format(viewer))
        self._worth.setText(self.tr("Fewer strokes\nscore more"))
        self._note.setText(self.tr("One guess a stroke, and three at the finished picture."))
        if self._alone:
            self.paper.prompt(self.tr("Ready?"))
        else:
            aside = self.tr("If they can hear you, type your guesses.")
            self.paper.prompt(self.tr("Everyone else,\nlook away!"), aside)
        self._live.hide()

    def _carry_on(self) -> None:
        if self.viewing.over:
            self.done.emit()
        elif not self._playing:
            self.viewing.begin()
            self._household.microphone.follow_clock(True)
            self._refresh()

    def _move_on(self) -> None:
        if self._playing:
            self.viewing.move_on()
            self._refresh()

    def _space_is_for_talking(self) -> bool:
        return self._household.microphone.push_to_talk and self._playing and not self.box.text()

    def _type(self, text: str) -> None:
        """It counts for the stroke that is showing now, and a list counts as its first word."""
        for word in typed_guesses(text, known=self._known)[:1]:
            self._rule_on(word, self.viewing.guess(word, via="typed"))

    def _hear(self, heard: Heard) -> None:
        guess = self.viewing.guess(
            heard.word,
            via="voice",
            began=heard.began,
            engine=heard.engine,
            confidence=heard.confidence,
        )
        self._rule_on(heard.word, guess)

    def _rule_on(self, word: str, guess: Guess | None) -> None:
        if guess:
            self._refresh()
        if not self._playing:
            return
        if guess:
            close = guess.verdict == Verdict.CLOSE
            pattern = self.tr("“{}” is close!") if close else self.tr("Not “{}”.")
            self._note.setText(pattern.format(word))
        elif any(same_guess(word, said.word) for said in self.viewing.said):
            self._note.setText(self.tr("You have tried “{}” already.").format(word))

    def _refresh(self) -> None:
        viewing = self.viewing
        self.trail.show_steps((said.stroke, said.word) for said in viewing.said)
        self._note.clear()
        self._live.setHidden(viewing.over)
        self._onward.setVisible(viewing.over)
        if viewing.over:
            self._show_ending()
        else:
            self._show_stroke()

    def _show_stroke(self) -> None:
        shown, strokes = self.viewing.shown, len(self.viewing.sketch.inks)
        self.paper.show_strokes(shown)
        self._worth.setText(self.tr("Worth {} points").format(sketch_qa.points(shown, of=strokes)))
        if self._more_to_see:
            self.headline.setText(self.tr("Stroke {} of {}").format(shown, strokes))
            self._next.setText(self.tr("Next stroke  (→)"))
        else:
            tries = self.viewing.tries_left(shown)
            self.headline.setText(self.tr("That’s all of it. Guesses left: {}").format(tries))
            self._next.setText(self.tr("Give up  (Ctrl+K)"))
        self.box.setFocus()

    def _show_ending(self) -> None:
        sketch, record = self.viewing.sketch, self.viewing.round.record
        self._household.microphone.follow_clock(False)
        self.paper.show_strokes(len(sketch.inks))
        self.headline.setText(self.tr("It was: {}").format(sketch.word))
        if needed := sketch_qa.strokes_needed(record):
            won = self.tr("Got it in {}\n+{} points")
            self._worth.setText(won.format(strokes_count(needed), sketch_qa.viewers_points(record)))
            self._confetti.throw()
        else:
            self._worth.setText(self.tr("Not this time"))
        if self._alone:
            self._household.sounds.play("right" if needed else "time_up")
        else:
            self._note.setText(self.tr("Keep it to yourself!"))
        self._onward.setText(self.tr("Carry on"))
        self._onward.setFocus()
