"""Simple pictures made from geometry, as strokes of (x, y) between 0 and 1."""

import itertools
import json
import math

import numpy as np


def line(*corners, every=0.03):
    points = [corners[0]]
    for (x0, y0), (x1, y1) in itertools.pairwise(corners):
        steps = max(round(math.dist((x0, y0), (x1, y1)) / every), 1)
        shares = [step / steps for step in range(1, steps + 1)]
        points += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
    return points


def polar(x, y, radius, degrees):
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y - radius * math.sin(angle)


def arc(x, y, radius, start=90, end=450):
    return [polar(x, y, radius, start + (end - start) * step / 28) for step in range(29)]


PICTURES = {
    "house": [
        line((0.15, 0.42), (0.15, 0.95), (0.85, 0.95), (0.85, 0.42), (0.15, 0.42)),
        line((0.12, 0.42), (0.5, 0.05), (0.88, 0.42)),
        line((0.42, 0.95), (0.42, 0.68), (0.58, 0.68), (0.58, 0.95)),
    ],
    "sun": [
        arc(0.5, 0.5, 0.22),
        *(line(polar(0.5, 0.5, 0.26, a), polar(0.5, 0.5, 0.47, a)) for a in range(90, -270, -45)),
    ],
    "ladder": [
        line((0.33, 0.02), (0.32, 0.98)),
        line((0.66, 0.02), (0.68, 0.98)),
        *(line((0.33, y), (0.67, y)) for y in (0.16, 0.33, 0.5, 0.67, 0.84)),
    ],
    "envelope": [
        line((0.05, 0.22), (0.05, 0.78), (0.95, 0.78), (0.95, 0.22), (0.05, 0.22)),
        line((0.05, 0.22), (0.5, 0.56), (0.95, 0.22)),
    ],
    "star": [line(*(polar(0.5, 0.53, 0.48, 234 - 144 * point) for point in range(6)))],
    "umbrella": [
        arc(0.5, 0.45, 0.42, 180, 0) + line((0.92, 0.45), (0.08, 0.45)),
        line((0.5, 0.45), (0.5, 0.86)) + arc(0.41, 0.86, 0.09, 0, -180),
    ],
}

# Things that the quick look was never trained on.
OTHER_PICTURES = {
    "ghost": [
        line((0.22, 0.9), (0.25, 0.33))
        + arc(0.5, 0.33, 0.25, 180, 0)
        + line((0.75, 0.33), (0.78, 0.9))
        + line(*((0.78 - 0.07 * n, 0.9 - 0.07 * (n % 2)) for n in range(9))),
        arc(0.42, 0.3, 0.035),
        arc(0.58, 0.3, 0.035),
        arc(0.5, 0.46, 0.05),
    ],
    "kite": [
        line((0.6, 0.02), (0.82, 0.24), (0.52, 0.62), (0.36, 0.18), (0.6, 0.02)),
        line((0.6, 0.02), (0.52, 0.62)),
        line((0.36, 0.18), (0.82, 0.24)),
        line((0.52, 0.62), (0.48, 0.74), (0.38, 0.8), (0.3, 0.88), (0.16, 0.97)),
        line((0.43, 0.69), (0.54, 0.78), (0.55, 0.71), (0.42, 0.76), (0.43, 0.69)),
        line((0.26, 0.83), (0.35, 0.94), (0.37, 0.87), (0.23, 0.89), (0.26, 0.83)),
    ],
    "rocket": [
        line((0.39, 0.75), (0.37, 0.4), (0.41, 0.2), (0.5, 0.02), (0.59, 0.2), (0.63, 0.4))
        + line((0.63, 0.4), (0.61, 0.75), (0.39, 0.75)),
        arc(0.5, 0.36, 0.06),
        line((0.38, 0.55), (0.25, 0.82), (0.39, 0.75)),
        line((0.62, 0.55), (0.75, 0.82), (0.61, 0.75)),
        line((0.42, 0.76), (0.43, 0.92), (0.47, 0.84), (0.5, 0.99), (0.54, 0.84), (0.57, 0.92))
        + line((0.57, 0.92), (0.58, 0.76)),
    ],
}


def sketch_of(strokes):
    return [400 * np.array(stroke) for stroke in strokes]


def as_line(strokes, *, size=400, word=None, timed=False):
    """A line of Quick, Draw! ndjson. If `timed`, 30 ms a point and 400 ms between strokes."""
    drawing, clock = [], 0
    for stroke in strokes:
        lists = [[size * x for x, _ in stroke], [size * y for _, y in stroke]]
        times = [clock + 30 * point for point in range(len(stroke))]
        drawing.append([*lists, times] if timed else lists)
        clock = times[-1] + 400
    return json.dumps({"drawing": drawing} | ({"word": word} if word else {})) + "\n"
