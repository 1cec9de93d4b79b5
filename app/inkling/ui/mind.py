"""The window's line to the guesser's process."""

import multiprocessing
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from inkling.guessing import Answer, Question, serve
from inkling_model.events import Ink
from inkling_model.speaking import Manner


class Mind(QObject):
    """Takes one question at a time and queues none, so it always looks at the newest ink."""

    woke = Signal()
    failed = Signal(str)
    _received = Signal(object, object)

    def __init__(self, parent: QObject, *, device: str) -> None:
        super().__init__(parent)
        self.awake = False
        self._device = device
        self._process: BaseProcess | None = None
        self._connection: Connection | None = None
        self._shown: list[Ink] = []
        self._asker: Callable[[Answer], None] | None = None
        self._received.connect(self._deliver)

    def load(self, weights: Path) -> None:
        """Start a guesser in the background, in place of any earlier one."""
        self.stop()
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._connection = ours
        self._process = context.Process(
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
        """Does nothing while the guesser is loading, or busy with the last question."""
        if not self.awake or self._asker or self._connection is None:
            return
        kept = 0
        while kept < min(len(inks), len(self._shown)) and inks[kept] is self._shown[kept]:
            kept += 1
        self._asker, self._shown = then, list(inks)
        with suppress(OSError):  # a process that has died is noticed by `_receive`
            self._connection.send(Question(kept, self._shown[kept:], pen, wrong, rested, manner))

    def _receive(self, connection: Connection) -> None:
        with connection, suppress(RuntimeError):  # raised by a signal once the window is gone
            with suppress(EOFError, OSError):
                while True:
                    self._received.emit(connection, connection.recv())
            self._received.emit(connection, self.tr("its guesser stopped"))

    def _deliver(self, connection: Connection, answer: Answer | str) -> None:
        if connection is not self._connection:
            return
        if isinstance(answer, str):
            self.stop()
            self.failed.emit(answer)
        elif not self.awake:
            self.awake = True
            self.woke.emit()
        elif asker := self._asker:
            self._asker = None
            asker(answer)
