"""Before a round: the drawer picks one of three cards, unseen by the room, and with no clock."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QButtonGroup, QWidget

from inkling.game.setup import Player
from inkling.ui.room.held_key import HeldSpace
from inkling.ui.screens.party.cards import CardButton, QrCode
from inkling.ui.widgets.controls import Screen, boxed, button, column, grow, label, row

COUNTDOWN = 3
BEAT = 650  # ms


class ChoosingScreen(Screen):
    """`done` goes back to the title."""

    chosen = Signal(str)

    def __init__(self, header: QWidget, drawer: Player, words: Sequence[str]) -> None:
        super().__init__()
        self.words, self._drawer = words, drawer
        self._count = 0
        self._beat = QTimer(self, interval=BEAT)
        self._beat.timeout.connect(self._count_down)
        self.cards = self._hand()
        self._group = QButtonGroup(self)
        for place, card in enumerate(self.cards):
            self._group.addButton(card, place)
            self.on_key(str(place + 1), card.click)
        self._group.idClicked.connect(self._choose)
        self.qr_code = QrCode(words)
        self.qr_code.hide()
        self.elsewhere: QWidget | None = None
        self._instruction = label(role="heading", centred=True, wrap=True)
        self._start = button(self.tr("Start the clock"), self._begin, "primary")
        self._start.setEnabled(False)
        self.first = self._peek_button()
        second = button(self.tr("Second screen"), self._toggle_second_screen)
        second.setEnabled(len(QGuiApplication.screens()) > 1)
        qr = button(self.tr("QR code"), lambda: self.qr_code.setHidden(self.qr_code.isVisible()))
        table = row(*map(grow, self.cards), grow(self.qr_code), spacing=22)
        leave = button(self.tr("Leave"), self.done.emit)
        bottom = row(leave, None, self.first, second, qr, None, self._start)
        self.fill(column(header, self._instruction, grow(boxed(table)), bottom, spacing=16))
        HeldSpace(self).held.connect(self._peek)
        self._peek(False)

    def leave(self) -> None:
        if self.elsewhere:
            self.elsewhere.close()

    def show_on(self, screen: QScreen) -> None:
        """Lay the cards face up on a screen that only the drawer can see."""
        cards = self._hand()
        for card, twin in zip(cards, self.cards, strict=True):
            card.turn(face_up=True)
            card.setCheckable(False)
            card.clicked.connect(twin.click)
        self.elsewhere = sheet = Screen()
        sheet.fill(row(*cards, spacing=22))
        sheet.setWindowTitle(self.tr("Inkling cards"))
        sheet.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        sheet.setGeometry(screen.geometry())
        sheet.showFullScreen()

    def _hand(self) -> list[CardButton]:
        return [
            CardButton(number, word, with_picture=self._drawer.pictures)
            for number, word in enumerate(self.words, start=1)
        ]

    def _peek_button(self) -> QWidget:
        peek = button(self.tr("Hold to peek  (Space)"), lambda: None, "big")
        peek.pressed.connect(lambda: self._peek(True))
        peek.released.connect(lambda: self._peek(False))
        return peek

    def _peek(self, held: bool) -> None:
        for card in self.cards:
            card.turn(face_up=False)
        if held:
            self._count = COUNTDOWN + 1
            self._beat.start()
            self._count_down()
        else:
            self._beat.stop()
            self._instruction.setText(self.tr("Peek at the cards, then pick one by its number"))

    def _count_down(self) -> None:
        self._count -= 1
        away = self.tr("Everyone but {}, look away!").format(self._drawer.name)
        self._instruction.setText(f"{away}  {self._count}" if self._count else away)
        if not self._count:
            self._beat.stop()
            for card in self.cards:
                card.turn(face_up=True)

    def _toggle_second_screen(self) -> None:
        if self.elsewhere and self.elsewhere.isVisible():
            self.elsewhere.close()
        elif others := [each for each in QGuiApplication.screens() if each != self.screen()]:
            self.show_on(others[0])

    def _choose(self) -> None:
        self._start.setEnabled(True)
        self._start.setFocus()

    def _begin(self) -> None:
        self.chosen.emit(self.words[self._group.checkedId()])
