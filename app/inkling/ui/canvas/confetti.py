"""A shower of confetti over the paper, for a right guess."""

import math
from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inkling.ui import theme

PIECES = 70
DURATION = 1700  # ms
COLOURS = (*theme.TEAM_COLOURS, theme.ROBOT_COLOUR)


class Confetti(QWidget):
    def __init__(self, paper: QWidget) -> None:
        super().__init__(paper)
        self._paper = paper
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=DURATION)
        self._flight.valueChanged.connect(self._fly)
        self._flight.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def throw(self) -> None:
        if not theme.still:
            self.show()
            self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        t, rng, size = self._flight.currentValue(), Random(0), theme.px(13)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(PIECES):
                side = piece % 2  # thrown up and inwards from each bottom corner
                across = rng.uniform(0.05, 0.6) * (1 - (1 - t) ** 3)
                up = rng.uniform(1.8, 4) * t * (1 - t) - 0.05
                turn = rng.uniform(-900, 900) * t
                painter.resetTransform()
                painter.translate(abs(side - across) * self.width(), (1 - up) * self.height())
                painter.rotate(turn)
                shape = QRectF(0, 0, size, 0.7 * size * math.cos(turn / 50))
                painter.fillRect(shape, QColor(COLOURS[piece % len(COLOURS)]))

    def _fly(self) -> None:
        self.setGeometry(self._paper.rect())
        self.update()
