"""Little drawings that decorate the title screen and the backs of cards."""

from itertools import cycle

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from inkling.ui import theme
from inkling.ui.canvas.ink import ink_path, marker

# Each is (across, down, tilt) in its rectangle, and strokes of x, y, x, y… on a grid of 100.
DOODLES = (
    ((0.05, 0.04, -12), [[20, 92, 50, 5, 80, 92, 5, 38, 95, 38, 20, 92]]),
    (
        (0.93, 0.06, 10),
        [
            [8, 46, 50, 8, 92, 46],
            [18, 40, 18, 90, 82, 90, 82, 40],
            [42, 90, 42, 62, 60, 62, 60, 90],
        ],
    ),
    (
        (0.11, 0.5, 8),
        [
            [4, 50, 18, 32, 40, 26, 60, 34, 94, 70, 94, 30, 60, 66, 40, 74, 18, 68, 4, 50],
            [25, 46],
        ],
    ),
    (
        (0.88, 0.52, -10),
        [
            [6, 48, 14, 26, 30, 12, 50, 8, 70, 12, 86, 26, 94, 48, 6, 48],
            [50, 48, 50, 84, 44, 94, 34, 92, 32, 84],
        ],
    ),
    ((0.03, 0.96, -6), [[8, 68, 92, 68, 76, 90, 24, 90, 8, 68], [50, 68, 50, 6, 84, 54, 50, 54]]),
    (
        (0.96, 0.97, 12),
        [
            [50, 90, 12, 50, 8, 28, 24, 14, 42, 18, 50, 34],
            [50, 34, 58, 18, 76, 14, 92, 28, 88, 50, 50, 90],
        ],
    ),
)


def paint_doodles(painter: QPainter, rect: QRectF, *, size: int, colour: str | None = None) -> None:
    """Scatter them down both sides of a rectangle, in one colour or in the teams'."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    room = rect.adjusted(0.8 * size, 0.8 * size, -0.8 * size, -0.8 * size)
    colours = cycle([colour] if colour else theme.TEAM_COLOURS)
    for (across, down, tilt), strokes in DOODLES:
        pen = marker(next(colours), 6)
        painter.save()
        painter.translate(room.topLeft() + QPointF(across * room.width(), down * room.height()))
        painter.rotate(tilt)
        painter.scale(size / 100, size / 100)
        painter.translate(-50, -50)
        for stroke in strokes:
            painter.strokePath(ink_path(stroke[::2], stroke[1::2]), pen)
        painter.restore()
