"""Strokes and sketches: where the pen went, with no colour, width or time."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

if TYPE_CHECKING:
    from inkling_model.rounds.events import Ink

Floats = NDArray[np.float32]

Stroke = NDArray[np.float64]
"""One row of (x, y) for each point, in any unit, with y growing downwards. Never empty."""

Sketch = Sequence[Stroke]
"""The strokes so far, in the order they were drawn."""


def stroke_of(ink: "Ink") -> Stroke:
    return np.array([ink.xs, ink.ys], dtype=np.float64).T


def sketch_of(inks: Sequence["Ink"], *, until: float = np.inf) -> Sketch:
    """The picture as it stood at that time."""
    return [stroke_of(ink)[: bisect_right(ink.ts, until) or None] for ink in inks if ink.t <= until]


def bounds(sketch: Sketch) -> tuple[Stroke, Stroke]:
    """The top left and bottom right corners of the ink."""
    points = np.concatenate(sketch)
    return points.min(axis=0), points.max(axis=0)


def size_of(sketch: Sketch) -> float:
    """The longer side of its box. A lone dot has a size of 1, so that one can divide by it."""
    low, high = bounds(sketch)
    return float((high - low).max()) or 1.0


def travelled(stroke: Stroke) -> NDArray[np.float64]:
    """How far along the stroke each of its points is."""
    distances: NDArray[np.float64] = np.hypot(*np.diff(stroke, axis=0, prepend=stroke[:1]).T)
    return distances.cumsum()


def length_of(sketch: Sketch) -> float:
    """How far the pen went on the paper."""
    hops = np.hypot(*np.diff(np.concatenate(sketch), axis=0).T)
    lifts = np.cumsum([len(stroke) for stroke in sketch[:-1]], dtype=int) - 1
    return float(np.delete(hops, lifts).sum())


def points_along(stroke: Stroke, shares: ArrayLike) -> Stroke:
    """Where the pen was at these shares of the stroke's length."""
    along = travelled(stroke)
    places = np.asarray(shares) * along[-1]
    return np.column_stack([np.interp(places, along, axis) for axis in stroke.T])


def evenly(stroke: Stroke, *, step: float) -> Stroke:
    """The same line, with its points equally spaced and at most `step` apart."""
    return points_along(stroke, np.linspace(0, 1, 2 + int(travelled(stroke)[-1] / step)))


def prefixes(sketch: Sketch) -> Iterator[Sketch]:
    """The sketch as it stood after each stroke."""
    return (sketch[:count] for count in range(1, len(sketch) + 1))
