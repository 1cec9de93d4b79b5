"""The robot's claw and marker, as the room sees them over the paper."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from inkling.session.views import Nib
from inkling.ui import theme
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.canvas.ink import marker

SIZE = 124  # in the 1280 × 720 design
NIB = QPointF(6, SIZE - 6)
LIFT = 9  # how far it hovers between strokes


class Gripper(QWidget):
    def __init__(self, paper: Canvas) -> None:
        super().__init__(paper)
        self._paper, self._colour = paper, theme.NIGHT
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def hold(self, nib: Nib | None) -> None:
        self.setVisible(nib is not None and not theme.still)
        if nib is None:
            return
        self._colour, point = nib.colour, self._paper.on_widget(QPointF(nib.x, nib.y))
        corner = (point - (NIB + QPointF(0, 0 if nib.down else LIFT)) * theme.scale).toPoint()
        self.setGeometry(corner.x(), corner.y(), theme.px(SIZE), theme.px(SIZE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.scale, theme.scale)
            painter.translate(NIB)
            painter.rotate(-56)  # from here on, x runs up the marker from its nib
            painter.setPen(marker(theme.NIGHT, 2.5))
            self._paint_marker(painter)
            _paint_claw(painter)

    def _paint_marker(self, painter: QPainter) -> None:
        painter.setBrush(QColor(self._colour))
        painter.drawPolygon(QPolygonF([QPointF(0, 0), QPointF(18, -7), QPointF(18, 7)]))
        painter.drawRoundedRect(QRectF(92, -10, 24, 20), 6, 6)
        painter.setBrush(QColor(theme.PAPER))
        painter.drawRoundedRect(QRectF(17, -10, 83, 20), 4, 4)


def _paint_claw(painter: QPainter) -> None:
    painter.setBrush(QColor(theme.TEAM_COLOURS[0]))
    painter.drawRoundedRect(QRectF(52, 32, 30, 20), 6, 6)
    painter.setBrush(QColor(theme.ROBOT_COLOUR))
    painter.drawRoundedRect(QRectF(44, 4, 46, 36), 15, 15)
    for finger in range(3):
        painter.drawRoundedRect(QRectF(46 + 14 * finger, -16, 14, 32), 7, 7)
