"""The game's side of the guesser's Worker."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from inkling.robot.guesser_worker import MOST_POINTS, MOST_STROKES, Answer, Question, serve
from inkling.workers.inbox import Post
from inkling.workers.worker import Worker
from inkling_model.guesser.speaking import Manner
from inkling_model.rounds.events import Ink


class GuesserClient:
    """Each question holds the whole page, so a guesser that was restarted carries straight on."""

    def __init__(
        self, *, device: str, post: Post, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.worker: Worker[Question, Answer] | None = None
        self.deck: Sequence[str] = ()
        self._device, self._post, self._on_change = device, post, on_change

    @property
    def awake(self) -> bool:
        return self.worker is not None and self.worker.ready

    @property
    def trouble(self) -> str | None:
        """Why it is not going to wake."""
        return self.worker.trouble if self.worker else None

    def load(self, weights: Path) -> None:
        """Start a guesser in the background, in place of any earlier one."""
        self.stop()
        main = partial(serve, weights=weights, device=self._device)
        self.worker = Worker(main, post=self._post, on_change=self._on_change)

    def use_deck(self, words: Sequence[str]) -> None:
        """All the cards that are in play, which tells it nothing of the one that is dealt."""
        self.deck = words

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
        if self.worker and self.worker.ready and not self.worker.busy:
            self.worker.ask(Question(*in_view(inks, pen), wrong, rested, manner), then=then)

    def stop(self) -> None:
        if self.worker:
            self.worker.stop()


def in_view(inks: Sequence[Ink], pen: Ink | None) -> tuple[Sequence[Ink], Ink | None]:
    """The ink to ask about. Each time the page fills up, the guesser starts on a fresh one."""
    first = points = 0
    for number, ink in enumerate(inks):
        points += len(ink.xs)
        if number - first == MOST_STROKES or points > MOST_POINTS:
            first, points = number, len(ink.xs)
    if pen is not None:
        pen = replace(pen, xs=pen.xs[-MOST_POINTS:], ys=pen.ys[-MOST_POINTS:], ts=[])
    return inks[first:], pen
