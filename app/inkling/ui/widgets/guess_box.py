"""Where guesses are typed, and the button that takes the keyboard when the round is over."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from inkling.session.commands import Command, Typed
from inkling.ui.widgets.controls import Button

MOST_LETTERS = 100


class GuessBox(QLineEdit):
    def __init__(self, send: Callable[[Command], None]) -> None:
        super().__init__(maxLength=MOST_LETTERS)
        self._send = send
        self._began: float | None = None
        self.setPlaceholderText(self.tr("Type a guess, then Enter"))
        self.setAccessibleName(self.tr("Type a guess"))
        self.textChanged.connect(self._note_beginning)
        self.returnPressed.connect(self._submit)

    def event(self, event: QEvent) -> bool:
        """While the box is empty the screen has its shortcuts, but never the keys that delete."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
                event.accept()
                return True
            if not self.text():
                return False
        return super().event(event)

    def _note_beginning(self, text: str) -> None:
        self._began = (self._began or time.monotonic()) if text else None

    def _submit(self) -> None:
        text, began = self.text(), self._began
        self.clear()
        if began is not None:
            self._send(Typed(text, took=time.monotonic() - began))


class OnwardButton(Button):
    """Someone may still be typing a guess into `box`, and its Enter is not meant for this."""

    def __init__(self, box: GuessBox, action: Callable[[], object]) -> None:
        super().__init__()
        self._box = box
        self.setProperty("role", "primary")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(box.clear)
        self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing = bool(self._box.text())
        if typing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._box.clear()
        elif event.text().isalpha() or (typing and event.text() == " "):
            self._box.insert(event.text())
        else:
            super().keyPressEvent(event)
