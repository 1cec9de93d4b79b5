"""Which drawings the artist learns from: those drawn in one of the usual ways.

A small network that imitates everybody draws nobody's picture.
"""

from collections.abc import Iterator

import numpy as np
import shapely
import torch
from more_itertools import split_into
from scipy.cluster.hierarchy import fcluster, ward
from scipy.spatial.distance import cdist

from inkling_model.artist.network import MOST_POINTS, WAYS, Move
from inkling_model.sketch.simplify import EXTENT
from inkling_model.sketch.strokes import Floats, Sketch, points_along
from inkling_training.shards import Drawings, Numbers, starts_of

READ, USUAL = 2000, 640  # drawings of a word: looked at, and learnt from
FEWEST = 250  # a word with few drawings is not thinned below this
LENGTHS = (0.25, 0.9)  # quantiles of points: the shortest are unfinished, the longest scribbled
WAYPOINTS = 24
NEIGHBOURS = 5
TOLERANCES = (2.0, 4.0)  # of simplifying a small stroke and a large one

Examples = dict[str, torch.Tensor]
"""`points` and `moves` end to end, where each drawing `starts`, and the drawings' `ways`."""


def usual_examples(drawings: Drawings) -> Examples:
    """The most usual drawings of each word, sorted into ways of drawing it."""
    sketches: list[Sketch] = []
    ways: list[int] = []
    for label in np.flatnonzero(drawings.counts):
        numbers = drawings.firsts[label] + np.arange(min(drawings.counts[label], READ))
        chosen = _usual([drawings.sketch(number) for number in numbers])
        ways += (label * WAYS + _ways(chosen)).tolist()
        sketches += _coarsened(chosen)
    points, moves = zip(*map(_as_moves, sketches), strict=True)
    arrays = {
        "points": np.concatenate(points),
        "moves": np.concatenate(moves),
        "starts": starts_of([len(each) for each in moves]),
        "ways": np.array(ways),
    }
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def _usual(sketches: list[Sketch]) -> list[Sketch]:
    """Those of middling length whose pen goes much as some other people's does, likest first."""
    if len(sketches) <= FEWEST:
        return sketches
    lengths = np.array([sum(map(len, sketch)) for sketch in sketches])
    shortest, longest = np.quantile(lengths, LENGTHS)
    middling = [sketches[i] for i in np.flatnonzero((lengths >= shortest) & (lengths <= longest))]
    routes = _routes(middling)
    distances = cdist(routes, routes[:USUAL], "sqeuclidean")
    oddness = np.partition(distances, NEIGHBOURS, axis=1)[:, NEIGHBOURS]
    return [middling[place] for place in np.argsort(oddness)[:USUAL]]


def _routes(sketches: list[Sketch]) -> Floats:
    """Evenly spaced waypoints of each pen's whole journey, on the paper and above it."""
    shares = np.linspace(0, 1, WAYPOINTS)
    routes = [points_along(np.concatenate(sketch), shares).ravel() for sketch in sketches]
    return np.array(routes, dtype=np.float32)


def _ways(sketches: list[Sketch]) -> Numbers:
    """Sort one word's drawings into groups whose pens take like routes."""
    if len(sketches) <= WAYS:
        return np.zeros(len(sketches), dtype=np.int64)
    groups: Numbers = fcluster(ward(_routes(sketches)), WAYS, criterion="maxclust") - 1
    return groups


def _coarsened(sketches: list[Sketch]) -> Iterator[Sketch]:
    """Fewer points make shorter sequences, and smoothing puts the curves back."""
    strokes = [each.repeat(1 + (len(each) == 1), axis=0) for sketch in sketches for each in sketch]
    owners = np.repeat(np.arange(len(strokes)), [len(stroke) for stroke in strokes])
    lines = shapely.linestrings(np.concatenate(strokes), indices=owners)
    tolerances = np.clip(shapely.length(lines) / 50, *TOLERANCES)
    simple = shapely.simplify(lines, tolerances, preserve_topology=False)
    ends = shapely.get_num_coordinates(simple).cumsum()
    return split_into(np.split(shapely.get_coordinates(simple), ends[:-1]), map(len, sketches))


def _as_moves(sketch: Sketch) -> tuple[Floats, np.typing.NDArray[np.int8]]:
    """Centred in the square from -1 to 1. A drawing that is cut short does not end in a stop."""
    points = np.concatenate([*sketch, sketch[-1][-1:]])
    points = (2 * points - points.min(axis=0) - points.max(axis=0)) / EXTENT
    moves = np.full(len(points), Move.DRAW, dtype=np.int8)
    moves[starts_of([len(stroke) for stroke in sketch])] = Move.LIFT
    moves[-1] = Move.STOP
    return points[:MOST_POINTS].astype(np.float32), moves[:MOST_POINTS]
