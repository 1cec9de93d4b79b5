"""How a party round ended, and the question of which team said it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout

from inkling.game.round import Round
from inkling.game.setup import PartySetup
from inkling.ui import theme
from inkling.ui.screens.party.scoreboard import name_of
from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import boxed, button, column, label
from inkling_model.rounds.events import Outcome


class Ending(QFrame):
    awarded = Signal(int)
    onward = Signal()

    def __init__(self, setup: PartySetup, teams: Sequence[int]) -> None:
        super().__init__()
        self._setup = setup
        self.words = label(role="heading", centred=True, wrap=True)
        self.next = button("", self.onward.emit, "primary")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self.awards = {}
        for place, team in enumerate(teams):
            text = f"{team + 1}  {name_of(team, setup, letters=9)}"
            self.awards[team] = award = button(text, partial(self.awarded.emit, team), "award")
            award.setStyleSheet(f"background: {theme.TEAM_COLOURS[team]}")
            award.setCheckable(True)
            award.setAutoExclusive(True)
            award.setMinimumWidth(1)
            QShortcut(QKeySequence(str(team + 1)), award, award.click)  # only while it is showing
            grid.addWidget(award, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self._choices = boxed(grid)
        layout = column(self.words, self._choices, self.next, spacing=8)
        set_margins(layout, 12, 10)
        self.setLayout(layout)
        self.setProperty("role", "panel")

    def describe(self, round: Round, *, side: int | None, ask: bool) -> None:
        """`ask` offers a choice of teams, and holds the match up until `side` is one of them."""
        onward = self.tr("Next")
        if round.outcome is None:
            words, onward = self.tr("There is time left"), self.tr("Carry on")
        elif round.outcome == Outcome.FOUL:
            words, onward = self.tr("Foul! No points"), self.tr("Deal again")
        elif round.outcome != Outcome.GUESSED:
            words = self.tr("Nobody got it")
        elif side is None:
            words = self.tr("Which team said it?")
        else:
            words = self.tr("A point for {}!").format(name_of(side, self._setup))
        self.words.setText(words)
        self.next.setText(onward)
        self.next.setHidden(ask and side is None)
        self._choices.setVisible(ask)
        if side in self.awards:
            self.awards[side].setChecked(True)
