"""The frame that the screens of these games share, and the words that head it."""

from PySide6.QtWidgets import QLayout, QWidget

from inkling.session.views import Place
from inkling.ui.session_client import SceneScreen, SessionClient
from inkling.ui.widgets.controls import Item, button, column, grow, label, row
from inkling.ui.widgets.headline import Headline
from inkling.ui.wording import tr


def sketch_place(game: str, place: Place) -> str:
    return tr("{} · sketch {} of {}").format(game, *place)


def guesser_name(*, second: bool) -> str:
    return tr("Guesser B") if second else tr("Guesser A")


class Page(SceneScreen):
    def __init__(self, client: SessionClient, place: str, headline: str = "") -> None:
        super().__init__(client)
        self.headline = Headline(headline)
        self._place = label(place, "quiet")
        self.on_key("Esc", self.done.emit)

    def arrange(self, body: QWidget | QLayout, *below: Item) -> None:
        leave = button(self.tr("Leave  (Esc)"), self.done.emit, "small")
        header = row(grow(column(self._place, self.headline, spacing=0)), leave)
        self.fill(column(header, grow(body), *below, spacing=10))
