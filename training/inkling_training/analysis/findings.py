"""The paper's whole analysis. Its fields are the JSON of `inkling analyse`."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from inkling_model.rounds.sequences import GuessSequence
from inkling_training.analysis import habits
from inkling_training.analysis.accuracy import Interval, by_progress, final_hits, wilson
from inkling_training.analysis.cleaning import cleaned
from inkling_training.analysis.human_vs_machine import Comparison, compare
from inkling_training.analysis.ratings import Ratings, ratings_of

Robot = Callable[[Sequence[GuessSequence]], Sequence[GuessSequence]]
"""Gives its own guesses for the sequences' sketches. It is asked only if there are some."""


class Findings(Struct, kw_only=True):
    """A figure that there is nothing to compute from is None."""

    sequences: int
    no_guess_share: float | None  # of all the steps
    final_accuracy: dict[str, float | None]
    final_accuracy_intervals: dict[str, Interval | None]
    steps: int
    dropped: int  # rounds in which no person guessed
    accuracy_by_progress: dict[int, float]
    distinct_guesses: dict[str, int]
    multi_guess_categories: dict[str, int]  # the most first
    first_guess: habits.FirstGuess | None
    first_guesses_by_tenth: list[int]
    categories: list[habits.Category]
    human_vs_machine: Comparison | None
    ratings: Ratings


def findings_of(given: Iterable[GuessSequence], *, robot: Robot | None = None) -> Findings:
    """Of sequences as they were read: they are cleaned here."""
    total, kept = 0, []
    for sequence in given:  # a file may hold a million drawings that nobody guessed
        total += 1
        if sequence.final or sequence.ratings:
            kept.append(sequence)
    sequences = cleaned(kept)
    steps = sum(len(sequence.guesses) for sequence in sequences)
    hits = final_hits(sequences)
    categories = habits.categories(sequences)
    wavering = sorted(categories, key=lambda category: -category.multi_guess)
    drawn = [sequence for sequence in sequences if sequence.sketch or sequence.tracing]
    return Findings(
        sequences=len(sequences),
        no_guess_share=sum(s.first_guess for s in sequences) / steps if steps else None,
        final_accuracy={name: fmean(some) if some else None for name, some in hits.items()},
        final_accuracy_intervals={name: wilson(h) if h else None for name, h in hits.items()},
        steps=steps,
        dropped=total - len(sequences),
        accuracy_by_progress=by_progress(sequences),
        distinct_guesses=habits.distinct_guesses(sequences),
        multi_guess_categories={c.category: c.multi_guess for c in wavering if c.multi_guess},
        first_guess=habits.first_guess(sequences) if sequences else None,
        first_guesses_by_tenth=habits.first_guesses_by_tenth(sequences),
        categories=categories,
        human_vs_machine=compare(drawn, robot(drawn)) if robot and drawn else None,
        ratings=ratings_of(kept),
    )
