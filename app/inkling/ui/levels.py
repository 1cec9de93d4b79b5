"""What the robot's levels are called."""

from PySide6.QtCore import QCoreApplication

from inkling_model.levels import Level


def level_names() -> dict[Level, str]:
    return {
        Level.EASY: QCoreApplication.translate("Level", "Easy"),
        Level.NORMAL: QCoreApplication.translate("Level", "Normal"),
        Level.HARD: QCoreApplication.translate("Level", "Hard"),
    }
