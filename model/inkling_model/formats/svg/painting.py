"""The lines that one sees once an SVG's shapes are painted over each other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np
import shapely

from inkling_model.formats.pictures.centre_lines import centre_lines
from inkling_model.sketch.strokes import Sketch, Stroke, bounds, size_of

PIXELS = 700  # across the picture, when a filled shape is thinned
MOST_PIXELS = 30_000_000  # for all such shapes together
WIDEST_PEN = 0.05  # as a share of the picture
ALIKE = 12  # levels of 255 by which a paint may differ from the paper, and not show

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Painted:
    """One shape. A paint that is missing is None."""

    strokes: Sketch
    line: Colour | None
    width: float
    fill: Colour | None
    even_odd: bool  # its fill rule
    opaque: bool

    @cached_property
    def inside(self) -> shapely.Geometry:
        rings = [shapely.Polygon(stroke) for stroke in self.strokes if len(stroke) > 3]
        areas = shapely.make_valid(rings, method="structure", keep_collapsed=False)
        return reduce(shapely.symmetric_difference, areas, shapely.Polygon())

    def painted_with(self, colour: Colour) -> shapely.Geometry:
        parts = [self.inside] if is_like(self.fill, colour) else []
        if is_like(self.line, colour):
            parts += [_line(stroke).buffer(self.width / 2) for stroke in self.strokes]
        return shapely.union_all(parts)

    def shows_on(self, paper: Colour | None) -> bool:
        return any(paint and not is_like(paint, paper) for paint in (self.line, self.fill))


def is_like(paint: Colour | None, other: Colour | None) -> bool:
    return bool(paint and other and np.abs(np.subtract(paint, other)).max() <= ALIKE)


def visible_lines(shapes: list[Painted], paper: Colour | None) -> Sketch:
    """Paint of the paper's colour rubs out what is under it, and shows only on a filled shape."""
    size = size_of(
        [stroke for shape in shapes if shape.shows_on(paper) for stroke in shape.strokes]
    )
    boxes = [np.ptp(np.concatenate(shape.strokes), axis=0) for shape in shapes if not shape.line]
    scale = min(PIXELS / size, (MOST_PIXELS / (sum(map(np.prod, boxes)) or 1e-9)) ** 0.5)
    lines = [replace(shape, strokes=_pen_lines(shape, size, scale)) for shape in shapes]
    if paper is None or not any(is_like(s.line, paper) or is_like(s.fill, paper) for s in shapes):
        return [stroke for shape in lines for stroke in shape.strokes]

    erasers = shapely.STRtree([s.painted_with(paper) if s.opaque else None for s in shapes])
    fills = shapely.STRtree([s.inside if s.fill and s.shows_on(paper) else None for s in shapes])
    sketch: list[Stroke] = []
    for at, shape in enumerate(lines):
        for stroke in shape.strokes:
            over = [erasers.geometries[k] for k in erasers.query(_line(stroke)) if k > at]
            under = [fills.geometries[k] for k in fills.query(_line(stroke)) if k < at]
            sketch += _left_of(
                stroke, over, None if shape.shows_on(paper) else under, size / PIXELS
            )
    return sketch


def _line(stroke: Stroke) -> shapely.LineString:
    return shapely.LineString([*stroke, stroke[-1]])  # a dot is a line too


def _dense(line: shapely.LineString, step: float) -> Stroke:
    points: Stroke = shapely.get_coordinates(line.segmentize(step) if line.length else line)
    return points


def _left_of(
    stroke: Stroke, over: list[shapely.Geometry], under: list[shapely.Geometry] | None, step: float
) -> Iterator[Stroke]:
    """The runs of a stroke that have none of `over` on them and, if given, some `under`."""
    points = _dense(_line(stroke), max(step, _line(stroke).length / 20_000))
    seen = np.full(len(points), under is None)
    for area in under or ():
        seen |= shapely.contains_xy(area, points)
    for area in over:
        seen &= ~shapely.contains_xy(area, points)
    if seen.all():
        yield stroke
        return
    for start, stop in np.flatnonzero(np.diff(seen, prepend=False, append=False)).reshape(-1, 2):
        if stop - start > 3:
            yield shapely.get_coordinates(_line(points[start:stop]).simplify(step / 10))


def _pen_lines(shape: Painted, size: float, scale: float) -> Sketch:
    """Many programs export a pen's line as the long, thin, filled shape that it leaves."""
    low, high = bounds(shape.strokes)
    if shape.line or not 2 < (high - low).max() * scale < 2 * PIXELS:
        return shape.strokes
    rings = [_line((np.vstack([ring, ring[0]]) - low) * scale) for ring in shape.strokes]
    length = sum(ring.length for ring in rings)
    if length > MOST_PIXELS / 100:
        return shape.strokes
    width, height = ((high - low) * scale).astype(int) + 2
    turns, edge = np.zeros((height, width), int), np.zeros((height, width), bool)
    for ring in rings:
        x, y = _dense(ring, 0.9).round().astype(int).T
        lower = np.arange(len(y) - 1) + (np.diff(y) > 0)  # end of each step
        np.add.at(turns, (y[lower], x[lower]), np.diff(y))
        edge[y, x] = True
    winding = turns.cumsum(axis=1)
    filled = (winding % 2 if shape.even_odd else winding) != 0
    thickness = 2 * filled.sum() / length
    if not 0 < thickness < min(WIDEST_PEN * size * scale, length / 12):
        return shape.strokes
    return [stroke / scale + low for stroke in centre_lines(filled | edge)] or shape.strokes
