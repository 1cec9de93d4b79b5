"""The window's line to the process in which the robot guesses and draws."""

import multiprocessing
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from inkling.robot.guesser_worker import Answer, Artwork, Commission, Question, in_view, serve
from inkling.ui.canvas.ink import shared_start
from inkling_model.guesser.speaking import Manner
from inkling_model.rounds.events import Ink

PROCESSES = multiprocessing.get_context("spawn")  # a process that holds Qt cannot fork


class Mind(QObject):
    """Takes one question at a time and queues none, so it always looks at the newest ink.

    Commissions do queue, and each is answered, if only with the reason why it cannot be drawn.
    """

    woke = Signal()
    failed = Signal()
    _received = Signal(object, object)

    def __init__(self, parent: QObject, *, device: str) -> None:
        super().__init__(parent)
        self.awake = False
        self.trouble: str | None = None  # why it is not going to wake
        self._device = device
        self._process: BaseProcess | None = None
        self._connection: Connection | None = None
        self._shown: list[Ink] = []
        self._asker: Callable[[Answer], None] | None = None
        self._commissions: deque[tuple[Commission, Callable[[Artwork], None]]] = deque()
        self._received.connect(self._deliver)

    def load(self, weights: Path) -> None:
        """Start a guesser in the background, in place of any earlier one."""
        self.stop()
        ours, theirs = PROCESSES.Pipe()
        self._connection, self.trouble = ours, None
        self._process = PROCESSES.Process(
            target=serve, args=(theirs, weights, self._device), daemon=True
        )
        self._process.start()
        theirs.close()
        threading.Thread(target=self._receive, args=(ours,), daemon=True).start()

    def stop(self) -> None:
        self.awake, self._connection, self._asker, self._shown = False, None, None, []
        if self._process:
            self._process.kill()

    def ask(
        self,
        inks: Sequence[Ink],
        pen: Ink | None,
        *,
        wrong: list[str],
        rested: int,
        manner: Manner,
        then: Callable[[Answer], None],
    ) -> None:
        """Does nothing while the guesser is loading, or busy."""
        if not self.awake or self._asker or self._commissions:
            return
        inks, pen = in_view(inks, pen)
        kept = shared_start(inks, self._shown)
        self._asker, self._shown = then, list(inks)
        self._send(Question(kept, self._shown[kept:], pen, wrong, rested, manner))

    def commission(self, commission: Commission, *, then: Callable[[Artwork], None]) -> None:
        """Have the artist draw, as soon as it is awake and free."""
        self._commissions.append((commission, then))
        if self.trouble:
            QTimer.singleShot(0, self, partial(self._fail, self.trouble))
        elif self.awake and len(self._commissions) == 1:
            self._send(commission)

    def _send(self, message: Question | Commission) -> None:
        with suppress(OSError):  # a process that has died is noticed by `_receive`
            if self._connection:
                self._connection.send(message)

    def _receive(self, connection: Connection) -> None:
        with connection, suppress(RuntimeError):  # raised by a signal once the window is gone
            with suppress(EOFError, OSError):
                while True:
                    self._received.emit(connection, connection.recv())
            self._received.emit(connection, self.tr("its guesser stopped"))

    def _deliver(self, connection: Connection, message: Answer | Artwork | str) -> None:
        if connection is not self._connection:
            return
        if isinstance(message, str):
            self._fail(message)
        elif isinstance(message, Artwork):
            _, then = self._commissions.popleft()
            self._send_next_commission()
            then(message)
        elif not self.awake:
            self.awake = True
            self._send_next_commission()
            self.woke.emit()
        elif asker := self._asker:
            self._asker = None
            asker(message)

    def _send_next_commission(self) -> None:
        if self._commissions:
            self._send(self._commissions[0][0])

    def _fail(self, cause: str) -> None:
        self.stop()
        self.trouble = cause
        self.failed.emit()
        while self._commissions:
            _, then = self._commissions.popleft()
            then(Artwork(trouble=cause))
