"""Playing a timed drawing to the robot, as fast as it can look."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.guesser import Guesser, Watch
from inkling_model.guesser.opinion import Opinion
from inkling_model.guesser.speaking import LOOK_EVERY, Manner, TurnTaking

AFTERMATH = 3000  # ms of guessing after the last point


class Replay:
    """A drawing on its own clock, and what the guesser makes of it at any moment."""

    def __init__(self, guesser: Guesser, drawing: Drawing) -> None:
        self._sketch, self._watch = drawing.sketch, Watch(guesser)
        self._ends = np.cumsum([len(stroke) for stroke in drawing.sketch])
        # Some pointers' clocks step back a little; the order of the points is what counts.
        self._times = np.maximum.accumulate(np.concatenate([[], *(drawing.times or [])]))
        self._opinion_of: Callable[[int], Opinion | None] = lru_cache(maxsize=512)(self._look)

    @property
    def pen_stops(self) -> float:
        return float(self._times[-1])

    def guesses(self, manner: Manner, *, until: str | None = None) -> list[tuple[int, str]]:
        """Each (time, word) that the robot says if all are wrong, or up to the word `until`."""
        if not self._sketch:
            return []
        said: dict[str, int] = {}
        start, turns = round(self._times[0]), TurnTaking(manner)
        for now in range(LOOK_EVERY, int(self.pen_stops) - start + AFTERMATH + 1, LOOK_EVERY):
            if until in said:
                break
            if not turns.is_due(now):
                continue
            points = int(np.searchsorted(self._times, start + now, side="right"))
            opinion, rested = self._opinion_of(points), int(start + now - self._times[points - 1])
            word = manner.would_say(opinion, wrong=said, rested=rested) if opinion else None
            if turns.speaks(word, now=now) and word:
                said[word] = start + now
        return [(time, word) for word, time in said.items()]

    def _look(self, points: int) -> Opinion | None:
        finished = int(np.searchsorted(self._ends, points, side="right"))
        under_pen = points - (self._ends[finished - 1] if finished else 0)
        pen = self._sketch[finished][:under_pen] if under_pen else None
        return self._watch.look(self._sketch[:finished], pen)
