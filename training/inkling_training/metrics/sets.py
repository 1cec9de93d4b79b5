"""The words that a guesser said of a sketch against those that people said, in any order."""

from collections.abc import Iterable
from typing import NamedTuple

from inkling_model.words.forms import normal_form


class Overlap(NamedTuple):
    precision: float
    recall: float
    f1: float
    iou: float


def overlap(guesses: Iterable[str], references: Iterable[str]) -> Overlap:
    its, theirs = set(map(normal_form, guesses)), set(map(normal_form, references))
    if not (both := len(its & theirs)):
        return Overlap(0, 0, 0, 0)
    f1 = 2 * both / (len(its) + len(theirs))
    return Overlap(both / len(its), both / len(theirs), f1, both / len(its | theirs))
