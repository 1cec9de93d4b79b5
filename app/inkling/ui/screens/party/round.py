"""One card of a party match: its teams, its calls, and who gets the point."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout

from inkling.game.party import PartyMatch, Turn
from inkling.game.round import Round
from inkling.ui.household import Household
from inkling.ui.play import Phase
from inkling.ui.room.round import RoomRound
from inkling.ui.screens.party.ending import Ending
from inkling.ui.screens.party.scoreboard import Scoreboard, drawer_of
from inkling.ui.widgets.controls import button, grow, row
from inkling_model.rounds.events import Outcome


class PartyRound(RoomRound):
    """`ended` finishes the whole match here."""

    ended = Signal()

    def __init__(
        self, household: Household, round: Round, *, match: PartyMatch, turn: Turn, deck: list[str]
    ) -> None:
        setup = match.setup
        players = [player.name for team in turn.teams for player in setup.teams[team].players]
        super().__init__(household, round, level=setup.level, deck=deck, players=players)
        self._match, self._turn = match, turn
        self._awarded: int | None = None
        title = self.tr("All Play! {} draws") if len(turn.teams) > 1 else self.tr("{} draws")
        self.title = title.format(drawer_of(round.deal))
        self.scoreboard = Scoreboard(setup, match.scores, drawing=turn.team)
        self.ending = Ending(setup, turn.teams)
        self.ending.awarded.connect(self._award)
        self.ending.onward.connect(self.move_on)
        if turn.player:  # when the robot draws, nobody else knows the card
            self.controls.addLayout(self._calls())
        top = row(grow(self.headline), self.scoreboard)
        self.arrange(
            top=top,
            side=[self.ending],
            pause_menu=[
                button(self.tr("Give up this card"), partial(self._call_off, Outcome.SKIPPED)),
                button(self.tr("End the match now"), self.ended.emit),
            ],
        )

    def refresh(self) -> None:
        super().refresh()
        over = self.play.phase == Phase.OVER
        self.ending.setVisible(over)
        if over:
            self._settle()
        self.scoreboard.show_scores(self._match.scores)

    def _calls(self) -> QBoxLayout:
        got_it = button(self.tr("They got it  (F2)"), self._they_got_it, "small")
        foul = button(self.tr("Foul  (F4)"), partial(self._call_off, Outcome.FOUL), "small")
        for key, call in (("F2", got_it), ("F4", foul)):
            call.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.on_key(key, call.click)
        return row(got_it, foul, spacing=8)

    def _they_got_it(self) -> None:
        if self.play.phase != Phase.OVER:
            self.round.guess(self.round.deal.word, via="key")
            self.play.review()

    def _call_off(self, why: Literal[Outcome.SKIPPED, Outcome.FOUL]) -> None:
        if why == Outcome.FOUL or self.round.outcome is None:
            self.round.call_off(why)
        self.play.review()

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
