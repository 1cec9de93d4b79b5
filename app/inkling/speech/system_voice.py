"""The process that holds the system's voice, and the messages that pass between it and the game.

With no sound output, speech-dispatcher never ends a line, and soon stops answering at all.
"""

import os
import threading
from dataclasses import dataclass
from multiprocessing.connection import Connection

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

RATES = {"slow": -0.25, "normal": 0.1, "fast": 0.45}

State = QTextToSpeech.State
SILENT = (State.Ready, State.Error)


@dataclass(frozen=True)
class Found:
    """The first thing that the game is told: the voices' names, or None if nothing can speak."""

    voices: list[str] | None


@dataclass(frozen=True)
class Say:
    """A voice that is no longer installed gives way to the usual one."""

    line: int  # its number
    text: str
    voice: str | None
    pace: str


@dataclass(frozen=True)
class Hush:
    """Cuts off the line that is being said."""


@dataclass(frozen=True)
class Finished:
    """Tells the game that a line is over."""

    line: int


def serve(connection: Connection) -> None:
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # the loop that macOS reports to
    application = QCoreApplication([])
    names = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
    if engine := next(filter(_works, map(QTextToSpeech, names)), None):
        SystemVoice(application, engine=engine, connection=connection)
        application.exec()
    else:
        connection.send(Found(None))


class SystemVoice(QObject):
    _asked = Signal(object)

    def __init__(self, parent: QObject, *, engine: QTextToSpeech, connection: Connection) -> None:
        super().__init__(parent)
        self._engine, self._connection = engine, connection
        self._line = 0
        self._next: Say | None = None
        _prefer_english(engine)
        engine.setPitch(0.3)
        self._usual = engine.voice()
        self._voices = {voice.name(): voice for voice in engine.availableVoices()}
        engine.stateChanged.connect(self._follow)
        self._asked.connect(self._obey)
        connection.send(Found(sorted(self._voices, key=str.casefold)))
        threading.Thread(target=self._receive, daemon=True).start()

    def _receive(self) -> None:
        while True:
            self._asked.emit(self._connection.recv())

    def _obey(self, asked: Say | Hush) -> None:
        """A line waits for the one before it to stop, so that their ends are never confused."""
        self._next = asked if isinstance(asked, Say) else None
        if self._engine.state() in SILENT:
            self._say_next()
        else:
            self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)

    def _follow(self, state: State) -> None:
        if state in SILENT:
            self._connection.send(Finished(self._line))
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
