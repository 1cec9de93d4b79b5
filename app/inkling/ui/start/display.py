"""Connecting to the display, or saying in one line why that cannot be done."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from inkling.system_libraries import INSTALL_THEM


def why_no_window() -> str:
    if sys.platform == "linux" and os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        return (
            "no window can be opened: the display did not answer, or libraries are missing"
            f" ({INSTALL_THEM})"
        )
    return "no window can be opened: start Inkling from a desktop"


def open_display(*, quietly: bool = False) -> QApplication:
    """Qt cannot go on without a display, so this ends the process if there is none."""

    def give_up(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            if not quietly:
                print(f"inkling: {why_no_window()}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(give_up)
    application = QApplication(["Inkling"])
    qInstallMessageHandler(None)
    return application
