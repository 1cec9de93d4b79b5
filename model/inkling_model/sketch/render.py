"""Sketches as small pictures whose channels also say how they were drawn.

Eight channels hold the ink, split by the direction of the pen. The other four hold how late the
ink came, where strokes start, where they end, and how sharply they turn.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from inkling_model.sketch.strokes import Floats, Sketch, Stroke

SIZE = 32
DIRECTIONS = 8
LATENESS, STARTS, ENDS, TURNS = range(DIRECTIONS, DIRECTIONS + 4)
CHANNELS = DIRECTIONS + 4
MARGIN = 1.0  # pixels
STEP = 0.9  # pixels of ink between samples
MOST_INK = 2.0  # scribbling over a spot again adds nothing past this

Indices = NDArray[np.intp]
Values = NDArray[np.float64]
Layer = tuple[Indices | int, Values | float]  # a channel and an amount, for all points or for each


def render(sketches: Sequence[Sketch]) -> Floats:
    """Pictures of shape (sketch, row, column, channel), each fitted to its own bounding box."""
    pictures = np.zeros((len(sketches), SIZE, SIZE, CHANNELS), dtype=np.float32)
    strokes = [stroke for sketch in sketches for stroke in sketch]
    if not strokes:
        return pictures
    sketch_of_stroke = np.repeat(np.arange(len(sketches)), [len(sketch) for sketch in sketches])
    stroke_of_point = np.repeat(np.arange(len(strokes)), [len(stroke) for stroke in strokes])
    points = _fit(np.concatenate(strokes), sketch_of_stroke[stroke_of_point])
    points, stroke_of_point = _resample(points, stroke_of_point)
    owner = sketch_of_stroke[stroke_of_point]

    first, last = _runs(stroke_of_point)
    moves = np.diff(points, append=points[-1])
    moves[last] = 0
    ink, middles = np.abs(moves), points + moves / 2
    heading = np.angle(moves) * (DIRECTIONS / (2 * np.pi))
    below = np.floor(heading).astype(np.intp)
    share = heading - below
    turns = np.abs(np.angle(moves * np.roll(moves, 1).conj()))
    turns[first] = turns[last] = 0
    begun, done = _runs(owner)
    lateness = (np.arange(len(owner)) - _spread(begun, begun, done)) / _spread(
        done - begun + 1, begun, done
    )

    along: list[Layer] = [
        (below % DIRECTIONS, ink * (1 - share)),
        ((below + 1) % DIRECTIONS, ink * share),
        (LATENESS, ink * lateness),
    ]
    _splat(pictures, owner, middles, along)
    _splat(pictures, owner, points, [(TURNS, turns)])
    _splat(pictures, owner[first], points[first], [(STARTS, 2.0)])
    _splat(pictures, owner[last], points[last], [(ENDS, 2.0)])
    return np.minimum(pictures, MOST_INK, out=pictures)


def _runs(labels: Indices) -> tuple[Indices, Indices]:
    """The first and the last index of each run of equal labels."""
    first = np.flatnonzero(np.diff(labels, prepend=-1))
    return first, np.append(first[1:], len(labels)) - 1


def _spread(values: NDArray[np.generic], first: Indices, last: Indices) -> Values:
    """Each run's value, once for each of its members."""
    return np.repeat(values, last - first + 1, axis=0)


def _fit(points: Stroke, owner: Indices) -> NDArray[np.complex128]:
    """Centre each sketch in the picture and fill it. Points become x + iy, in pixels."""
    first, last = _runs(owner)
    low, high = np.minimum.reduceat(points, first), np.maximum.reduceat(points, first)
    extent = (high - low).max(axis=1, keepdims=True)
    scale = (SIZE - 1 - 2 * MARGIN) / np.where(extent > 0, extent, 1)
    centred = points - _spread((low + high) / 2, first, last)
    fitted = centred * _spread(scale, first, last) + (SIZE - 1) / 2
    return fitted[:, 0] + 1j * fitted[:, 1]


def _resample(
    points: NDArray[np.complex128], stroke_of_point: Indices
) -> tuple[NDArray[np.complex128], Indices]:
    """Evenly spaced points along each stroke, both ends included."""
    first, last = _runs(stroke_of_point)
    hops = np.abs(np.diff(points, prepend=points[0]))
    hops[first] = 1  # any gap will do, so long as strokes do not touch
    travelled = hops.cumsum()
    lengths = travelled[last] - travelled[first]
    # The allowance keeps a length of exactly so many steps from depending on rounding.
    steps = np.maximum(np.ceil(lengths / STEP - 1e-6), 1).astype(np.intp)
    stroke = np.repeat(np.arange(len(steps)), steps + 1)
    count = np.arange(len(stroke)) - (np.cumsum(steps + 1) - steps - 1)[stroke]
    places = travelled[first][stroke] + count * (lengths / steps)[stroke]
    return np.interp(places, travelled, points), stroke


def _splat(
    pictures: Floats,
    owner: Indices,
    points: NDArray[np.complex128],
    layers: Sequence[Layer],
) -> None:
    """Share each layer's amounts among the four pixels round their points."""
    column, row = points.real.astype(np.intp), points.imag.astype(np.intp)
    across, down = points.real - column, points.imag - row
    corners = np.array([[0], [1], [SIZE], [SIZE + 1]])
    cells = ((owner * SIZE + row) * SIZE + column + corners) * CHANNELS
    shares = np.array(
        [(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down]
    )
    for channel, amount in layers:
        amounts = (shares * amount).astype(np.float32)
        np.add.at(pictures.reshape(-1), (cells + channel).ravel(), amounts.ravel())
