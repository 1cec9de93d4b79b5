"""Painting strokes so that they look like a marker's."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from inkling_model.rounds.events import Ink

# A path of no length is not painted, so a dot is the shortest of dashes.
DOT = QPointF(0.01, 0)


def marker(colour: str, width: float) -> QPen:
    return QPen(
        QColor(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def ink_path(xs: Sequence[float], ys: Sequence[float]) -> QPainterPath:
    """A line through the points, with its corners eased."""
    points = [QPointF(x, y) for x, y in zip(xs, ys, strict=True)]
    path = QPainterPath(points[0])
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        path.lineTo(easing(point, towards=before))
        path.quadTo(point, easing(point, towards=after))
    path.lineTo(points[-1] + DOT)
    return path


def easing(point: QPointF, *, towards: QPointF, reach: float = 12) -> QPointF:
    """Where the curve round a point meets the straight: half way to the next, or within reach."""
    hop = towards - point
    return point + hop * min(0.5, reach / (hop.manhattanLength() or 1))


def ink_bounds(inks: Sequence[Ink]) -> QRectF:
    xs, ys = [x for ink in inks for x in ink.xs], [y for ink in inks for y in ink.ys]
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs) + 1, max(ys) + 1))


def shared_start(inks: Sequence[Ink], others: Sequence[Ink]) -> int:
    """How many strokes two pages begin with that are the very same."""
    differing = (n for n, (a, b) in enumerate(zip(inks, others, strict=False)) if a is not b)
    return next(differing, min(len(inks), len(others)))


def fitting(source: QRectF, target: QRectF) -> QTransform:
    """Maps `source` to the middle of `target`, as large as fits without stretching."""
    scale = min(target.width() / source.width(), target.height() / source.height())
    shift = target.center() - source.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


def paint_inks(painter: QPainter, inks: Sequence[Ink], *, thinnest: float = 0) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for ink in inks:
        painter.strokePath(ink_path(ink.xs, ink.ys), marker(ink.colour, max(ink.width, thinnest)))


def paint_picture(painter: QPainter, inks: Sequence[Ink], rect: QRectF) -> None:
    """Fit a picture into a rectangle, keeping its lines thick enough to see."""
    if not inks or rect.isEmpty():
        return
    margin = max(ink.width for ink in inks) + 8
    transform = fitting(ink_bounds(inks).adjusted(-margin, -margin, margin, margin), rect)
    painter.save()
    painter.setTransform(transform, combine=True)
    paint_inks(painter, inks, thinnest=2.2 / transform.m11())
    painter.restore()
