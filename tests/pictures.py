"""Simple pictures made from geometry, as strokes of (x, y) between 0 and 1."""

import itertools
import json
import math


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


def as_line(strokes, *, size=400, word=None, timed=False):
    """A line of Quick, Draw! ndjson. If `timed`, 30 ms a point and 400 ms between strokes."""
    drawing, clock = [], 0
    for stroke in strokes:
        lists = [[size * x for x, _ in stroke], [size * y for _, y in stroke]]
        times = [clock + 30 * point for point in range(len(stroke))]
        drawing.append([*lists, times] if timed else lists)
        clock = times[-1] + 400
    return json.dumps({"drawing": drawing} | ({"word": word} if word else {})) + "\n"
