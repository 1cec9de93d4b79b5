"""The ink that has been drawn, as a picture that is quick to paint however full the page is."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from inkling.ui.canvas.ink import paint_inks, shared_start
from inkling_model.rounds.events import Ink

UNDOABLE = 16  # the latest strokes; older ones sink into a backing that an undo need not repaint


class DryInk:
    """For one size of paper. `to_widget` maps the page onto it, at `ratio` pixels a point."""

    def __init__(self, size: QSize, ratio: float, to_widget: QTransform) -> None:
        self.fit = (size, ratio, to_widget)
        self._backing = QPixmap(size * ratio)
        self._backing.setDevicePixelRatio(ratio)
        self._backing.fill(Qt.GlobalColor.transparent)
        self._sunk: list[Ink] = []
        self._to_widget = to_widget

    def picture(self, inks: Sequence[Ink]) -> QPixmap:
        if shared_start(inks, self._sunk) < len(self._sunk):
            self._backing.fill(Qt.GlobalColor.transparent)
            self._sunk = []
        self.sink(inks)
        picture = self._backing.copy()
        self._paint(inks[len(self._sunk) :], on=picture)
        return picture

    def sink(self, inks: Sequence[Ink]) -> None:
        """Call as the page grows, so that the work is spread over its strokes."""
        sinking = inks[len(self._sunk) : -UNDOABLE]
        self._paint(sinking, on=self._backing)
        self._sunk += sinking

    def _paint(self, inks: Sequence[Ink], *, on: QPixmap) -> None:
        with QPainter(on) as painter:
            painter.setTransform(self._to_widget)
            paint_inks(painter, inks)
