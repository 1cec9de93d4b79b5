"""A round's clock, which can also say what it read at an earlier instant."""

import math
from collections.abc import Callable


class Stopwatch:
    """Counts milliseconds while it runs. `now` gives the present instant, in seconds."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._runs: list[tuple[float, float]] = []

    @property
    def running(self) -> bool:
        return bool(self._runs) and self._runs[-1][1] == math.inf

    @property
    def reading(self) -> int:
        return self._up_to(self._now())

    def start(self, *, ago: float = 0) -> None:
        if not self.running:
            self._runs.append((self._now() - ago, math.inf))

    def stop(self) -> None:
        if self.running:
            self._runs[-1] = (self._runs[-1][0], self._now())

    def reading_at(self, instant: float) -> int | None:
        """None if it was not running then."""
        was_running = any(start <= instant <= stop for start, stop in self._runs)
        return self._up_to(instant) if was_running else None

    def _up_to(self, instant: float) -> int:
        return round(1000 * sum(max(min(stop, instant) - start, 0) for start, stop in self._runs))
