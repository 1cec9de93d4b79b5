"""Work that runs once, in a process of its own, with progress and cancel."""

import atexit
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from inkling.workers.child import Child
from inkling.workers.inbox import Inbox, Post
from inkling_model.errors import InklingError

Result = TypeVar("Result")

# Passes something on to `on_progress`. Once the job is cancelled, it raises `CancelledError`.
Report = Callable[[Any], None]

# In seconds.
TO_TIDY_UP = 2.0  # after which a cancelled job is killed
BETWEEN_NUMBERS = 0.05


class Job(Generic[Result]):
    """`work` must be picklable, like its result: a module's function, or a `partial` of one.

    Use a Job on one thread, to which `post` delivers. Everything that is reported reaches
    `on_progress`, except that bare numbers are thinned out. `then` is called once the process is
    gone, however it ended, and can ask for the `result`.
    """

    def __init__(
        self,
        work: Callable[[Report], Result],
        *,
        post: Post,
        then: Callable[["Job[Result]"], object] = lambda job: None,
        on_progress: Report = lambda progress: None,
    ) -> None:
        self.running = True
        self._cancelled = False
        self._cause: str | None = None
        self._results: list[Result] = []
        self._then, self._on_progress = then, on_progress
        main = partial(_work, work)
        self._child = Child(main, post=post, on_message=self._receive, on_exit=self._finish)

    @property
    def pid(self) -> int | None:
        return self._child.pid

    def result(self) -> Result:
        """Raises `CancelledError`, or an `InklingError` that says why there is none."""
        if self._results:
            return self._results[0]
        if self._cancelled:
            raise CancelledError
        raise InklingError(self._cause or "it was ended from outside")

    def cancel(self) -> None:
        """The work ends when it next reports, or else by force. `then` still follows."""
        if self.running and not self._cancelled:
            self._cancelled = True
            self._child.send("cancel")
            self._child.kill_after(TO_TIDY_UP)

    def stop(self) -> None:
        """Cancel, for an owner that is going away: no callback comes after this."""
        if self.running:
            self.cancel()
            atexit.register(self._child.wait, TO_TIDY_UP)  # in case the game is closing
        self._child.ignore()
        self.running = False

    def kill(self) -> None:
        """As `stop`, but at once and with no tidying up. Its locks are free afterwards."""
        self.running, self._cancelled = False, True
        self._child.ignore()
        self._child.kill()
        self._child.wait(TO_TIDY_UP)

    def _receive(self, message: tuple[str, Any]) -> None:
        kind, content = message
        if kind == "result":
            self._results.append(content)
        elif not self._cancelled:
            self._on_progress(content)

    def _finish(self, cause: str | None) -> None:
        self.running, self._cause = False, cause
        self._then(self)


def run_job(work: Callable[[Report], Result], *, on_progress: Report = lambda _: None) -> Result:
    """Run a Job and wait for it, where there is no window to keep alive."""
    inbox = Inbox()
    job = Job(work, post=inbox.post, on_progress=on_progress)
    try:
        inbox.run_until(lambda: not job.running)
    finally:  # after Ctrl+C, it gets its moment to tidy up
        job.cancel()
        inbox.run_until(lambda: not job.running)
    return job.result()


def _work(work: Callable[[Report], object], connection: Connection) -> None:
    quiet_until = 0.0

    def report(progress: object) -> None:
        nonlocal quiet_until
        if isinstance(progress, int | float):
            if time.monotonic() < quiet_until:
                return
            quiet_until = time.monotonic() + BETWEEN_NUMBERS
        if connection.poll():  # all that a job is ever sent is a cancel
            raise CancelledError
        connection.send(("progress", progress))

    with suppress(CancelledError):
        connection.send(("result", work(report)))
