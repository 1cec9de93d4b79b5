"""Telling a picture's ink from its paper, the shadows and ruled lines on it, and the table."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from inkling_model.sketch.strokes import Floats

Mask = NDArray[np.bool_]

WIDEST_LINE = 45  # pixels; anything wider is a filled area, a shadow or the table
RIM = 4  # pixels along the sheet's edge
FAINTEST = 0.06  # darkness runs from 0 for paper to 1 for black
DARKEST_RULING = 0.6
FEWEST_RULINGS = 5
TOUCHING = np.ones((3, 3))


def ink_mask(pixels: Floats) -> Mask:
    """The lines, and the outlines of wide filled areas, in rows of red, green and blue."""
    pixels = ndimage.gaussian_filter(_with_margin(pixels), (0.8, 0.8, 0))
    if _is_light_on_dark(pixels.mean(axis=2)):
        pixels = 1 - pixels
    unlined = ndimage.grey_closing(pixels, (WIDEST_LINE, WIDEST_LINE, 1), mode="nearest")
    paper = _without_hollows(unlined)
    # Shadow dims ink and paper alike, so darkness is a share of the light that falls there.
    light = np.maximum(paper.max(axis=2), 0.1)
    darkness = (unlined - pixels).max(axis=2) / light
    filled = (paper - unlined).max(axis=2) / light > 0.3
    sheet = _sheet(paper)
    if not sheet.any():
        return sheet
    darkness = np.where(sheet, darkness - np.median(darkness[sheet]), 0)
    grain = max(FAINTEST, 5 * float(np.median(np.abs(darkness[sheet]))))
    lines = _lines(_without_ruling(darkness, darkness > grain, sheet), grain)
    outlines = filled & ~ndimage.minimum_filter(filled, 7) & sheet
    # The sheet ends more sharply than a shadow does, even on a table of its own hue.
    even = ndimage.morphological_gradient(light, 5) < 0.2 * light
    return _without_clutter(lines | outlines, _round_the_middle(sheet & even))


def _with_margin(pixels: Floats) -> Floats:
    """A plain background is widened, so that ink which reaches the edge is not taken for table."""
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    colour = np.median(edge, axis=0)
    if np.mean(np.abs(edge - colour).max(axis=1) < 0.01) < 0.8:
        return pixels
    margins = ((6 * RIM, 6 * RIM), (6 * RIM, 6 * RIM), (0, 0))
    widened: Floats = np.pad(pixels - colour, margins) + colour
    return widened


def _is_light_on_dark(grey: Floats) -> bool:
    """A dark picture may be chalk on a board, or paper in a dim room: its thin marks tell which."""
    if np.median(grey) > 0.6:
        return False
    around = ndimage.median_filter(grey[::8, ::8], 9).repeat(8, axis=0).repeat(8, axis=1)
    above = grey - around[: grey.shape[0], : grey.shape[1]]
    light = np.minimum(above, ndimage.white_tophat(grey, WIDEST_LINE // 2))
    dark = np.minimum(-above, ndimage.black_tophat(grey, WIDEST_LINE // 2))
    lead = light[light > 2 * FAINTEST].sum() - dark[dark > FAINTEST].sum()
    return bool(lead > 100 * (grey[0, 0] - 0.5))  # a silhouette has none, so its corner decides


def _without_hollows(pixels: Floats) -> Floats:
    """Dark patches are raised to the paper round them. Shadows and the table reach the edge."""
    level = pixels.copy()
    level[1:-1, 1:-1] = 1
    for turns in range(8):  # the level drains towards each edge in turn, twice over
        rows, floors = np.rot90(level, turns), np.rot90(pixels, turns)
        for before, row, floor in zip(rows, rows[1:], floors[1:], strict=False):
            np.maximum(np.minimum(row, before), floor, out=row)
    return level


def _sheet(paper: Floats) -> Mask:
    """Where the background has the colour that it has in the middle, and is not far darker."""
    middle = np.median(paper[_middle(paper.shape)].reshape(-1, 3), axis=0) + 0.02
    share = (paper + 0.02) / middle
    alike = (share.min(axis=2) > 0.7 * share.max(axis=2)) & (share.max(axis=2) > 0.3)
    return _round_the_middle(alike)


def _round_the_middle(area: Mask) -> Mask:
    """The area less its rim, and less the parts that are then cut off from the middle."""
    parts, _ = ndimage.label(ndimage.minimum_filter(area, 2 * RIM + 1, mode="constant"))
    joined: Mask = (parts > 0) & np.isin(parts, parts[_middle(parts.shape)])
    return joined


def _middle(shape: tuple[int, ...]) -> tuple[slice, ...]:
    return tuple(slice(side // 4, side - side // 4) for side in shape[:2])


def _without_ruling(darkness: Floats, marked: Mask, sheet: Mask) -> Floats:
    """Rub out faint straight lines that cross the whole sheet, but not darker ink on them."""
    spots = np.random.default_rng(0).choice(np.argwhere(sheet), 30_000)
    peaks = ndimage.maximum_filter(darkness * marked, 3)[tuple(spots.T)]
    marks, reach = np.argwhere(marked), sum(sheet.shape)
    darkest = min(DARKEST_RULING, 0.8 * np.percentile(peaks, 99.8))
    rulings = []
    for angle in np.radians(np.arange(0, 180, 0.5)):
        across = np.array([np.cos(angle), np.sin(angle)])
        bands = ((spots @ across + reach) / 2).astype(int)  # each two pixels wide
        length, inked, total = (np.bincount(bands, of, reach) for of in (None, peaks > 0, peaks))
        level = total / np.maximum(inked, 1)
        ruled = (inked > 0.7 * length) & (length > 0.4 * length.max()) & (level < darkest)
        if ruled.any():
            rulings.append((across, ndimage.maximum_filter(level * ruled, 5)))
    if all(ndimage.label(level)[1] < FEWEST_RULINGS for _, level in rulings):
        return darkness
    ruling = np.zeros_like(darkness)
    under = (level[((marks @ across + reach) / 2).astype(int)] for across, level in rulings)
    ruling[marked] = reduce(np.maximum, under)
    return np.where(darkness > 1.25 * ruling, darkness, 0)


def _lines(darkness: Floats, grain: float) -> Mask:
    """The darker half of each line. A faint mark counts only as part of a firm one."""
    if darkness.max() <= grain:
        return np.zeros(darkness.shape, bool)
    ink = float(np.percentile(darkness[darkness > grain], 90))
    least = np.maximum(ndimage.maximum_filter(darkness, 7) / 2, max(grain, 0.15 * ink))
    marks, _ = ndimage.label(darkness > least, TOUCHING)
    firm: Mask = (marks > 0) & np.isin(marks, marks[darkness > min(0.6 * ink, 0.25)])
    return firm


def _without_clutter(ink: Mask, inside: Mask) -> Mask:
    """Drop specks, and what strays outside without reaching the middle: wood grain, a spiral."""
    marks, _ = ndimage.label(ink, TOUCHING)
    kept = np.bincount(marks.ravel()) >= 10
    kept[np.setdiff1d(marks[~inside], marks[_middle(ink.shape)])] = False
    clean: Mask = ink & kept[marks]
    return clean
