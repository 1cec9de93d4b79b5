"""Speaking through the system's own voice."""

import re
import sys

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

LONGEST_LINE = 6000  # ms; a voice that never reports its end must not silence the robot
MARKUP = re.compile(r"[<>\[\]{}\\]")  # which some engines obey instead of reading
RATES = {"slow": -0.25, "normal": 0.1, "fast": 0.45}

State = QTextToSpeech.State


class Speaker(QObject):
    """A new line cuts off the old one, so there is never a backlog."""

    began = Signal(str)
    finished = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.speaking = False
        self._voices: dict[str, QVoice] = {}
        self._timeout = QTimer(self, singleShot=True, interval=LONGEST_LINE)
        self._timeout.timeout.connect(self._finish)
        engines = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
        candidates = (QTextToSpeech(name, self) for name in engines)
        self._voice = next((voice for voice in candidates if _works(voice)), None)
        if self._voice:
            _prefer_english(self._voice)
            self._voice.setPitch(0.3)
            self._voice.setRate(RATES["normal"])
            self._usual = self._voice.voice()
            self._voices = {voice.name(): voice for voice in self._voice.availableVoices()}
            self._voice.stateChanged.connect(self._follow)

    @property
    def trouble(self) -> str | None:
        """Why there is no voice, and how to get one."""
        if self._voice:
            return None
        if sys.platform == "linux":
            return self.tr("No voice is installed: add speech-dispatcher and espeak-ng.")
        return self.tr("No voice is installed: add one in the system's speech settings.")

    def voices(self) -> list[str]:
        return sorted(self._voices, key=str.casefold)

    def tune(self, *, voice: str | None, pace: str) -> None:
        """A voice that is no longer installed gives way to the usual one."""
        if self._voice:
            if (chosen := self._voices.get(voice or "", self._usual)) != self._voice.voice():
                self._voice.setVoice(chosen)
            self._voice.setRate(RATES[pace])

    def say(self, text: str) -> None:
        if self._voice is None:
            return
        self.hush()
        self.speaking = True
        self._timeout.start()
        self.began.emit(text)
        self._voice.say(MARKUP.sub(" ", text))

    def hush(self) -> None:
        if self._voice and self.speaking:
            self._voice.stop(QTextToSpeech.BoundaryHint.Immediate)
            self._finish()

    def _follow(self, state: State) -> None:
        if state in (State.Ready, State.Error):
            self._finish()

    def _finish(self) -> None:
        self._timeout.stop()
        if self.speaking:
            self.speaking = False
            self.finished.emit()


def _works(voice: QTextToSpeech) -> bool:
    return voice.state() != State.Error and bool(voice.availableLocales())


def _prefer_english(voice: QTextToSpeech) -> None:
    """The robot's lines are English, whatever the language of the desktop."""
    if not voice.locale().name().startswith("en"):
        english = [each for each in voice.availableLocales() if each.name().startswith("en")]
        if english:
            voice.setLocale(min(english, key=lambda each: each.name() != "en_US"))


def voice_trouble() -> str | None:
    """`Speaker.trouble`, for a program with no window."""
    application = QCoreApplication.instance() or QCoreApplication([])
    return Speaker(application).trouble
