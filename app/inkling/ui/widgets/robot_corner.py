"""The corner of a screen that shows the robot, and what it is saying."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from inkling.ui import theme
from inkling.ui.robot import Robot
from inkling.ui.widgets.controls import Button, button, column, grow, label, row
from inkling.ui.widgets.face import Face

BESIDE, HOSTING = 112, 210  # its size beside the paper, and in the middle of a screen


class RobotCorner(QWidget):
    """The face and its speech bubble, with a hint below when something is missing."""

    def __init__(self, robot: Robot, *, size: int = BESIDE) -> None:
        super().__init__()
        self.setProperty("role", "host" if size > BESIDE else "")
        self._robot = robot
        self.face, self.bubble = Face(size), Bubble()
        self.hint = label(role="quiet", wrap=True)
        self.mute: Button = button("", robot.toggle_mute, "small")
        self.mute.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        beside = row(self.face, grow(self.bubble), spacing=0)
        self.setLayout(column(beside, self.hint, spacing=4))
        robot.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        robot = self._robot
        if self.face.mood != robot.mood:
            self.face.set_mood(robot.mood)
        asleep = "Zzz…" if robot.trouble else self.tr("Waking up…")
        self.bubble.words.setText((robot.line or "…") if robot.guesser.awake else asleep)
        self.hint.setText(robot.trouble or "")
        self.hint.setHidden(not robot.trouble)
        self.mute.setText(self.tr("Voice: off") if robot.muted else self.tr("Voice: on"))


class Bubble(QWidget):
    """Words in a balloon whose tail points left."""

    def __init__(self) -> None:
        super().__init__()
        self.words = label(role="bubble", centred=True, wrap=True)
        self.words.setMinimumWidth(1)  # a very long word is cut off, and does not squeeze the paper
        self.setLayout(column(self.words))

    def paintEvent(self, event: QPaintEvent) -> None:
        tail, radius, middle = theme.px(14), theme.px(22), self.height() * 0.6
        balloon, point = QPainterPath(), QPainterPath()
        balloon.addRoundedRect(QRectF(self.rect()).adjusted(tail, 2, -2, -2), radius, radius)
        corners = [(tail + 2, middle - tail), (2, middle + 2), (tail + 2, middle + tail / 2)]
        point.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours.accent), theme.px(3)))
            painter.setBrush(QColor(theme.colours.panel))
            painter.drawPath(balloon.united(point))
