"""The pictures that the second look is fitted on. The same data gives the same pictures."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from more_itertools import map_reduce
from numpy.random import Generator

from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_model.sketch.strokes import Sketch
from inkling_model.words.entries import entries
from inkling_training.guesser.augment import unfinished
from inkling_training.guesser.clumsy import clumsy
from inkling_training.guesser.second.lettering import cheating, marked
from inkling_training.guesser.speed import scribble


@dataclass(frozen=True)
class Sources:
    """The folders of Quick, Draw! and of the traced TU-Berlin sketches."""

    quickdraw: Path
    traced: Path

    def careful(self, part: str, each: int) -> list[Drawing]:
        return _first_of_each_word(self.traced / f"{part}.ndjson.bz2", each)

    def hurried(self, part: str, each: int) -> list[Drawing]:
        files = sorted(self.quickdraw.glob("train/*")) if part == "train" else []
        heads = [d for file in files for d in islice(read_drawings(file, labelled=True), each)]
        return heads or _first_of_each_word(self.quickdraw / f"{part}.ndjson.bz2", each)


def by_children(drawings: list[Drawing], *, every: int) -> list[Drawing]:
    """One in `every` is redrawn clumsily."""
    return [
        Drawing(d.sketch if number % every else clumsy(d.sketch, rng), word=d.word)
        for number, (d, rng) in enumerate(_seeded(drawings, 1))
    ]


def cut_short(drawings: list[Drawing]) -> list[Drawing]:
    return [Drawing(unfinished(d.sketch, rng), word=d.word) for d, rng in _seeded(drawings, 2)]


def with_lettering(drawings: list[Drawing]) -> list[Sketch]:
    words = [entry.name for entry in entries() if entry.tier < 3 and entry.name.isascii()]
    return [cheating(rng.choice(words), d.sketch, rng) for d, rng in _seeded(drawings, 3)]


def with_marks(drawings: list[Drawing]) -> list[Sketch]:
    return [marked(d.sketch, rng) for d, rng in _seeded(drawings, 4)]


def scribbles(count: int) -> list[Sketch]:
    rng = np.random.default_rng(5)
    return [scribble(int(rng.integers(1, 12)), rng) for _ in range(count)]


def _seeded(drawings: list[Drawing], seed: int) -> Iterator[tuple[Drawing, Generator]]:
    return ((d, np.random.default_rng([seed, number])) for number, d in enumerate(drawings))


def _first_of_each_word(file: Path, each: int) -> list[Drawing]:
    """Every word's first drawing, then every word's second, so that more only adds to the end."""
    by_word = map_reduce(read_drawings(file, labelled=True), lambda drawing: drawing.word)
    return [some[turn] for turn in range(each) for some in by_word.values() if turn < len(some)]
