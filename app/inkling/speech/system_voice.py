"""The system's voice, in the speaker's Worker.

With no sound output, speech-dispatcher never ends a line, and soon stops answering at all.
"""

import os
import sys
import threading

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from inkling.speech.speaker import Say
from inkling.workers.worker import Channel
from inkling_model.errors import InklingError

RATES = {"slow": -0.25, "normal": 0.1, "fast": 0.45}

State = QTextToSpeech.State
SILENT = (State.Ready, State.Error)


def speak(channel: Channel) -> None:
    """Its news is the voices' names, and then the number of each line that is over."""
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # the loop that macOS reports to
    application = QCoreApplication([])
    names = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
    if engine := next(filter(_works, map(QTextToSpeech, names)), None):
        SystemVoice(application, engine=engine, channel=channel)
        application.exec()
    elif sys.platform == "linux":
        raise InklingError("No voice is installed: add speech-dispatcher and espeak-ng.")
    else:
        raise InklingError("No voice is installed: add one in the system's speech settings.")


class SystemVoice(QObject):
    _asked = Signal(object)

    def __init__(self, parent: QObject, *, engine: QTextToSpeech, channel: Channel) -> None:
        super().__init__(parent)
        self._engine, self._channel = engine, channel
        self._line = 0
        self._next: Say | None = None
        _prefer_english(engine)
        engine.setPitch(0.3)
        self._usual = engine.voice()
        self._voices = {voice.name(): voice for voice in engine.availableVoices()}
        engine.stateChanged.connect(self._follow)
        self._asked.connect(self._obey)
        channel.notify(sorted(self._voices, key=str.casefold))
        threading.Thread(target=channel.serve, args=(self._asked.emit,), daemon=True).start()

    def _obey(self, asked: Say | None) -> None:
        """A line waits for the one before it to stop, so that their ends are never confused."""
        self._next = asked  # None only cuts off
        if self._engine.state() in SILENT:
            self._say_next()
        else:
            self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)

    def _follow(self, state: State) -> None:
        if state in SILENT:
            self._channel.notify(self._line)
            QTimer.singleShot(0, self, self._say_next)

    def _say_next(self) -> None:
        asked, engine = self._next, self._engine
        if asked and engine.state() in SILENT:
            self._next, self._line = None, asked.line
            if (chosen := self._voices.get(asked.voice or "", self._usual)) != engine.voice():
                engine.setVoice(chosen)
            engine.setRate(RATES[asked.pace])
            engine.say(asked.text)


def _works(engine: QTextToSpeech) -> bool:
    return engine.state() != State.Error and bool(engine.availableLocales())


def _prefer_english(engine: QTextToSpeech) -> None:
    """The robot's lines are English, whatever the language of the desktop."""
    if not engine.locale().name().startswith("en"):
        english = [each for each in engine.availableLocales() if each.name().startswith("en")]
        if english:
            engine.setLocale(min(english, key=lambda each: each.name() != "en_US"))
