"""A drawing as a child might have made it: wobbly, ill-joined, out of proportion, coloured in."""

import numpy as np
from numpy.random import Generator

from inkling_model.sketch.strokes import Sketch, Stroke, bounds, evenly, size_of, travelled

STEP = 0.04  # of the picture's size, between the points of a line that is to bend


def clumsy(sketch: Sketch, rng: Generator) -> Sketch:
    """With each of a child's habits about half of the time."""
    for habit in (_misjoined, _overshot, _gappy, _coloured_in, _out_of_proportion, _wobbly):
        if rng.random() < 0.45:
            sketch = habit(sketch, rng)
    return sketch


def _misjoined(sketch: Sketch, rng: Generator) -> Sketch:
    """Each stroke is a little out of place, and the smaller ones are often too large."""
    size, moved = size_of(sketch), []
    for stroke in sketch:
        centre, smallness = stroke.mean(axis=0), 1 - np.ptp(stroke, axis=0).max() / size
        scale = np.exp(rng.normal(0.08, 0.18) * smallness)
        moved.append(centre + (stroke - centre) * scale + rng.normal(scale=0.018 * size, size=2))
    return moved


def _overshot(sketch: Sketch, rng: Generator) -> Sketch:
    """The pen runs on past the end of a line."""
    size, longer = size_of(sketch), []
    for stroke in sketch:
        way = stroke[-1] - stroke[max(len(stroke) - 2, 0)]
        run = min(0.1 * size, 0.3 * travelled(stroke)[-1]) * rng.random()
        longer.append(np.vstack([stroke, stroke[-1] + way * run / (np.hypot(*way) or 1)]))
    return longer


def _gappy(sketch: Sketch, rng: Generator) -> Sketch:
    """The pen is lifted in mid-line, and comes down a little further on."""
    size, pieces = size_of(sketch), []
    for stroke in sketch:
        line = evenly(stroke, step=STEP * size)
        lifts = np.flatnonzero(rng.random(max(len(line) - 4, 0)) < 0.05) + 2
        pieces += np.split(line, lifts)
    return pieces


def _coloured_in(sketch: Sketch, rng: Generator) -> Sketch:
    """One of the shapes is scribbled full, roughly within its outline."""
    size, stroke = size_of(sketch), sketch[int(rng.integers(len(sketch)))]
    turn = np.exp(1j * rng.uniform(0, np.pi))
    tilted = (stroke[:, 0] + 1j * stroke[:, 1]) * turn
    top, bottom = tilted.imag.min(), tilted.imag.max()
    if min(bottom - top, np.ptp(tilted.real)) < 0.07 * size:
        return sketch
    rows = np.linspace(top, bottom, 5 + int((bottom - top) / size * rng.uniform(10, 28)))[1:-1]
    ends = []  # of the rows, on alternate sides of the shape's convex hull
    for number, row in enumerate(rows):
        above, below = tilted[tilted.imag <= row, None], tilted[tilted.imag > row]
        crossings = (above + (below - above) * (row - above.imag) / (below - above).imag).real
        ends.append(crossings.min() if number % 2 else crossings.max())
    zigzag = (np.array(ends) + 1j * rows) / turn
    scribble = np.column_stack([zigzag.real, zigzag.imag])
    return [*sketch, scribble + rng.normal(scale=0.015 * size, size=scribble.shape)]


def _out_of_proportion(sketch: Sketch, rng: Generator) -> Sketch:
    """One side or end takes more than its share of the room, and the whole thing leans."""
    (low, high), size = bounds(sketch), size_of(sketch)
    lean, crowd = np.eye(2) + rng.normal(scale=0.11, size=(2, 2)), rng.normal(0, 0.2, size=(2, 2))

    def bent(stroke: Stroke) -> Stroke:
        points = (evenly(stroke, step=STEP * size) - (low + high) / 2) / size
        moved: Stroke = points @ lean + points * (points @ crowd) * 1.5
        return moved * size

    return [bent(stroke) for stroke in sketch]


def _wobbly(sketch: Sketch, rng: Generator) -> Sketch:
    """The line wanders from side to side of where it was meant to go."""
    size, reach, wandering = size_of(sketch), rng.uniform(0.01, 0.03), []
    for stroke in sketch:
        line = evenly(stroke, step=STEP * size)
        noise = rng.normal(scale=reach * size, size=(len(line) + 3, 2))
        wandering.append(line + (noise[:-3] + noise[1:-2] + noise[2:-1] + noise[3:]) / 4)
    return wandering
