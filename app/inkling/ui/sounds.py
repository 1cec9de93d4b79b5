"""Sound effects. Each only repeats something that the screen shows."""

from typing import Literal, get_args

from PySide6.QtCore import QLoggingCategory, QObject, QUrl
from PySide6.QtMultimedia import QSoundEffect

from inkling.settings import SettingsFile
from inkling_assets import FOLDER

Chime = Literal["start", "right", "close", "tick", "time_up"]


class Sounds(QObject):
    def __init__(self, parent: QObject, *, settings: SettingsFile) -> None:
        super().__init__(parent)
        self._settings = settings
        self._effects: dict[Chime, QSoundEffect] = {}

    def load(self) -> None:
        """Finding the speaker can take a moment, so it is done once the window is up."""
        if self._settings.current.sound_effects and not self._effects:
            QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists its back ends
            for chime in get_args(Chime):
                self._effects[chime] = effect = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(FOLDER / "chimes" / f"{chime}.wav"))

    def play(self, chime: Chime) -> None:
        if self._settings.current.sound_effects:
            self.load()
            self._effects[chime].play()
