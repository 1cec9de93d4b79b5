"""Other ways the same picture might have been drawn: by another hand, in part, or at leisure."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from inkling_model.sketch.strokes import Sketch, Stroke, bounds, evenly, size_of, travelled
from inkling_training.guesser.clumsy import clumsy
from inkling_training.shards import Drawings, Numbers


def by_another_hand(sketch: Sketch, rng: Generator) -> Sketch:
    """A little tilted and stretched; sometimes mirrored, reordered, embellished or clumsy."""
    mirror, direction, order, leisure, shake = rng.random(5)
    if direction < 0.05:
        sketch = backwards(sketch)
    elif direction < 0.08:
        sketch = [stroke[::-1] if rng.random() < 0.5 else stroke for stroke in sketch]
    if order < 0.04:
        sketch = sketch[::-1]
    elif order < 0.12:
        sketch = retraced(sketch, rng)
    if leisure < 0.1:
        sketch = embellished(sketch, rng)
    if shake < 0.03:
        sketch = shaky(sketch, rng)
    elif shake < 0.17:
        sketch = clumsy(sketch, rng)
    warp = np.eye(2) + rng.normal(scale=0.05, size=(2, 2))
    if mirror < 0.08:
        warp[0] *= -1
    return [stroke @ warp for stroke in sketch]


def retraced(sketch: Sketch, rng: Generator) -> Sketch:
    """The same picture with none of its history: other pen-ups, order and directions.

    Traced drawings and some of the others all go through this, so that the look of a tracing says
    nothing of the word.
    """
    breaking, pieces = rng.uniform(0, 0.12), []
    for stroke in sketch:
        corners = np.flatnonzero(rng.random(max(len(stroke) - 2, 0)) < breaking) + 1
        pieces += [stroke[a : b + 1] for a, b in pairwise([0, *corners, len(stroke) - 1])]
    # People mostly begin with the large shapes, and draw downwards and to the right.
    lengths = np.array([travelled(piece)[-1] for piece in pieces])
    order = np.argsort(-lengths * rng.lognormal(sigma=rng.uniform(0, 2), size=len(pieces)))
    habit = rng.uniform(0.4, 1)
    return [
        piece if ((piece[-1] - piece[0]).sum() >= 0) == (rng.random() < habit) else piece[::-1]
        for piece in (pieces[number] for number in order)
    ]


def careful(drawings: Drawings, count: int, rng: Generator) -> tuple[list[Sketch], Numbers]:
    """Some traced drawings and their labels. There are few, so each is varied all the more."""
    members, sketches = drawings.sample(count, rng), []
    for member in members:
        warp = np.eye(2) + rng.normal(scale=0.07, size=(2, 2))
        warp[0] *= -1 if rng.random() < 0.4 else 1
        sketch = retraced([stroke @ warp for stroke in drawings.sketch(member)], rng)
        sketch = [sketch[0], *(stroke for stroke in sketch[1:] if rng.random() > 0.05)]
        sketches.append(clumsy(sketch, rng) if rng.random() < 0.3 else sketch)
    return sketches, drawings.labels(members)


def unfinished(sketch: Sketch, rng: Generator) -> Sketch:
    """The sketch at some earlier moment, at a pen-up or in the middle of a stroke."""
    strokes = int(np.ceil(len(sketch) * rng.uniform(0.15, 1)))
    if strokes == len(sketch) or rng.random() < 0.3:
        return [*sketch[: strokes - 1], cut(sketch[strokes - 1], rng.uniform(0.3, 1))]
    return sketch[:strokes]


def cut(stroke: Stroke, share: float) -> Stroke:
    """The first `share` of a stroke's points, ending between two of them."""
    whole, part = divmod(share * (len(stroke) - 1), 1)
    last = int(whole)
    tip = stroke[last] + part * (stroke[min(last + 1, len(stroke) - 1)] - stroke[last])
    return np.vstack([stroke[: last + 1], tip])


def backwards(sketch: Sketch) -> Sketch:
    """Each stroke drawn from its other end."""
    return [stroke[::-1] for stroke in sketch]


def shaky(sketch: Sketch, rng: Generator) -> Sketch:
    """With a tremor of 1% of the picture's size, every 4% of it along the line."""
    size = size_of(sketch)
    lines = (evenly(stroke, step=0.04 * size) for stroke in sketch)
    return [line + rng.normal(scale=0.01 * size, size=line.shape) for line in lines]


def embellished(sketch: Sketch, rng: Generator) -> Sketch:
    """With one to three of the things that people add when they have time to spare."""
    additions = (_ground, _shading, _arrow, _retracing, _details)
    chosen = rng.choice(len(additions), size=rng.integers(1, 4), replace=False)
    return [*sketch, *(stroke for number in chosen for stroke in additions[number](sketch, rng))]


def _within(sketch: Sketch, shares: Stroke) -> Stroke:
    """Points given as shares of the sketch's box, where (1, 1) is its bottom right."""
    low, high = bounds(sketch)
    size: Stroke = np.maximum(high - low, 0.3 * (high - low).max())
    return low + shares * size


def _ground(sketch: Sketch, rng: Generator) -> Sketch:
    across = np.linspace(-rng.uniform(0, 0.35), 1 + rng.uniform(0, 0.35), 6)
    return [_within(sketch, np.column_stack([across, rng.normal(1.01, 0.012, size=6)]))]


def _shading(sketch: Sketch, rng: Generator) -> Sketch:
    passes, size = rng.integers(5, 16), rng.uniform(0.15, 0.5, size=2)
    zigzag = np.column_stack([np.arange(passes) % 2, np.linspace(0, 1, passes)])
    zigzag = zigzag[:, rng.permutation(2)] + rng.normal(scale=0.06, size=(passes, 2))
    stroke = _within(sketch, rng.uniform(0.1, 0.9 - size) + zigzag * size)
    return [stroke] if rng.random() < 0.6 else [stroke[n : n + 2] for n in range(0, passes - 1, 2)]


def _arrow(sketch: Sketch, rng: Generator) -> Sketch:
    shaft_and_head = np.array([[0.95, 0.6, 0.7, 0.6, 0.7], [0, 0, 0.07, 0, -0.07]])
    turned = (shaft_and_head[0] + 1j * shaft_and_head[1]) * np.exp(2j * np.pi * rng.random())
    points = _within(sketch, 0.5 + np.column_stack([turned.real, turned.imag]))
    return [points[:2], points[2:]]


def _retracing(sketch: Sketch, rng: Generator) -> Sketch:
    slip = 0.012 * size_of(sketch)
    again = [sketch[number] for number in rng.integers(len(sketch), size=rng.integers(1, 4))]
    return [stroke + rng.normal(scale=slip, size=stroke.shape) for stroke in again]


def _details(sketch: Sketch, rng: Generator) -> Sketch:
    marks = rng.integers(2, 9)
    centres = rng.uniform(0.1, 0.9, size=(marks, 1, 2))
    return list(_within(sketch, centres + rng.normal(scale=0.025, size=(marks, 3, 2))))
