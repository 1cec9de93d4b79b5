"""Where a household's robot came from, as its file records it. Reading it needs no torch."""

from pathlib import Path
from typing import Literal

import msgspec

from inkling_model.errors import InklingError
from inkling_model.formats.headers import ROBOT_FORMAT, read_header

Goal = Literal["win", "family"]
"""Whether the robot plays to win, or guesses like the family."""


class Pedigree(msgspec.Struct, frozen=True, kw_only=True):
    """All empty for a robot that was never retrained."""

    base: str = ""  # the digest of the weights that it grew from
    goal: Goal = "win"
    taught: list[str] = []  # new words, learned from drawings of them
    overheard: list[str] = []  # words that it knows only as the family's guesses
    learned: list[str] = []  # a mark for each round that it was trained on
    lessons: str = ""  # changes whenever there is something else to learn from

    @property
    def own_words(self) -> list[str]:
        """All that a household has added to the shipped robot's."""
        return [*self.taught, *self.overheard]


class About(msgspec.Struct, frozen=True):
    words: list[str]
    pedigree: Pedigree = Pedigree()

    def __post_init__(self) -> None:
        added = self.pedigree.own_words
        if added != self.words[len(self.words) - len(added) :]:
            raise ValueError("the words that were added must come last")


def about(robot: Path) -> About:
    """A robot's words and pedigree."""
    try:
        return msgspec.convert(read_header(robot, newest=ROBOT_FORMAT), About)
    except msgspec.ValidationError as error:
        raise InklingError(f"{robot} is damaged, or is not an Inkling robot") from error
