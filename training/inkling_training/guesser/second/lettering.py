"""Words written by a made-up hand, and the marks that a fair picture may hold."""

from functools import cache

import numpy as np
from HersheyFonts import HersheyFonts
from numpy.random import Generator

from inkling_model.sketch.strokes import Sketch, Stroke, bounds, size_of
from inkling_training.guesser.clumsy import clumsy

# Allen Hershey's single-line typefaces, of about 20 units a letter. The plain one is likeliest.
FONTS = ("futural", "futural", "futural", "cursive", "scripts", "futuram", "timesi")
MARKS = ("Zzz", "zzz", "ZZZ", "z Z z", "?", "?", "??", "!", "!!", "?!", "$", "+", "=", "x", "3")


def written(text: str, rng: Generator) -> Sketch:
    """In uneven letters, on one line or several."""
    font, mess, spacing = rng.choice(FONTS), rng.uniform(0.2, 1.3), rng.uniform(0.9, 1.35)
    across, down, letters = 0.0, 0.0, []
    longest = rng.choice([1000, 1000, 130])
    for letter in text:
        if across > longest or (letter == " " and rng.random() < 0.5):
            across, down = rng.normal(scale=8), down + 32
        strokes = _glyph(font, letter)
        warp = np.eye(2) * rng.lognormal(sigma=0.13 * mess) + rng.normal(0, 0.08 * mess, (2, 2))
        place = (across, down + rng.normal(scale=2 * mess))
        letters += [s @ warp + place + rng.normal(0, 0.35 * mess, s.shape) for s in strokes]
        across += spacing * (max((s[:, 0].max() for s in strokes), default=10) + 4)
    if rng.random() < 0.15:
        letters = list(clumsy(letters, rng))
    lean = np.diag([1, rng.uniform(0.8, 1.9)]) + rng.normal(scale=0.12, size=(2, 2))
    return [stroke @ lean for stroke in letters]


def cheating(word: str, picture: Sketch, rng: Generator) -> Sketch:
    """The word or its beginning, alone or as the label of a picture."""
    text = rng.choice([word.upper(), word.upper(), word.lower(), word.capitalize()])
    if rng.random() < 0.15:
        text = text[: rng.integers(3, 6)]
    letters = written(text, rng)
    return _beside(picture, letters, rng.uniform(0.5, 1.2), rng) if rng.random() < 0.4 else letters


def marked(picture: Sketch, rng: Generator) -> Sketch:
    """The picture with a "Zzz", a question mark or the like."""
    return _beside(picture, written(rng.choice(MARKS), rng), rng.uniform(0.2, 0.55), rng)


def _beside(picture: Sketch, letters: Sketch, share: float, rng: Generator) -> Sketch:
    """The letters above, below or across the picture, `share` of its size."""
    (low, high), (start, end) = bounds(picture), bounds(letters)
    scale = share * size_of(picture) / size_of(letters)
    height = (end - start)[1] * scale
    rows = [low[1] - 0.7 * height, high[1] + 0.7 * height, (low[1] + high[1]) / 2]
    centre = (low[0] + (high - low)[0] * rng.uniform(0.2, 1), rng.choice(rows, p=[0.45, 0.45, 0.1]))
    return [*picture, *((stroke - (start + end) / 2) * scale + centre for stroke in letters)]


@cache
def _glyph(font: str, letter: str) -> list[Stroke]:
    return [np.array(stroke, dtype=float) for stroke in _font(font).strokes_for_text(letter)]


@cache
def _font(name: str) -> HersheyFonts:
    font = HersheyFonts()
    font.load_default_font(name)
    return font
