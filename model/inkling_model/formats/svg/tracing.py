"""Following an SVG's shapes with a pen."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, tostring

import numpy as np
from svgelements import SVG, Color, Linear, Move, Shape

from inkling_model.formats.svg.painting import Colour, Painted, is_like, visible_lines
from inkling_model.sketch.strokes import Sketch, Stroke, bounds

STEPS = 32  # along a curve, of which only as many are kept as its bend needs
TOLERANCE = 0.0005  # how far a stroke may stray from its curve, as a share of the picture
SMALLEST = 200  # a smaller picture, such as an icon, is enlarged so that a marker can draw it
WHITE = (255, 255, 255)

_ALONG = np.linspace(0, 1, STEPS + 1)
_Pieces = list[Stroke]  # of one stroke: the ends of lines, and the steps along curves


def trace(root: Element) -> Sketch:
    """A stroke for each time the pen comes down. Raises `ValueError` with the cause."""
    try:
        with np.errstate(all="ignore"):
            page = SVG.parse(BytesIO(tostring(root)), reify=False, on_error="raise")
            shapes = [shape for shape in page.elements() if _is_painted(shape)]
            traced = [(shape, strokes) for shape in shapes if (strokes := list(_strokes(shape)))]
    except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        raise ValueError("one of its outlines, lengths or transforms is malformed") from error
    backdrop = traced.pop(0)[0] if traced and _is_backdrop(*traced[0], page=page) else None
    if not traced:
        raise ValueError("it has no lines or shapes; text and embedded images are not read")
    low, high = bounds([piece for _, strokes in traced for pieces in strokes for piece in pieces])
    if not np.all(np.abs([low, high]) < 1e12):
        raise ValueError("it has a coordinate that is out of range")
    tolerance = TOLERANCE * float((high - low).max())
    painted = [_painted(shape, strokes, tolerance) for shape, strokes in traced]
    sketch = visible_lines(painted, _paper(page, backdrop, painted))
    if not sketch:
        raise ValueError("all of its lines are rubbed out")
    low, high = bounds(sketch)
    size = float((high - low).max())
    origin, scale = (low, SMALLEST / size) if 1e-9 < size < SMALLEST else (0, 1)
    return [((stroke - origin) * scale).round(2) for stroke in sketch]


def _painted(shape: Shape, strokes: list[_Pieces], tolerance: float) -> Painted:
    paints: list[Color] = [shape.stroke if _is_stroked(shape) else None, shape.fill]
    faded = shape.values.get("opacity", "1").strip("0.%") != "1"
    return Painted(
        strokes=[np.concatenate([_thinned(p, tolerance) for p in pieces]) for pieces in strokes],
        line=_colour(paints[0]),
        width=float(np.nan_to_num(shape.implicit_stroke_width or 0, posinf=0)),
        fill=_colour(paints[1]),
        even_odd=shape.values.get("fill-rule") == "evenodd",
        opaque=not faded and all(paint.alpha > 230 for paint in filter(_colour, paints)),
    )


def _paper(page: SVG, backdrop: Shape | None, shapes: list[Painted]) -> Colour | None:
    """The colour behind the drawing, unless it is a pattern or a dark theme's unstated one."""
    stated = page.values.get("background-color") or page.values.get("background")
    if backdrop is not None:
        paper = None if "url" in backdrop.values.get("fill", "") else _colour(backdrop.fill)
    elif stated:
        paper = _colour(Color(stated)) if re.fullmatch(r"#[\da-fA-F]+|[a-z]+", stated) else None
    else:  # nobody begins by rubbing out, so a white first line is meant for a dark page
        paper = None if is_like(shapes[0].line, WHITE) else WHITE
    return paper if any(shape.shows_on(paper) for shape in shapes) else None


def _colour(paint: Color | None) -> Colour | None:
    return (paint.red, paint.green, paint.blue) if paint is not None and paint.alpha else None


def _is_painted(shape: object) -> bool:
    if not isinstance(shape, Shape) or shape.values.get("visibility") in ("hidden", "collapse"):
        return False
    return _is_stroked(shape) or bool(_colour(shape.fill))


def _is_stroked(shape: Shape) -> bool:
    return bool(_colour(shape.stroke)) and shape.stroke_width != 0


def _strokes(shape: Shape) -> Iterator[_Pieces]:
    m = shape.transform
    linear, shift = np.array([[m.a, m.b], [m.c, m.d]], float), np.array([m.e, m.f], float)
    strokes: list[_Pieces] = []
    pen = None
    for segment in shape.segments(transformed=False):
        end = (segment.end.x, segment.end.y)
        if isinstance(segment, Move) and end == pen:
            continue
        if isinstance(segment, Move):
            strokes.append([])
        points = [end] if isinstance(segment, Move | Linear) else segment.npoint(_ALONG)
        strokes[-1].append(np.asarray(points, float) @ linear + shift)
        pen = end
    # A move that leads nowhere draws nothing, unless it is all there is: a tap of the pen.
    return (pieces for pieces in strokes if len(pieces) > 1 or len(strokes) == 1)


def _is_backdrop(shape: Shape, strokes: list[_Pieces], *, page: SVG) -> bool:
    """Whether this is a box of colour, with no outline, that fills the page."""
    if _is_stroked(shape) or len(strokes) > 1 or sum(map(len, strokes[0])) > 6:
        return False
    low, high = bounds(strokes[0])
    corners = np.concatenate(strokes[0])
    is_box = np.all(np.isclose(corners, low) | np.isclose(corners, high))
    return bool(is_box and np.any(high - low >= 0.95 * np.array([page.width, page.height])))


def _thinned(piece: Stroke, tolerance: float) -> Stroke:
    """A curve's steps after its first, which the piece before it ended on."""
    if len(piece) == 1:
        return piece
    # A chord strays from its curve by an eighth of the second difference.
    stray, stride = np.abs(np.diff(piece, n=2, axis=0)).max() / 8, STEPS
    while stride > 1 and stray * stride**2 > tolerance:
        stride //= 2
    return piece[stride::stride]
