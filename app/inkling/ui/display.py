"""Connecting to the display, or saying in one line why that cannot be done."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

NO_DISPLAY = (
    "no window can be opened; run this on a desktop, and on Linux install the system libraries"
    " that packaging/inkling.sh lists"
)


def open_display(*, quietly: bool = False) -> QApplication:
    """Qt cannot go on without a display, so this ends the process if there is none."""

    def give_up(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            if not quietly:
                print(f"inkling: {NO_DISPLAY}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(give_up)
    application = QApplication(["Inkling"])
    qInstallMessageHandler(None)
    return application
