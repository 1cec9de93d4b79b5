"""A solo match: six cards for the robot to guess, scored for speed."""

from collections.abc import Iterable

from inkling_model.records import Record

CARDS = 6
SECONDS = 60
MOST_POINTS = 100
FEWEST_POINTS = 10  # for a win at the buzzer


def points(record: Record) -> int:
    """A win is worth less with every second it took; anything else, nothing."""
    if record.winner is None:
        return 0
    left = 1 - record.winner.t / (1000 * record.deal.seconds)
    # Squared, so that the first seconds, where most rounds are won, are the ones that tell.
    return round(FEWEST_POINTS + (MOST_POINTS - FEWEST_POINTS) * left**2)


def score(records: Iterable[Record]) -> int:
    return sum(map(points, records))
