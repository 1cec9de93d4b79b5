"""Sketches as plain grey pictures, which say nothing of how they were drawn."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import cdist

from inkling_model.sketch.strokes import Floats, Sketch, bounds

SIZE = 32
FINER = 3  # lines are drawn this much larger and then shrunk, to soften their edges
BLUR = 0.8  # pixels, so that a line counts as like one just beside it


def plain(sketches: Sequence[Sketch]) -> Floats:
    """Pictures of shape (sketch, row, column), each fitted to its own box. Full ink is 1."""
    side = SIZE * FINER
    strip = Image.new("L", (side, side * len(sketches)))  # one under another, to shrink at once
    pen = ImageDraw.Draw(strip)
    for number, sketch in enumerate(sketches):
        low, high = bounds(sketch)
        scale = (side - 2 * FINER) / ((high - low).max() or 1)
        shift = (side / 2, side / 2 + side * number) - scale * (low + high) / 2
        for stroke in sketch:
            line = (stroke * scale + shift).ravel().tolist()
            pen.line(line + line[-2:], fill=255)
    ink = np.asarray(strip.reduce(FINER), dtype=np.float32) * (FINER / 255)
    return ink.clip(max=1).reshape(-1, SIZE, SIZE)


def distances(sketches: Sequence[Sketch], others: Sequence[Sketch]) -> Floats:
    """From each sketch to each other: 0 for the same picture, and 1 where no ink is shared."""
    return np.asarray(cdist(_blurred(sketches), _blurred(others), "cosine"), dtype=np.float32)


def _blurred(sketches: Sequence[Sketch]) -> Floats:
    rows: Floats = gaussian_filter(plain(sketches), BLUR, axes=(1, 2)).reshape(len(sketches), -1)
    return rows
