"""Speaking: the game's line to the process that holds the system's voice."""

import re
import sys
import threading
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Signal

from inkling.speech.system_voice import Finished, Found, Hush, Say, serve
from inkling.workers.apart import start_apart

# In milliseconds. A voice that takes longer is given up, so that it cannot silence the robot.
TO_START = 30_000
FOR_A_LINE, FOR_A_LETTER = 3500, 120

MARKUP = re.compile(r"[<>\[\]{}\\]")  # which some engines obey instead of reading


class Speaker(QObject):
    """Never blocks. A new line cuts off the old one, so there is never a backlog."""

    changed = Signal()  # its `voices` or its `trouble`
    began = Signal(str)
    finished = Signal()
    _received = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speaking = False
        self.starting = True
        self.voices: list[str] = []
        self.trouble: str | None = None  # why there is no voice, and how to get one
        self._closed = False
        self._lines = 0
        self._allowance = FOR_A_LINE
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)
        self._patience.start(TO_START)
        self._received.connect(self._follow)
        self._process, self._connection = start_apart(serve)
        threading.Thread(target=self._receive, daemon=True).start()

    def say(self, text: str, *, voice: str | None, pace: str) -> None:
        if self._closed:
            return
        self.hush()
        self._lines += 1
        self.speaking, self._allowance = True, FOR_A_LINE + FOR_A_LETTER * len(text)
        if not self.starting:
            self._patience.start(self._allowance)
        self.began.emit(text)
        self._send(Say(self._lines, MARKUP.sub(" ", text), voice, pace))

    def hush(self) -> None:
        if self.speaking:
            self._send(Hush())
            self._finish()

    def close(self) -> None:
        self._closed, self.starting = True, False
        self._process.kill()
        self._finish()

    def _send(self, message: Say | Hush) -> None:
        with suppress(OSError):  # a process that has died is noticed by `_receive`
            self._connection.send(message)

    def _receive(self) -> None:
        with suppress(RuntimeError):  # raised by a signal once the window is gone
            with suppress(EOFError, OSError):
                while True:
                    self._received.emit(self._connection.recv())
            self._received.emit(None)

    def _follow(self, message: Found | Finished | None) -> None:
        if self._closed:
            return
        match message:
            case Finished(line) if line == self._lines:
                self._finish()
            case Found(list(voices)):
                self.starting, self.voices = False, voices
                self._patience.stop()
                if self.speaking:
                    self._patience.start(self._allowance)
                self.changed.emit()
            case Found() if sys.platform == "linux":
                self._fail(self.tr("No voice is installed: add speech-dispatcher and espeak-ng."))
            case Found():
                self._fail(
                    self.tr("No voice is installed: add one in the system's speech settings.")
                )
            case None:
                self._give_up()

    def _give_up(self) -> None:
        self._fail(self.tr("The voice is stuck: check the speakers, then turn it off and on."))

    def _fail(self, trouble: str) -> None:
        self.trouble = trouble
        self.close()
        self.changed.emit()

    def _finish(self) -> None:
        if not self.starting:
            self._patience.stop()
        if self.speaking:
            self.speaking = False
            self.finished.emit()


def voice_trouble() -> str | None:
    """`Speaker.trouble`, for a program with no window."""
    application = QCoreApplication.instance() or QCoreApplication([])
    speaker, waiting = Speaker(application), QEventLoop()
    speaker.changed.connect(waiting.quit)
    waiting.exec()
    speaker.close()
    return speaker.trouble
