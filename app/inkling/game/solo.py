"""A solo match: six cards with the robot, scored for speed."""

from collections.abc import Iterable
from typing import Literal

from inkling_model.levels import Level
from inkling_model.rounds.records import Deal, Record

CARDS = 6
SECONDS = 60
MOST_POINTS = 100
FEWEST_POINTS = 10  # for a win at the buzzer

Mode = Literal["solo", "guess", "turns"]
"""The player draws every card, or the robot does, or they take turns."""


def robot_draws(mode: Mode, number: int) -> bool:
    """Cards count from 1. Taking turns, the robot goes first."""
    return mode == "guess" or (mode == "turns" and number % 2 == 1)


def options_of(mode: Mode, level: Level) -> dict[str, str] | None:
    """What the journal keeps with a match, so that each level has its own best score."""
    return None if mode == "solo" else {"level": level.value}


def to_draw(word: str) -> Deal:
    return Deal(word=word, seconds=SECONDS)


def to_guess(word: str, level: Level) -> Deal:
    return Deal(
        word=word,
        seconds=SECONDS,
        drawn_by="robot",
        audience="room",
        robot_guesses=False,
        hints=level == Level.EASY,
    )


def points(record: Record) -> int:
    """A win is worth less with every second it took; anything else, nothing."""
    if record.winner is None:
        return 0
    left = 1 - record.winner.t / (1000 * record.deal.seconds)
    # Squared, so that the first seconds, where most rounds are won, are the ones that tell.
    return round(FEWEST_POINTS + (MOST_POINTS - FEWEST_POINTS) * left**2)


def score(records: Iterable[Record]) -> int:
    return sum(map(points, records))
