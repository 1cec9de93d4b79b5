"""Words that several screens share."""

from PySide6.QtCore import QCoreApplication

from inkling_model.levels import Level


def tr(text: str) -> str:
    """For text outside any widget."""
    return QCoreApplication.translate("Inkling", text)


def rounds_count(count: int) -> str:
    return tr("1 round") if count == 1 else tr("{:,} rounds").format(count)


def strokes_count(count: int) -> str:
    return tr("1 stroke") if count == 1 else tr("{:,} strokes").format(count)


def level_names() -> dict[Level, str]:
    return {Level.EASY: tr("Easy"), Level.NORMAL: tr("Normal"), Level.HARD: tr("Hard")}
