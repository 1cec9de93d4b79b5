"""Each side's name and score, in its colour."""

from PySide6.QtWidgets import QWidget

from inkling.game.setup import MOST_LETTERS
from inkling.session.views import Scores
from inkling.ui import theme
from inkling.ui.widgets.controls import label, row
from inkling.ui.wording import tr

LONGEST_NAME = 40  # letters, shared between the sides


def side_name(side: int, scores: Scores, *, letters: int = MOST_LETTERS) -> str:
    name = scores.teams[side] if side < len(scores.teams) else drawer_name(None)
    return name if len(name) <= letters else name[: letters - 1] + "…"


def drawer_name(drawer: str | None) -> str:
    """In a party, only the robot has no name."""
    return tr("Robot") if drawer is None else drawer


class Scoreboard(QWidget):
    def __init__(self, scores: Scores) -> None:
        super().__init__()
        self._chips = [label(role="score", centred=True) for _ in scores.points]
        colours = [*theme.TEAM_COLOURS[: len(scores.teams)], theme.ROBOT_COLOUR]
        for chip, colour in zip(self._chips, colours, strict=False):
            chip.setStyleSheet(f"background: {colour}")
        self._chips[scores.drawing].setProperty("drawing", True)
        self.setLayout(row(*self._chips, spacing=6))
        self.show_scores(scores)

    def show_scores(self, scores: Scores) -> None:
        room = LONGEST_NAME // len(self._chips)
        for side, (chip, points) in enumerate(zip(self._chips, scores.points, strict=True)):
            chip.setText(f"{side_name(side, scores, letters=room)}\n{points}")
