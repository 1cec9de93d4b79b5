"""How a failure reaches players, who have no terminal to read it in."""

import math
import time
import traceback

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from inkling.errors import explain
from inkling.ui import theme
from inkling.ui.widgets.controls import Screen, button, column, label, row
from inkling.ui.widgets.face import Face, Mood

QUIET = 30  # seconds before one fault is reported again, since it may recur with every frame
APOLOGY_LASTS = 60_000  # ms, so that a script is not left waiting for a click


class SafetyNet(QObject):
    """Turns an error that nothing else caught, in any thread, into a message."""

    caught = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reported: dict[object, float] = {}

    def catch(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception):
            return
        fault = tuple(
            (frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)
        )
        if time.monotonic() - self._reported.get(fault, -math.inf) > QUIET:
            self._reported[fault] = time.monotonic()
            self.caught.emit(explain(error) + "\n" + self.tr("You can play on."))


class Apology(QDialog):
    """Says why the game could not be opened."""

    def __init__(self, cause: str) -> None:
        super().__init__()
        theme.apply()
        self.setWindowTitle(self.tr("Inkling cannot start"))
        told = label(cause, wrap=True)
        told.setFixedWidth(theme.px(460))
        told.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = button(self.tr("Close"), self.accept, "primary")
        words = column(label(self.windowTitle(), "heading"), told, None, row(None, close))
        page = Screen()
        page.fill(row(Face(150, Mood.SULKING), words, spacing=24))
        self.setLayout(column(page))
        close.setFocus()
        QTimer.singleShot(APOLOGY_LASTS, self, self.reject)
