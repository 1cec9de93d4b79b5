"""One child process and the pipe to it: what Worker and Job are both made of."""

import math
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from inkling.errors import explain
from inkling.workers.inbox import Post
from inkling.workers.lifetime import die_with_parent, tethered

PROCESSES = multiprocessing.get_context("spawn")  # a process that holds Qt cannot fork
GLANCE = 0.25  # seconds between looks at whether a silent child is dead or overdue


@dataclass(frozen=True)
class Raised:
    """A child's last message, if an exception ended it."""

    cause: str


class Child:
    """Runs `main` in a new process. It holds up nobody, even if that process is stuck.

    Its messages are posted to `on_message`. Last, once it is gone, `on_exit` is given the
    exception that ended it, explained, or else None.
    """

    def __init__(
        self,
        main: Callable[[Connection], None],
        *,
        post: Post,
        on_message: Callable[[Any], None],
        on_exit: Callable[[str | None], None],
    ) -> None:
        self._post, self._on_message, self._on_exit = post, on_message, on_exit
        self._process: BaseProcess | None = None
        self._deadline = math.inf
        self._killed = self._ignored = False
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self.send(main)
        self._watcher = threading.Thread(target=self._watch, name="child's watcher", daemon=True)
        self._watcher.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))

    def kill_after(self, seconds: float) -> None:
        """In place of any earlier deadline. Infinity lifts it."""
        self._deadline = time.monotonic() + seconds

    def kill(self) -> None:
        self._killed = True
        if self._process:
            self._process.kill()

    def wait(self, seconds: float) -> None:
        """Until the process is gone. This alone blocks."""
        self._watcher.join(seconds)

    def ignore(self) -> None:
        """Deliver nothing more, not even what has been posted already."""
        self._ignored = True

    def _watch(self) -> None:
        """This thread starts the process and outlasts it, as `die_with_parent` requires."""
        try:
            ours, theirs = PROCESSES.Pipe()
            with theirs:
                process = PROCESSES.Process(target=_run, args=(theirs,), daemon=True)
                process.start()
            self._process = process
            threading.Thread(target=self._write, args=(ours,), daemon=True).start()
            with tethered(process):
                cause = self._read(ours, process)
                process.kill()
                process.join()
        except Exception as error:
            self.kill()
            cause = explain(error)
        self._outbox.put(b"")
        self._deliver(partial(self._on_exit, cause))

    def _read(self, connection: Connection, process: BaseProcess) -> str | None:
        with suppress(EOFError, OSError):
            while not self._killed and time.monotonic() < self._deadline:
                if connection.poll(GLANCE):
                    if isinstance(message := connection.recv(), Raised):
                        return message.cause
                    self._deliver(partial(self._on_message, message))
                elif not process.is_alive() and not connection.poll():
                    break  # a program that it started is holding the pipe open
        return None

    def _write(self, connection: Connection) -> None:
        with suppress(OSError):  # a process that has died is noticed by `_read`
            while message := self._outbox.get():
                connection.send_bytes(message)

    def _deliver(self, callback: Callable[[], None]) -> None:
        if not self._ignored and threading.main_thread().is_alive():
            self._post(lambda: None if self._ignored else callback())


def _run(connection: Connection) -> None:
    """`main` comes down the pipe, so that nothing of it is imported before the child is tied."""
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    multiprocessing.current_process().daemon = False  # it may have children of its own
    try:
        connection.recv()(connection)
    except Exception as error:
        with suppress(OSError):
            connection.send(Raised(explain(error)))
    finally:
        os._exit(0)  # without waiting for a library's threads
