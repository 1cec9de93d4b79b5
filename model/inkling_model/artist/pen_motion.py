"""From a sketch's few points to ink as a person makes it: curved, timed, and with pauses."""

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from inkling_model.rounds.events import Ink
from inkling_model.sketch.page import INK, NIB, PAGE_SIZE
from inkling_model.sketch.strokes import Sketch, Stroke, bounds

PAGE = np.array(PAGE_SIZE)
ROOM = np.array([760, 580])  # the most of the page that a picture fills
TICK = 20  # milliseconds between points
SHARPEST_CURVE = np.radians(80)
DEEPEST_CURVE = 13  # page units between a line and the arc it may stand for
HESITATION = 0.2  # the chance of stopping to think before a stroke

Milliseconds = np.typing.NDArray[np.float64]


def perform(sketch: Sketch, *, slowness: float, rng: np.random.Generator) -> list[Ink]:
    """Draw a sketch in the middle of the page. The first stroke begins at time 0."""
    low, high = bounds(sketch)
    scale = (ROOM / (high - low).clip(min=1e-6)).min()
    inks: list[Ink] = []
    for stroke in sketch:
        points = (stroke - (low + high) / 2) * scale + PAGE / 2
        start = inks[-1].ts[-1] + round(slowness * _pause(inks[-1], points, rng)) if inks else 0
        times, line = _trace(points, slowness=slowness * rng.uniform(0.85, 1.15))
        xs, ys = line.clip(NIB, PAGE - NIB).round(1).T.tolist()
        ts = (start + times.round().astype(int)).tolist()
        inks.append(Ink(t=start, xs=xs, ys=ys, ts=ts, colour=INK, width=NIB))
    return inks


def _pause(last: Ink, stroke: Stroke, rng: np.random.Generator) -> float:
    journey = float(np.linalg.norm(stroke[0] - (last.xs[-1], last.ys[-1])))
    thought = rng.uniform(400, 1000) if rng.random() < HESITATION else 0
    return rng.uniform(180, 320) + 0.7 * journey + thought


def _trace(points: Stroke, *, slowness: float) -> tuple[Milliseconds, Stroke]:
    """The pen sweeps through a bend and comes to rest at a corner, which keeps the corner sharp."""
    if len(points) == 1:
        return np.zeros(1), points
    hops = np.diff(points, axis=0) @ [1, 1j]
    lengths = np.abs(hops)
    # As with people, a line twice as long takes well under twice the time.
    times = np.append(0, np.cumsum(slowness * (TICK + 11 * lengths**0.6)))
    turns = np.abs(np.angle(hops[1:] * hops[:-1].conj()))
    depths = turns * np.minimum(lengths[1:], lengths[:-1]) / 8
    bends = (turns < SHARPEST_CURVE) & (depths < DEEPEST_CURVE)
    velocities = np.zeros_like(points)
    velocities[1:-1] = (points[2:] - points[:-2]) * (bends / (times[2:] - times[:-2]))[:, None]
    ticks = np.linspace(0, times[-1], 2 + int(times[-1] / TICK))
    return ticks, CubicHermiteSpline(times, points, velocities)(ticks)
