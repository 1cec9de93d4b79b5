"""The robot's face, which waits, thinks, talks, cheers and sulks."""

import math
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkling.ui import theme
from inkling.ui.canvas.ink import fitting, marker

GLOW = "#8ff7e0"
FRAME = 90  # ms
CHEER = 24  # frames, after which it holds still and lets the computer rest


class Mood(Enum):
    ASLEEP = auto()
    WAITING = auto()
    THINKING = auto()
    TALKING = auto()
    CHEERING = auto()
    SULKING = auto()


class Face(QWidget):
    """Drawn on a grid of 100 × 100, and `size` wide in the 1280 × 720 design."""

    def __init__(self, size: int = 120, mood: Mood = Mood.WAITING) -> None:
        super().__init__()
        self._size, self._frame = size, 0
        self._timer = QTimer(self, interval=FRAME)
        self._timer.timeout.connect(self._animate)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_mood(mood)

    def set_mood(self, mood: Mood) -> None:
        self.mood, self._frame = mood, 0
        self.setAccessibleName(self.tr("The robot"))
        if mood in (Mood.THINKING, Mood.TALKING, Mood.CHEERING) and not theme.still:
            self._timer.start()
        else:
            self._timer.stop()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_face(painter, QRectF(self.rect()), self.mood, frame=self._frame)

    def _animate(self) -> None:
        self._frame += 1
        if self.mood == Mood.CHEERING and self._frame == CHEER:
            self._timer.stop()
        self.update()


def face_icon() -> QIcon:
    return icon_of(lambda painter: paint_face(painter, QRectF(0, 0, 100, 100), Mood.WAITING))


def icon_of(paint: Callable[[QPainter], None]) -> QIcon:
    """Painted on a grid of 100 × 100. It keeps its colours in a chosen row."""
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(1.28, 1.28)
        paint(painter)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


def paint_face(painter: QPainter, rect: QRectF, mood: Mood, *, frame: int = 0) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(fitting(QRectF(-50, -54, 100, 100), rect), combine=True)
    sway = math.sin(frame * math.pi / 4)
    tilts = {Mood.CHEERING: 8 * sway, Mood.THINKING: -5, Mood.SULKING: 6, Mood.ASLEEP: 4}
    painter.rotate(tilts.get(mood, 0))
    _paint_head(painter, mood, lit=mood == Mood.CHEERING or frame % 8 < 4)
    painter.setPen(marker(GLOW, 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    _paint_mouth(painter, mood, opening=4 + 5 * abs(sway))
    for side in (-1, 1):
        _paint_eye(painter, mood, side=side, frame=frame)


def _paint_head(painter: QPainter, mood: Mood, *, lit: bool) -> None:
    painter.setPen(marker(theme.NIGHT if theme.colours is theme.LIGHT else "#6f62c9", 3))
    bulb = QPointF(15, -37) if mood in (Mood.SULKING, Mood.ASLEEP) else QPointF(0, -44)
    painter.drawPath(_arc((0, -28), (0, -42), (bulb.x(), bulb.y())))
    painter.setBrush(QColor(theme.TEAM_COLOURS[0]))
    painter.drawRoundedRect(QRectF(-46, -6, 92, 22), 6, 6)
    painter.setBrush(QColor(theme.colours.sunny if lit else theme.PAPER))
    painter.drawEllipse(bulb, 6, 6)
    painter.setBrush(QColor(theme.ROBOT_COLOUR))
    painter.drawRoundedRect(QRectF(-39, -29, 78, 68), 22, 22)
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawRoundedRect(QRectF(-30, -19, 60, 49), 15, 15)


def _paint_eye(painter: QPainter, mood: Mood, *, side: int, frame: int) -> None:
    x = 14 * side
    blinking = mood == Mood.THINKING and frame % 40 == 39
    if mood == Mood.CHEERING:
        painter.drawPath(_arc((x - 6, 0), (x, -12), (x + 6, 0)))
    elif mood == Mood.ASLEEP or blinking:
        painter.drawPath(_arc((x - 6, -1), (x, 4), (x + 6, -1)))
    elif mood == Mood.SULKING:
        painter.drawLine(QPointF(x - 5 * side, -8), QPointF(x + 6 * side, -3))
        painter.drawEllipse(QPointF(x, 3), 1.5, 1.5)
    else:
        towards_paper = -3 + 2 * math.sin(frame / 5) if mood == Mood.THINKING else 0
        eye = QPainterPath()
        eye.addEllipse(QPointF(x + towards_paper, -2), 5.5, 7.5)
        painter.fillPath(eye, QColor(GLOW))


def _paint_mouth(painter: QPainter, mood: Mood, *, opening: float) -> None:
    if mood == Mood.TALKING:
        painter.drawRoundedRect(QRectF(-7, 17 - opening / 2, 14, opening), 4, 4)
    elif mood == Mood.CHEERING:
        grin = _arc((-12, 10), (0, 34), (12, 10))
        grin.closeSubpath()
        painter.fillPath(grin, QColor(GLOW))
        painter.drawPath(grin)
    else:
        smile = {Mood.WAITING: 10, Mood.SULKING: -8}.get(mood, 0)
        half = 10 if smile else 5
        painter.drawPath(
            _arc((-half, 17 - smile / 3), (0, 17 + smile / 1.5), (half, 17 - smile / 3))
        )


def _arc(*points: tuple[float, float]) -> QPainterPath:
    start, bend, end = (QPointF(*point) for point in points)
    path = QPainterPath(start)
    path.quadTo(bend, end)
    return path
