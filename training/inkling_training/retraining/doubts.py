"""Which rounds are set aside until someone has looked at them."""

from enum import StrEnum

import numpy as np

from inkling_model.rounds.events import Guess, Outcome
from inkling_model.rounds.records import Entry, Record
from inkling_model.sketch.simplify import simplify
from inkling_model.sketch.strokes import Sketch, bounds, sketch_of
from inkling_model.words.referee import Verdict

SURE = 0.4  # a transcription's confidence, below which it is doubtful
FEWEST_BENDS = 4  # points of a simplified drawing: any fewer are a dot, a dash or a tick
SPECK = 0.03  # of its distance from the page's corner: a drawing this small is a slip of the pen


class Doubt(StrEnum):
    FOUL = "foul"
    SKIPPED = "skipped"
    CUT_OFF = "cut off"
    NEAR_EMPTY = "near-empty"
    FILE_NAME = "word from a file name"
    MISHEARD = "perhaps misheard"  # which holds back only that guess, and not the drawing


def doubt_about(entry: Entry) -> Doubt | None:
    """Why a round waits for review, if it does. With no ink there is nothing to review."""
    record = entry.record
    if entry.training != "auto" or not record.inks:
        return None
    if record.outcome == Outcome.FOUL:
        return Doubt.FOUL
    if record.deal.doubtful_word:
        return Doubt.FILE_NAME
    if record.deal.drawn_by == "person" and (doubt := _doubt_about_the_drawing(record)):
        return doubt
    return Doubt.MISHEARD if any(map(may_be_misheard, record.guesses)) else None


def _doubt_about_the_drawing(record: Record) -> Doubt | None:
    if record.outcome == Outcome.SKIPPED:
        return Doubt.SKIPPED
    if record.outcome is None:
        return Doubt.CUT_OFF
    return Doubt.NEAR_EMPTY if is_near_empty(sketch_of(record.inks)) else None


def may_be_misheard(guess: Guess) -> bool:
    """The card bears out a right guess, and the host one that they corrected or ruled on."""
    vouched_for = guess.verdict == Verdict.CORRECT or guess.heard_as or guess.overruled
    unsure = guess.confidence is not None and guess.confidence < SURE
    return guess.by == "human" and guess.via == "voice" and unsure and not vouched_for


def is_near_empty(sketch: Sketch) -> bool:
    low, high = bounds(sketch)
    if (high - low).max() <= SPECK * np.abs(high).max():
        return True
    return len(np.unique(np.concatenate(simplify(sketch)), axis=0)) < FEWEST_BENDS
