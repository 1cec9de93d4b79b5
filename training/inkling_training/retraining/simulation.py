"""Simulated households for the benchmark: real drawings, with made-up quirks and guesses."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from inkling_model.formats.drawings import Drawing
from inkling_model.formats.round_lines import Line, Said, imagined
from inkling_model.guesser.guesser import Guesser
from inkling_model.rounds.records import Entry
from inkling_model.sketch.strokes import Sketch, Stroke, bounds, size_of
from inkling_model.words.referee import Verdict

ROUNDS_A_MATCH = 10
MISHEARD, MISLABELLED = 0.3, 0.1


def _tilted(sketch: Sketch, rng: Generator) -> Sketch:
    angle = np.radians(rng.normal(38, 6))
    cos, sin = np.cos(angle), np.sin(angle)
    return [stroke @ np.array([[cos, sin], [-sin, cos]]) for stroke in sketch]


def _mirrored_and_hatched(sketch: Sketch, rng: Generator) -> Sketch:
    mirrored = [stroke * [-1, 1] for stroke in sketch]
    low, high = bounds(mirrored)
    lefts = np.linspace(0.05, 0.65, rng.integers(3, 6))
    hatches = [np.array([[x, 0.85], [x + 0.3, 0.15]]) + rng.normal(0, 0.03, (2, 2)) for x in lefts]
    return [*mirrored, *(low + hatch * (high - low) for hatch in hatches)]


def _top_heavy(sketch: Sketch, rng: Generator) -> Sketch:
    """Wide and tall at the top, and pinched at the bottom."""
    low, high = bounds(sketch)
    size, warped = np.maximum(high - low, 1), []
    for stroke in sketch:
        x, y = ((_finer(stroke) - low) / size).T
        warped.append(np.column_stack([(x - 0.5) * (1.3 - y), 1 - (1 - y) ** 2]) * size)
    return warped


def _rippled(sketch: Sketch, rng: Generator) -> Sketch:
    """As if seen under water. No correction is anything like this."""
    (low, _), size = bounds(sketch), size_of(sketch)
    strokes = [(_finer(stroke) - low) / size for stroke in sketch]
    return [stroke + 0.06 * np.sin(4 * np.pi * stroke[:, ::-1]) for stroke in strokes]


def _finer(stroke: Stroke) -> Stroke:
    places = np.linspace(0, len(stroke) - 1, 8 * len(stroke) - 7)
    return np.column_stack([np.interp(places, range(len(stroke)), axis) for axis in stroke.T])


QUIRKS: dict[str, Callable[[Sketch, Generator], Sketch]] = {
    "tilted": _tilted,
    "mirrored and hatched": _mirrored_and_hatched,
    "top-heavy": _top_heavy,
    "rippled": _rippled,
}


def with_quirk(quirk: str, drawings: Sequence[Drawing]) -> list[Drawing]:
    rng = np.random.default_rng(len(drawings))
    return [replace(each, sketch=QUIRKS[quirk](each.sketch, rng), times=None) for each in drawings]


class Family:
    """Guessers who wait for a third of the strokes, blurt a pet word, and have their own names.

    They name the card once three quarters are drawn. Half of the words they call by another noun.
    """

    PETS = ("potato", "snake", "house")

    def __init__(self, guesser: Guesser, deck: Sequence[str]) -> None:
        rng = np.random.default_rng(0)
        self._names = {word: word for word in deck}
        for word in deck[::2]:
            self._names[word] = str(rng.choice(guesser.vocabulary.words))
        self._pets = {word: str(rng.choice(self.PETS)) for word in deck}

    def guesses(self, drawing: Drawing) -> list[tuple[int, str]]:
        strokes = len(drawing.sketch)
        blurt, sure = strokes // 3 + 1, -(-3 * strokes // 4)
        early = [(blurt, self._pets[drawing.word])] if blurt < sure else []
        return [*early, (sure, self._names[drawing.word])]


def entries(
    drawings: Sequence[Drawing], *, family: Family | None = None, mistakes: Sequence[str] = ()
) -> list[Entry]:
    """Matches of these drawings. Given `mistakes`, some cards and guesses are swapped for them.

    Nothing marks those as doubtful, so none is set aside for review.
    """
    rng, made = np.random.default_rng(1), []

    def garbled(word: str, chance: float, choices: Sequence[str]) -> str:
        return str(rng.choice(choices)) if mistakes and rng.random() < chance else word

    cards = sorted({drawing.word for drawing in drawings})
    for number, drawing in enumerate(drawings):
        guesses = [
            Said(stroke=stroke, word=garbled(word, MISHEARD, mistakes), verdict=Verdict.WRONG)
            for stroke, word in (family.guesses(drawing) if family else ())
        ]
        line = Line(
            word=garbled(drawing.word, MISLABELLED, cards),
            drawing=[stroke.T.tolist() for stroke in drawing.sketch],
            guesses=guesses,
        )
        match = f"match {number // ROUNDS_A_MATCH}"
        made.append(Entry(id=f"round {number}", match=match, record=imagined(line)))
    return made
