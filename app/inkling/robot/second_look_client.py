"""The game's side of the second look's Worker."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from inkling.robot.second_look_worker import serve
from inkling.workers.inbox import Post
from inkling.workers.worker import Worker
from inkling_model.guesser.second.pacing import Pacing
from inkling_model.guesser.second.seen import Seen
from inkling_model.rounds.events import Ink

Starts = list[tuple[int, float, float]]  # when and where each stroke began, which tells them apart


class SecondLookClient:
    """Shows it the page now and then, and keeps its newest answer."""

    def __init__(
        self, model: Path, *, device: str, post: Post, on_trouble: Callable[[str], None]
    ) -> None:
        main = partial(serve, model=model, device=device)
        self.worker: Worker[Sequence[Ink], Seen] = Worker(main, post=post, on_change=self._changed)
        self._on_trouble, self._pacing = on_trouble, Pacing()
        self._newest: tuple[Starts, Seen] | None = None

    def about(self, inks: Sequence[Ink], *, rested: int) -> Seen | None:
        """What it last saw, unless some of that has since been rubbed out. This never waits."""
        starts = [(ink.t, ink.xs[0], ink.ys[0]) for ink in inks]
        if inks and self.worker.ready and not self.worker.busy:
            page = (*starts, len(inks[-1].xs))
            if self._pacing.looks(page, now=1000 * time.monotonic(), rested=rested):
                self.worker.ask(inks, then=partial(self._keep, starts))
        if self._newest and self._newest[0] == starts[: len(self._newest[0])]:
            return self._newest[1]
        return None

    def _keep(self, starts: Starts, seen: Seen) -> None:
        self._newest = (starts, seen)

    def _changed(self) -> None:
        if self.worker.trouble:
            self._on_trouble(self.worker.trouble)
