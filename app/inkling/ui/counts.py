"""Numbers of things, in words."""

from PySide6.QtCore import QCoreApplication


def tr(text: str) -> str:
    return QCoreApplication.translate("Counts", text)


def rounds_count(count: int) -> str:
    return tr("1 round") if count == 1 else tr("{:,} rounds").format(count)


def strokes_count(count: int) -> str:
    return tr("1 stroke") if count == 1 else tr("{:,} strokes").format(count)
