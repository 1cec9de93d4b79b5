"""When the robot speaks: the same rules in the game, in `inkling replay` and in tuning."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inkling_model.guesser.opinion import Opinion

LOOK_EVERY = 150  # ms


@dataclass(frozen=True)
class Manner:
    """How sure and how patient the robot is. Times are in milliseconds."""

    gap: int = 1500  # between guesses
    head_start: int = 0  # that people get, from the start of the round
    bar: float = 0.115  # the confidence needed while the picture is growing
    resting_bar: float = 0.01  # and once the pen has rested for `patience`
    patience: int = 1200
    humility: float = 0.4  # the weight of "none of my words", which ends a run of wild guesses

    def may_speak(self, *, now: int, spoke_at: int | None) -> bool:
        """Whether it has waited long enough. Times count from the start of the round."""
        return now >= (self.head_start if spoke_at is None else spoke_at + self.gap)

    def confidence(self, opinion: Opinion, wrong: Collection[str] = ()) -> tuple[str, float]:
        """The best word left, and how sure of it to be. Each wrong guess lends it some chance."""
        word, chance, left = opinion.best_apart_from(wrong)
        return word, chance / (left + self.humility) * (1 - opinion.no_guess)

    def would_say(
        self, opinion: Opinion, *, wrong: Collection[str] = (), rested: int = 0
    ) -> str | None:
        """The guess that is worth making, if any, when the ink is `rested` ms old."""
        word, confidence = self.confidence(opinion, wrong)
        bar = self.bar + (self.resting_bar - self.bar) * min(rested / self.patience, 1)
        return word if confidence >= bar else None
