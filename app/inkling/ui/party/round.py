"""One card of a party match. The word is nowhere on the screen until the round is over."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout

from inkling.game.hints import hint
from inkling.game.party import PartyMatch, Turn
from inkling.game.round import Round
from inkling.ui.headline import Headline
from inkling.ui.household import Household
from inkling.ui.party.ending import Ending
from inkling.ui.party.guess_box import GuessBox
from inkling.ui.party.held_key import HeldSpace
from inkling.ui.party.host_bar import HostBar
from inkling.ui.party.microphone_light import MicrophoneLight
from inkling.ui.party.scoreboard import Scoreboard
from inkling.ui.play import Phase
from inkling.ui.round_screen import RoundScreen
from inkling.ui.widgets import boxed, button, column, row
from inkling_model.events import Outcome
from inkling_model.words.typed import typed_guesses


class PartyRound(RoundScreen):
    """`ended` finishes the whole match here."""

    ended = Signal()

    def __init__(
        self, household: Household, round: Round, *, match: PartyMatch, turn: Turn, deck: list[str]
    ) -> None:
        setup = match.setup
        super().__init__(household, round, manner=setup.level.manner(round.deal.seconds))
        self._match, self._turn, self._deck = match, turn, deck
        self._awarded: int | None = None
        self.headline = Headline()
        self.scoreboard = Scoreboard(setup, match.scores, drawing=turn.team)
        self.light = MicrophoneLight(household.ears)
        self.box = self.first = GuessBox()
        players = [player.name for team in turn.teams for player in setup.teams[team].players]
        self.host_bar = HostBar(round, players=players)
        self.ending = Ending(setup, turn.teams)
        self._live = boxed(column(self.light, self.box, self._calls(), spacing=8))
        top = row(self.headline, self.scoreboard)
        top.setStretch(0, 1)
        self.arrange(
            top=top,
            side=[self.host_bar, self._live, self.ending],
            pause_menu=[
                button(self.tr("Give up this card"), partial(self._call_off, Outcome.SKIPPED)),
                button(self.tr("End the match now"), self.ended.emit),
            ],
        )
        self._connect()

    def tick(self) -> None:
        super().tick()
        self.light.refresh()
        deal = self.round.deal
        if self.play.phase == Phase.OVER and self.round.outcome:
            self.headline.setText(self.tr("It was: {}").format(deal.word))
        elif deal.hints:
            used = 1 - self.round.time_left / (1000 * deal.seconds)
            self.headline.setText(hint(deal.word, time_used=used))
        elif len(self._turn.teams) > 1:
            self.headline.setText(self.tr("All Play! {} draws").format(deal.drawer))
        else:
            self.headline.setText(self.tr("{} draws").format(deal.drawer))

    def refresh(self) -> None:
        super().refresh()
        over = self.play.phase == Phase.OVER
        self.host_bar.show_guess(self.guesses.chosen)
        self._live.setHidden(over)
        self.ending.setVisible(over)
        self.first = self.box
        if over:
            self._settle()
        self.scoreboard.show_scores(self._match.scores)

    def _calls(self) -> QBoxLayout:
        got_it = button(self.tr("They got it  (F2)"), self._they_got_it, "small")
        foul = button(self.tr("Foul  (F4)"), partial(self._call_off, Outcome.FOUL), "small")
        for call in (got_it, foul):
            call.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return row(got_it, foul, spacing=8)

    def _connect(self) -> None:
        ears = self.household.ears
        self.box.typed.connect(self._type)
        self.guesses.itemSelectionChanged.connect(
            lambda: self.host_bar.show_guess(self.guesses.chosen)
        )
        self.host_bar.amended.connect(self._after_amendment)
        self.ending.awarded.connect(self._award)
        self.ending.onward.connect(self._onward)
        self.on_key("F2", self._they_got_it)
        self.on_key("F4", partial(self._call_off, Outcome.FOUL))
        self.on_key("F9", self.light.toggle_mute)
        talk_key = HeldSpace(self, wanted=self._space_is_for_talking)
        talk_key.held.connect(ears.hold_talk_key)

    def _space_is_for_talking(self) -> bool:
        typing = bool(self.box.text()) or self.host_bar.word.hasFocus()
        return self.household.ears.push_to_talk and self.round.clock.running and not typing

    def _type(self, text: str, began: float) -> None:
        for word in typed_guesses(text, known=self._deck):
            self.round.guess(word, via="typed", began=began)
        self.play.review()

    def _they_got_it(self) -> None:
        if self.play.phase != Phase.OVER:
            self.round.guess(self.round.deal.word, via="key")
            self.play.review()

    def _call_off(self, why: Literal[Outcome.SKIPPED, Outcome.FOUL]) -> None:
        if why == Outcome.FOUL or self.round.outcome is None:
            self.round.call_off(why)
        self.play.review()

    def _after_amendment(self) -> None:
        self.guesses.clearSelection()
        self.play.review()
        self.first.setFocus()

    def _award(self, team: int) -> None:
        self._awarded = team
        self.refresh()

    def _settle(self) -> None:
        winner = self.round.winner if self.round.outcome == Outcome.GUESSED else None
        sides = self._turn.sides_for(winner) if winner else ()
        side = sides[0] if len(sides) == 1 else self._awarded if sides else None
        self.ending.describe(self.round, side=side, ask=len(sides) > 1)
        waiting = bool(sides) and side is None
        if not waiting:
            self.round.settle(side=side)
        self.first = self.ending if waiting else self.ending.next
        if not self.host_bar.isAncestorOf(self.focusWidget()):
            self.first.setFocus()

    def _onward(self) -> None:
        if self.round.outcome:
            self.done.emit()
        else:
            self.play.run()
            self.box.setFocus()
