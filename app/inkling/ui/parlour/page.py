"""The frame that the parlour's screens share."""

from PySide6.QtCore import Signal

from inkling.ui.headline import Headline
from inkling.ui.widgets import Item, Screen, button, column, label, row


class Page(Screen):
    """`done` moves the game on, and `left` goes back to the menu."""

    left = Signal()

    def __init__(self, place: str, headline: str = "") -> None:
        super().__init__()
        self.headline = Headline(headline)
        self._place = label(place, "quiet")
        self.on_key("Esc", self.left.emit)

    def arrange(self, body: Item, *below: Item) -> None:
        leave = button(self.tr("Leave  (Esc)"), self.left.emit, "small")
        header = row(column(self._place, self.headline, spacing=0), leave)
        header.setStretch(0, 1)
        page = column(header, body, *below, spacing=10)
        page.setStretch(1, 1)
        self.fill(page)
