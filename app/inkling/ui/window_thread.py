"""Delivering what Workers and Jobs have to say on the window's thread."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal


class _Relay(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def _run(self, callback: Callable[[], None]) -> None:
        callback()


# One for the whole program: an object that is deleted while a thread signals it crashes Qt.
_relay = _Relay()


def post(callback: Callable[[], None]) -> None:
    """The window's `Post`. A widget stops its Worker or Job before it is deleted."""
    with suppress(RuntimeError):  # Qt has shut down
        _relay.posted.emit(callback)
