"""Gaps and margins that grow with the window, as the type does."""

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QLayout, QWidget

from inkling.ui import theme


def set_gap(layout: QLayout, gap: int) -> None:
    """Lengths are those of the 1280 × 720 design."""
    layout.setProperty("gap", gap)
    _scale(layout)


def set_margins(layout: QLayout, across: int, down: int | None = None) -> None:
    down = across if down is None else down
    layout.setProperty("margins", QMargins(across, down, across, down))
    _scale(layout)


def rescale(window: QWidget) -> None:
    for layout in window.findChildren(QLayout):
        _scale(layout)


def _scale(layout: QLayout) -> None:
    if (gap := layout.property("gap")) is not None:
        layout.setSpacing(theme.px(gap))
    if (margins := layout.property("margins")) is not None:
        layout.setContentsMargins(margins * theme.scale)
