"""Announcing whose turn it is."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkling.game.party import PartyMatch, Turn
from inkling.ui.robot import Robot
from inkling.ui.screens.party.scoreboard import Scoreboard, drawer_of, name_of
from inkling.ui.widgets.controls import Screen, button, column, grow, label, row
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.headline import Headline
from inkling.ui.widgets.robot_corner import HOSTING, RobotCorner


class TurnHeader(QWidget):
    """The kind of round, its drawer, and the score so far."""

    def __init__(self, match: PartyMatch, turn: Turn) -> None:
        super().__init__()
        setup = match.setup
        if turn.tie_break:
            kind = self.tr("Tie-break! Only the leaders guess, and the next point wins")
        elif turn.all_play:
            kind = self.tr("All Play! Every team may guess")
        else:
            team = name_of(turn.team, setup)
            kind = self.tr("Turn {} of {} for {}").format(turn.lap + 1, setup.turns, team)
        who = column(
            row(label(kind, "badge"), None),
            Headline(self.tr("{} draws").format(drawer_of(match.deal(turn, "")))),
            spacing=2,
        )
        header = row(grow(who), Scoreboard(setup, match.scores, drawing=turn.team))
        self.setLayout(header)


class RobotsTurn(Screen):
    """The robot has no cards to peek at, but the room has to be ready. `done` goes to the title."""

    ready = Signal()

    def __init__(self, match: PartyMatch, turn: Turn, robot: Robot) -> None:
        super().__init__()
        corner = RobotCorner(robot, size=HOSTING)
        self.first = button(self.tr("Start the clock"), self.ready.emit, "primary")
        bottom = row(button(self.tr("Leave"), self.done.emit), None, self.first)
        self.fill(column(TurnHeader(match, turn), None, row(None, corner, None), None, bottom))
        robot.feel(Mood.CHEERING, self.tr("I have my card.\nEyes on me!"))
