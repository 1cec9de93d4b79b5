"""A canvas on which a stored sketch is drawn again, always at the same even pace."""

import time
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QVariantAnimation

from inkling.ui import theme
from inkling.ui.canvas.canvas import PAGE, Canvas
from inkling.ui.canvas.ink import fitting, ink_bounds
from inkling_model.rounds.events import Ink
from inkling_model.sketch.strokes import points_along, stroke_of, travelled

MARGIN = 60  # of the page
DRAWING_TIME = 350  # ms for a stroke


class Paper(Canvas):
    def __init__(self, inks: Sequence[Ink]) -> None:
        super().__init__(lambda: round(1000 * time.monotonic()))
        self.shown = 0
        self._sketch = _on_the_page(inks)
        self._drawing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=DRAWING_TIME)
        self._drawing.valueChanged.connect(self._draw)
        self.setAccessibleName(self.tr("The sketch"))
        self.lock()

    def show_strokes(self, count: int) -> None:
        """One more than before is drawn as the room watches. Any other change is made at once."""
        if count == self.shown:
            return
        growing, self.shown = count == self.shown + 1, count
        self._drawing.stop()
        self.prompt()
        if growing and not theme.still:
            self._drawing.start()
        else:
            self.show_inks(self._sketch[:count])

    def _draw(self, share: float) -> None:
        *before, newest = self._sketch[: self.shown]
        self.show_inks([*before, _begun(newest, share)])


def _on_the_page(inks: Sequence[Ink]) -> list[Ink]:
    """A file may use any units."""
    fit = fitting(ink_bounds(inks), PAGE.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN))
    placed = []
    for ink in inks:
        points = [fit.map(QPointF(x, y)) for x, y in zip(ink.xs, ink.ys, strict=True)]
        placed.append(replace(ink, xs=[p.x() for p in points], ys=[p.y() for p in points], ts=[]))
    return placed


def _begun(ink: Ink, share: float) -> Ink:
    """The stroke as far as that share of its length."""
    stroke = stroke_of(ink)
    along = travelled(stroke)
    passed = stroke[along < share * along[-1]]
    xs, ys = np.vstack([passed, points_along(stroke, [share])]).T.tolist()
    return replace(ink, xs=xs, ys=ys)
