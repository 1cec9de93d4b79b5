"""How results reach the thread that owns a Worker or a Job."""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue

# Called on any thread. It has a callback run on the owner's thread: soon, and in order.
Post = Callable[[Callable[[], None]], None]


class Inbox:
    """A `Post` for a thread that has no event loop."""

    def __init__(self) -> None:
        self._callbacks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.post: Post = self._callbacks.put

    def run_until(self, done: Callable[[], object], *, within: float = 86_400) -> bool:
        """Run the callbacks as they come. False if so many seconds pass first."""
        deadline = time.monotonic() + within
        while not done():
            try:
                callback = self._callbacks.get(timeout=max(deadline - time.monotonic(), 0))
            except Empty:
                return False
            callback()
        return True
