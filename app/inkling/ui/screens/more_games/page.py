"""The frame that the parlour's screens share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from inkling.ui.widgets.controls import Item, Screen, button, column, grow, label, row
from inkling.ui.widgets.headline import Headline


class Page(Screen):
    """`done` moves the game on, and `left` goes back to the menu."""

    left = Signal()

    def __init__(self, place: str, headline: str = "") -> None:
        super().__init__()
        self.headline = Headline(headline)
        self._place = label(place, "quiet")
        self.on_key("Esc", self.left.emit)

    def arrange(self, body: QWidget | QLayout, *below: Item) -> None:
        leave = button(self.tr("Leave  (Esc)"), self.left.emit, "small")
        header = row(grow(column(self._place, self.headline, spacing=0)), leave)
        self.fill(column(header, grow(body), *below, spacing=10))
