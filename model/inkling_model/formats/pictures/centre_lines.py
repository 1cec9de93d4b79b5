"""Strokes that run along the middle of a mask's lines, and round its filled areas."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from inkling_model.formats.pictures.ink_mask import Mask
from inkling_model.sketch.strokes import Sketch, Stroke, travelled

MOST_BRANCHES = 3_000
THINNEST_AREA = 7  # pixels from its edge to its middle
TOLERANCE = 0.7  # pixels that a stroke may stray from the middle
# The bit of each neighbour, anticlockwise from the right.
NEIGHBOURS = np.array([[8, 4, 2], [16, 0, 1], [32, 64, 128]], np.uint8)


def centre_lines(mask: Mask) -> Sketch:
    """Longest first, in the mask's pixels. Raises `ValueError` if they are far too many."""
    if not mask.any():
        return []
    mask = np.pad(mask, 1)
    depth = ndimage.distance_transform_edt(mask)
    skeleton = _thinned(mask)
    pen = float(np.median(depth[skeleton]))  # half its width
    insides, _ = ndimage.label(depth > 2 * pen)
    if (areas := insides[depth > max(3 * pen, THINNEST_AREA)]).size:
        skeleton = _thinned(mask & ~np.isin(insides, areas))
    branches = _branches(skeleton)
    if len(branches) > MOST_BRANCHES:
        raise ValueError("it has too many lines for a drawing")
    reach = 2 * pen + 2
    lines = sorted(_joined(_without_stubs(branches, reach), reach), key=len, reverse=True)
    dots = np.argwhere(skeleton & (ndimage.correlate(skeleton.view(np.uint8), NEIGHBOURS) == 0))
    return [stroke - 1 for stroke in (*map(_smoothed, lines), *dots[:, None, ::-1].astype(float))]


def _thinned(mask: Mask) -> Mask:
    """Guo and Hall's thinning (1989), which peels opposite sides in turn and breaks no line."""
    x = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(bool)
    side, corner, next_side = x[:, ::2], x[:, 1::2], np.roll(x, -2, axis=1)[:, ::2]
    runs = (~side & (corner | next_side)).sum(axis=1)
    company = np.minimum((side | corner).sum(axis=1), (corner | next_side).sum(axis=1))
    spare = (runs == 1) & (company >= 2) & (company <= 3)
    peels = [spare & ~((x[:, k + 1] | x[:, k + 2] | ~x[:, k - 1]) & x[:, k]) for k in (0, 4)]

    pixels, count = mask.flatten(), -1
    steps = [(y - 1) * mask.shape[1] + x - 1 for y, x in np.argwhere(NEIGHBOURS)]
    while len(inked := np.flatnonzero(pixels)) != count:
        count = len(inked)
        for peel in peels:
            pixels[inked[peel[pixels[inked[:, None] + steps] @ NEIGHBOURS[NEIGHBOURS > 0]]]] = False
    return pixels.reshape(mask.shape)


def _branches(skeleton: Mask) -> list[Stroke]:
    """The runs of pixels between the skeleton's forks and ends."""
    y, x = np.nonzero(skeleton)
    links = []
    for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        linked = skeleton[y + dy, x + dx]
        if dx and dy:  # no short cut across a corner, which would make a triangle
            linked &= ~skeleton[y, x + dx] & ~skeleton[y + dy, x]
        links.append(np.column_stack([x, y, x + dx, y + dy])[linked].reshape(-1, 2, 2))
    merged = shapely.line_merge(shapely.multilinestrings(np.concatenate(links)))
    return [shapely.get_coordinates(line) for line in shapely.get_parts(merged) if line]


def _without_stubs(branches: list[Stroke], reach: float) -> list[Stroke]:
    """Thinning leaves a whisker at each bump, and a short bridge where two lines cross."""
    meeting = Counter(tuple(end) for branch in branches for end in branch[[0, -1]])
    return [
        branch
        for branch in branches
        if travelled(branch)[-1] > reach or max(meeting[tuple(end)] for end in branch[[0, -1]]) < 3
    ]


def _joined(branches: list[Stroke], reach: float) -> Iterator[Stroke]:
    """Where branches meet, the pen went on in the straightest way."""
    if not branches:
        return
    ways = [way for branch in branches for way in (branch, branch[::-1])]  # so ^ 1 turns one round
    starts = np.array([way[0] for way in ways])
    headings = np.array([way[: round(3 * reach)].mean(axis=0) for way in ways]) - starts
    headings /= np.linalg.norm(headings, axis=1, keepdims=True) + 1e-9
    near = KDTree(starts).query_pairs(reach)
    partner: dict[int, int] = {}
    for _, a, b in sorted((headings[a] @ headings[b], a, b) for a, b in near):
        if a not in partner and b not in partner and a != b ^ 1:
            partner[a], partner[b] = b, a
    drawn = set()
    for first in sorted(range(len(ways)), key=partner.__contains__):  # loose ends, then loops
        pieces, way = [], first
        while way >= 0 and way // 2 not in drawn:
            drawn.add(way // 2)
            pieces.append(ways[way])
            way = partner.get(way ^ 1, -1)
        if pieces:
            yield np.concatenate([*pieces, pieces[0][:1]] if way == first else pieces)


def _smoothed(line: Stroke) -> Stroke:
    smooth = ndimage.gaussian_filter1d(line, 1.5, axis=0, mode="nearest")
    smooth[[0, -1]] = line[[0, -1]]
    simple: Stroke = shapely.get_coordinates(shapely.LineString(smooth).simplify(TOLERANCE))
    return simple
