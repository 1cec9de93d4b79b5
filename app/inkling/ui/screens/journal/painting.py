"""What the pictures of the album are painted with: lines of text, boxes, and moments of ink."""

import unicodedata
from collections.abc import Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from inkling.journal.browsing.timeline import Timeline
from inkling.ui import theme
from inkling.ui.canvas.ink import fitting, ink_bounds, ink_path, marker
from inkling_model.rounds.events import Guess, Ink
from inkling_model.sketch.strokes import stroke_of

PEOPLE_COLOUR = theme.TEAM_COLOURS[0]
LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight


def colour_of(guess: Guess) -> str:
    return theme.ROBOT_COLOUR if guess.by == "robot" else PEOPLE_COLOUR


def one_line(text: str) -> str:
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    *,
    colour: str = theme.NIGHT,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, shortened to fit."""
    painter.setFont(theme.font(size))
    painter.setPen(QColor(colour))
    line = painter.fontMetrics().elidedText(
        one_line(text), Qt.TextElideMode.ElideRight, int(rect.width())
    )
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, line)


def paint_box(
    painter: QPainter, rect: QRectF, colour: str, *, radius: float, outline: str | None = None
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(marker(outline, 2) if outline else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


def thinned(inks: Sequence[Ink]) -> list[Ink]:
    """The same picture to the eye at thumbnail size, in a fraction of the points."""
    if not inks:
        return []
    bounds = ink_bounds(inks)
    tolerance = max(bounds.width(), bounds.height()) / 300
    kept = []
    for ink in inks:
        if len(ink.xs) > 2:
            line = shapely.linestrings(stroke_of(ink))
            points = shapely.get_coordinates(line.simplify(tolerance, preserve_topology=False))
            ink = replace(ink, xs=points[:, 0].tolist(), ys=points[:, 1].tolist(), ts=[])
        kept.append(ink)
    return kept


class Redrawing:
    """Paints any moment of a round, in a frame that holds all of its ink and so never moves."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        inks = timeline.all_ink
        self._paths = {id(ink): ink_path(ink.xs, ink.ys) for ink in inks}
        margin = max((ink.width for ink in inks), default=0) + 8
        bounds = ink_bounds(inks) if inks else QRectF()
        self._frame = bounds.adjusted(-margin, -margin, margin, margin)

    def paint(self, painter: QPainter, rect: QRectF, moment: int) -> None:
        if rect.isEmpty():
            return
        transform = fitting(self._frame, rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(transform, combine=True)
        for ink in self.timeline.inks_at(moment):
            path = self._paths.get(id(ink)) or ink_path(ink.xs, ink.ys)
            painter.strokePath(path, marker(ink.colour, max(ink.width, 2.2 / transform.m11())))
        painter.restore()
