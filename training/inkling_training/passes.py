"""The order in which training meets the drawings, worked out a batch at a time and never stored."""

import math
from itertools import count

import numpy as np

from inkling_training.shards import Drawings, Numbers, starts_of

MOST_REPEATS = 4  # of a rare word's drawings in one pass; more would be learned by heart
GOLDEN = (5**0.5 - 1) / 2
WOBBLE = 1e-5  # enough to give each pass other batches, and too little to spoil the spread


class Passes:
    """Endless passes over all the drawings, in which rare words' drawings come several times.

    Each pass walks round the list in strides of about the golden ratio of its length. That meets
    every drawing once, and spreads any stretch of the walk evenly over the words.
    """

    def __init__(self, drawings: Drawings, *, seed: int) -> None:
        self._counts, self._firsts, self._seed = drawings.counts, drawings.firsts, seed
        usual = np.median(self._counts)
        repeats = (usual / self._counts.clip(min=1)).astype(int).clip(1, MOST_REPEATS)
        self.frequencies = self._counts * repeats
        self._starts = starts_of(self.frequencies)

    def between(self, start: int, stop: int) -> Numbers:
        """The numbers of the drawings that come at these places in the order."""
        length = int(self._starts[-1])
        laps = range(start // length, (stop - 1) // length + 1)
        walks = {lap: self._walk(lap, length) for lap in laps}
        places = []
        for step in range(start, stop):
            origin, stride = walks[step // length]
            places.append((origin + step * stride) % length)
        labels = self._starts.searchsorted(places, side="right") - 1
        within = (places - self._starts[labels]) % self._counts[labels]
        numbers: Numbers = self._firsts[labels] + within
        return numbers

    def _walk(self, lap: int, length: int) -> tuple[int, int]:
        rng = np.random.default_rng([self._seed, 0, lap])
        near = int(length * (GOLDEN + rng.uniform(-WOBBLE, WOBBLE)))
        stride = next(each for each in count(near) if math.gcd(each, length) == 1)
        return int(rng.integers(length)), stride
