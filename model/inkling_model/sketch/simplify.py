"""From raw pen input to the form of the training drawings, whatever the canvas or pointer."""

import numpy as np
import shapely

from inkling_model.sketch.strokes import Sketch, bounds

EXTENT = 255
TOLERANCE = 2.0  # Quick, Draw!'s own Ramer-Douglas-Peucker epsilon, at this extent
DOT = 0.03  # a stroke under this share of the sketch's size is a dot
STRAY = 0.6  # a dot further than this many picture sizes from the picture is a slip
MOST_STRAYS = 2  # more dots than this are drawn on purpose: rain, stars, sand


def simplify(sketch: Sketch) -> Sketch:
    """Move a sketch to the origin, scale it to 255 by its own box, and keep only its bends."""
    if not sketch:
        return []
    sketch = _without_stray_dots(sketch)
    low, high = bounds(sketch)
    points = (np.concatenate(sketch) - low) * (EXTENT / ((high - low).max() or 1.0))
    owner = np.repeat(np.arange(len(sketch)), [len(stroke) for stroke in sketch])
    # A line needs two points, so a stroke of one point says it twice.
    copies = np.where(np.bincount(owner)[owner] == 1, 2, 1)
    lines = shapely.linestrings(points.repeat(copies, axis=0), indices=owner.repeat(copies))
    simple = shapely.simplify(lines, TOLERANCE, preserve_topology=False)
    ends = shapely.get_num_coordinates(simple).cumsum().tolist()
    kept = shapely.get_coordinates(simple)
    return [kept[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _without_stray_dots(sketch: Sketch) -> Sketch:
    """One slip of the hand in a far corner would shrink the whole picture to a smudge."""
    points = np.concatenate(sketch)
    starts = np.cumsum([0, *(len(stroke) for stroke in sketch[:-1])])
    lows, highs = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    dot = (highs - lows).max(axis=1) <= DOT * (highs.max(axis=0) - lows.min(axis=0)).max()
    if dot.all() or not dot.any():
        return sketch
    low, high = lows[~dot].min(axis=0), highs[~dot].max(axis=0)
    stray = np.maximum(low - highs, lows - high).max(axis=1) > STRAY * (high - low).max()
    if stray.sum() > MOST_STRAYS:
        return sketch
    return [stroke for stroke, slip in zip(sketch, stray, strict=True) if not slip]
