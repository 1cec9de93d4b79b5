"""The robot's hand, which draws timed strokes on the canvas that people draw on."""

import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal

from inkling.ui import theme
from inkling.ui.canvas.canvas import PAGE, Canvas
from inkling.ui.screens.guess_my_drawing.gripper import Gripper
from inkling_model.rounds.events import Ink

FRAME = 16  # ms
LONGEST_FRAME = 100  # ms; after a stall the hand carries on, and does not leap ahead
REACH = 350  # ms to bring the marker to the paper, and to take it away
HURRY = 5  # times the usual pace
HOME = QPointF(1.6 * PAGE.width(), 0.1 * PAGE.height())  # off the paper, where the robot sits


class _Stop(NamedTuple):
    """Somewhere that the nib has to be at a time."""

    t: float
    point: QPointF
    ink: Ink | None = None  # the stroke that it is part of
    lifts: bool = False


class Hand(QObject):
    """The canvas signals its strokes as it would a person's."""

    finished = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._gripper = Gripper(canvas)
        self._ahead: deque[_Stop] = deque()
        self._behind = _Stop(0, HOME)
        self._t, self._pace, self._moved_at = 0.0, 1, 0.0
        self._timer = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._move_on)
        canvas.lock()

    @property
    def busy(self) -> bool:
        return bool(self._ahead)

    def draw(self, inks: Sequence[Ink]) -> None:
        """Add these to the paper, each point at its time."""
        self._ahead = deque(
            _Stop(t, QPointF(x, y), ink, lifts=place == len(ink.ts))
            for ink in inks
            for place, (t, x, y) in enumerate(zip(ink.ts, ink.xs, ink.ys, strict=True), start=1)
        )
        self._ahead.append(_Stop(self._ahead[-1].t + REACH, HOME))
        self._t, self._pace = self._ahead[0].t - REACH, 1
        self._behind = _Stop(self._t, HOME)
        self.resume()

    def pause(self) -> None:
        self._timer.stop()

    def resume(self) -> None:
        if self.busy and not self._timer.isActive():
            self._moved_at = time.monotonic()
            self._timer.start()

    def hurry(self) -> None:
        """Dash off what is left."""
        self._pace = HURRY
        self.resume()

    def stop(self) -> None:
        self._ahead.clear()
        self._timer.stop()
        self._gripper.hide()
        self._canvas.lift_pen()

    def _move_on(self) -> None:
        now = time.monotonic()
        self._t += self._pace * min(1000 * (now - self._moved_at), LONGEST_FRAME)
        self._moved_at = now
        while self._ahead and self._ahead[0].t <= self._t:
            self._behind = self._ahead.popleft()
            self._pass(self._behind)
        if not self._ahead:
            self.stop()
            self.finished.emit()
            return
        behind, ahead = self._behind, self._ahead[0]
        share = (self._t - behind.t) / (ahead.t - behind.t)
        drawing = self._canvas.pen is not None
        if not drawing:
            share = share * share * (3 - 2 * share)  # through the air, it eases off and on
        nib = behind.point + (ahead.point - behind.point) * share
        if drawing:
            self._canvas.move_pen(nib)
        self._gripper.setHidden(theme.still)
        self._gripper.hold_at(self._canvas.on_widget(nib), colour=self._canvas.colour, down=drawing)

    def _pass(self, stop: _Stop) -> None:
        if stop.ink is None:
            return
        if self._canvas.pen is None:
            self._canvas.colour, self._canvas.thickness = stop.ink.colour, stop.ink.width
            self._canvas.put_pen(stop.point)
        else:
            self._canvas.move_pen(stop.point)
        if stop.lifts:
            self._canvas.lift_pen()
