"""Who said what to a sketch, and at the end of a game, who won."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLabel, QWidget

from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.more_games.page import Page
from inkling.ui.widgets.controls import button, column, grow, label, panel, row, scrolling
from inkling.ui.widgets.face import Face, Mood
from inkling_model.rounds.events import Ink


class Line(NamedTuple):
    name: str
    detail: str = ""
    score: str = ""
    robot: bool = False


class Results(Page):
    """With no `inks`, the robot's face takes the picture's place."""

    def __init__(
        self,
        place: str,
        headline: str,
        lines: Sequence[Line],
        *,
        onward: str,
        inks: Sequence[Ink] = (),
        mood: Mood = Mood.CHEERING,
    ) -> None:
        super().__init__(place, headline)
        self.first = button(onward, self.done.emit, "primary")
        beside = Picture(inks) if inks else row(None, Face(260, mood), None)
        body = row(
            grow(beside, 2),
            grow(scrolling(column(None, *map(_card, lines), None, spacing=6)), 3),
            spacing=18,
        )
        self.arrange(body, row(None, self.first))


def _card(line: Line) -> QWidget:
    words = column(_wrapping(line.name, "heading"), spacing=0)
    if line.detail:
        words.addWidget(_wrapping(line.detail, ""))
    parts = row(grow(words), label(line.score, "heading"))
    if line.robot:
        parts.insertWidget(0, Face(48))
    return panel(parts, margin=12)


def _wrapping(text: str, role: str) -> QLabel:
    made = label(text, role, wrap=True)
    made.setMinimumWidth(1)  # a very long word is cut off, and does not push the score away
    return made
