"""Human against machine: people's final guesses beside the robot's, on the same sketches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING

from more_itertools import unique_everseen
from msgspec import Struct

from inkling_model.formats.drawings import Drawing
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.criteria import Criterion
from inkling_training.analysis.accuracy import (
    Interval,
    by_category,
    by_progress,
    final_hits,
    is_right,
    wilson,
)

if TYPE_CHECKING:
    from inkling_model.guesser.guesser import Guesser

CELLS = {
    "both": (True, True),
    "machine_only": (False, True),
    "human_only": (True, False),
    "neither": (False, False),
}


class Side(Struct):
    accuracy: float
    interval: Interval
    accuracy_by_progress: dict[int, float]  # without the tracings
    final_accuracy: dict[str, float]  # as each criterion is added
    final_accuracy_intervals: dict[str, Interval]


class CategoryResult(Struct):
    """One category's accuracies."""

    category: str
    sequences: int
    human: float
    machine: float
    cohens_d: float | None


class Comparison(Struct):
    sequences: int
    traced: int  # those that have only a tracing of the finished picture
    table: dict[str, int]  # who was right
    human: Side
    machine: Side
    cohens_d: float | None  # of all the sequences together
    mean_cohens_d: float | None  # over the categories that have one
    categories: list[CategoryResult]


def robots_sequences(
    sequences: Sequence[GuessSequence], guesser: "Guesser"
) -> Iterator[GuessSequence]:
    """The same sketches with the robot's best word at each stroke, sure of it or not.

    A tracing's strokes are not those that people saw, so only its last step is ever scored.
    """
    played = guesser.after_each_stroke(
        Drawing(sequence.sketch or sequence.tracing or [], picture=not sequence.sketch)
        for sequence in unique_everseen(sequences, key=lambda sequence: sequence.sketch_id)
    )
    best: dict[str, tuple[str, ...]] = {}
    for sequence in sequences:
        if sequence.sketch_id not in best:
            _, opinions = next(played)
            best[sequence.sketch_id] = tuple(opinion.top(1)[0] for opinion in opinions)
        yield replace(sequence, guesses=best[sequence.sketch_id], overtaken=())


def compare(people: Sequence[GuessSequence], robot: Sequence[GuessSequence]) -> Comparison:
    """Each of the robot's sequences answers the people's one in the same place."""
    cells = Counter(zip(map(is_right, people), map(is_right, robot), strict=True))
    robots = by_category(robot)
    categories = [_category(name, some, robots[name]) for name, some in by_category(people).items()]
    effects = [category.cohens_d for category in categories if category.cohens_d is not None]
    human, machine = _side(people), _side(robot)
    return Comparison(
        sequences=len(people),
        traced=sum(not sequence.sketch for sequence in people),
        table={name: cells[who] for name, who in CELLS.items()},
        human=human,
        machine=machine,
        cohens_d=cohens_d(human=human.accuracy, machine=machine.accuracy),
        mean_cohens_d=fmean(effects) if effects else None,
        categories=categories,
    )


def cohens_d(*, human: float, machine: float) -> float | None:
    """Of two accuracies, each with a variance of p(1 − p). None where neither side varies."""
    spread = sqrt((machine * (1 - machine) + human * (1 - human)) / 2)
    return (machine - human) / spread if spread else None


def _side(sequences: Sequence[GuessSequence]) -> Side:
    hits = final_hits(sequences)
    return Side(
        accuracy=fmean(hits[Criterion.SYN.cumulative]),
        interval=wilson(hits[Criterion.SYN.cumulative]),
        accuracy_by_progress=by_progress([sequence for sequence in sequences if sequence.sketch]),
        final_accuracy={name: fmean(some) for name, some in hits.items()},
        final_accuracy_intervals={name: wilson(some) for name, some in hits.items()},
    )


def _category(name: str, people: list[GuessSequence], robot: list[GuessSequence]) -> CategoryResult:
    human, machine = fmean(map(is_right, people)), fmean(map(is_right, robot))
    return CategoryResult(name, len(people), human, machine, cohens_d(human=human, machine=machine))
