"""A canvas on which a stored sketch is drawn again, always at the same even pace."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QVariantAnimation

from inkling.ui import theme
from inkling.ui.canvas.canvas import Canvas
from inkling_model.rounds.events import Ink
from inkling_model.sketch.strokes import points_along, stroke_of, travelled

DRAWING_TIME = 350  # ms for a stroke


class GrowingSketch(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.shown: Sequence[Ink] = []
        self._drawing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=DRAWING_TIME)
        self._drawing.valueChanged.connect(self._draw)
        self.setAccessibleName(self.tr("The sketch"))

    def show_strokes(self, inks: Sequence[Ink]) -> None:
        """One more than before is drawn as the room watches. Any other change is made at once."""
        added, self.shown = len(inks) - len(self.shown), inks
        if not added:
            return
        self._drawing.stop()
        self.prompt()
        if added == 1 and not theme.still:
            self._drawing.start()
        else:
            self.show_inks(inks)

    def _draw(self, share: float) -> None:
        *before, newest = self.shown
        self.show_inks([*before, _begun(newest, share)])


def _begun(ink: Ink, share: float) -> Ink:
    """The stroke as far as that share of its length."""
    stroke = stroke_of(ink)
    along = travelled(stroke)
    passed = stroke[along < share * along[-1]]
    xs, ys = np.vstack([passed, points_along(stroke, [share])]).T.tolist()
    return replace(ink, xs=xs, ys=ys)
