"""Counting what there is to learn from in a journal."""

from collections.abc import Callable
from pathlib import Path

from more_itertools import chunked

from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling_training.retraining.doubts import doubt_about

AT_A_TIME = 200


def survey(folder: Path, report: Callable[[tuple[int, list[str]]], None]) -> None:
    """Report, batch by batch, the number of rounds and the ids of the doubtful ones."""
    with Journal(folder) as journal:
        for entries in chunked(Library(journal).for_training(), AT_A_TIME):
            rounds = sum(e.training != "left_out" and bool(e.record.inks) for e in entries)
            report((rounds, [entry.id for entry in entries if doubt_about(entry)]))
