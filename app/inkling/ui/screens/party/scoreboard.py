"""Each side's name and score, in its colour."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLabel, QWidget

from inkling.game.setup import MOST_LETTERS, PartySetup
from inkling.ui import theme
from inkling.ui.widgets.controls import label, row
from inkling_model.rounds.records import Deal

LONGEST_NAME = 40  # letters, shared between the sides


def name_of(side: int, setup: PartySetup, *, letters: int = MOST_LETTERS) -> str:
    if side == len(setup.teams):
        return _robots_name()
    name = setup.teams[side].name
    return name if len(name) <= letters else name[: letters - 1] + "…"


def drawer_of(deal: Deal) -> str:
    return _robots_name() if deal.drawn_by == "robot" else deal.drawer or ""


def _robots_name() -> str:
    return QCoreApplication.translate("Scoreboard", "Robot")


def _chip(side: int, setup: PartySetup) -> QLabel:
    made = label(role="score", centred=True)
    colour = theme.TEAM_COLOURS[side] if side < len(setup.teams) else theme.ROBOT_COLOUR
    made.setStyleSheet(f"background: {colour}")
    return made


class Scoreboard(QWidget):
    def __init__(self, setup: PartySetup, scores: Sequence[int], *, drawing: int) -> None:
        super().__init__()
        self._setup = setup
        self._chips = [_chip(side, setup) for side in range(len(scores))]
        self._chips[drawing].setProperty("drawing", True)
        self.setLayout(row(*self._chips, spacing=6))
        self.show_scores(scores)

    def show_scores(self, scores: Sequence[int]) -> None:
        room = LONGEST_NAME // len(scores)
        for side, (shown, score) in enumerate(zip(self._chips, scores, strict=True)):
            shown.setText(f"{name_of(side, self._setup, letters=room)}\n{score}")
