"""Strokes and sketches: where the pen went, with no colour, width or time."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

Stroke = NDArray[np.float64]
"""One row of (x, y) for each point, in any unit, with y growing downwards. Never empty."""

Sketch = Sequence[Stroke]
"""The strokes so far, in the order they were drawn."""


def bounds(sketch: Sketch) -> tuple[Stroke, Stroke]:
    """The top left and bottom right corners of the ink."""
    points = np.concatenate(sketch)
    return points.min(axis=0), points.max(axis=0)


def prefixes(sketch: Sketch) -> Iterator[Sketch]:
    """The sketch as it stood after each stroke."""
    return (sketch[:count] for count in range(1, len(sketch) + 1))
