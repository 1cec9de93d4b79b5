"""Where guesses are typed."""

import time

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from inkling.ui.room.host_bar import MOST_LETTERS


class GuessBox(QLineEdit):
    typed = Signal(str, float)  # the text, and the instant of its first letter

    def __init__(self) -> None:
        super().__init__(maxLength=MOST_LETTERS)
        self._began: float | None = None
        self.setPlaceholderText(self.tr("Type a guess, then Enter"))
        self.setAccessibleName(self.tr("Type a guess"))
        self.textChanged.connect(self._note_beginning)
        self.returnPressed.connect(self._submit)

    def event(self, event: QEvent) -> bool:
        """While the box is empty, undo and delete are meant for the drawing."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and not self.text():
            return False
        return super().event(event)

    def _note_beginning(self, text: str) -> None:
        self._began = (self._began or time.monotonic()) if text else None

    def _submit(self) -> None:
        text, began = self.text(), self._began
        self.clear()
        if began is not None:
            self.typed.emit(text, began)
