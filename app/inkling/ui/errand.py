"""Running one of Inkling's own commands beside the window."""

import sys

from PySide6.QtCore import QProcess


def start_command(process: QProcess, *arguments: str) -> None:
    # A bundle is the command itself. -P keeps the working folder's files from being imported.
    program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "inkling"]
    process.start(sys.executable, [*program, *arguments])
