"""The drawer's three cards, face down or face up, and the QR code that holds them."""

from collections.abc import Sequence

import segno
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkling.ui import theme
from inkling.ui.canvas.card_picture import pixmap_of
from inkling.ui.canvas.doodles import paint_doodles
from inkling.ui.widgets.controls import Button, column, label


class CardButton(Button):
    """Its back shows only a number, so choosing one tells the room nothing."""

    def __init__(self, number: int, word: str, *, with_picture: bool) -> None:
        super().__init__()
        self._word, self._with_picture = word, with_picture
        self._number = label(str(number), "giant", centred=True)
        self._picture = label(centred=True)
        self.face = label(role="title", centred=True, wrap=True)
        self.setLayout(column(None, self._number, self._picture, self.face, None, spacing=0))
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Card {}").format(number))
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.toggled.connect(self._recolour)
        self.turn(face_up=False)

    def turn(self, *, face_up: bool) -> None:
        self.face.setText(self._word if face_up else "")
        self.face.setVisible(face_up)
        self._picture.clear()
        if face_up and self._with_picture:
            ratio = self.devicePixelRatioF()
            if picture := pixmap_of(self._word, height=theme.px(128), pixel_ratio=ratio):
                self._picture.setPixmap(picture)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.face.isHidden():
            with QPainter(self) as painter:
                paint_doodles(painter, QRectF(self.rect()), colour="#55ffffff", size=theme.px(64))

    def _recolour(self, chosen: bool) -> None:
        for part in (self._number, self.face):
            part.setProperty("chosen", chosen)
            part.style().polish(part)


class QrCode(QWidget):
    """The cards as plain text, a line each. No address, so a phone needs no network."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        text = "\n".join(f"{number}. {word}" for number, word in enumerate(words, start=1))
        self._modules = [list(line) for line in segno.make_qr(text, encoding="utf-8").matrix_iter()]
        self.setAccessibleName(self.tr("QR code of the cards"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._modules)
        size = min(self.width(), self.height()) // count
        left, top = (self.width() - size * count) // 2, (self.height() - size * count) // 2
        with QPainter(self) as painter:
            for y, line in enumerate(self._modules):
                for x, dark in enumerate(line):
                    colour = Qt.GlobalColor.black if dark else Qt.GlobalColor.white
                    painter.fillRect(QRect(left + x * size, top + y * size, size, size), colour)
