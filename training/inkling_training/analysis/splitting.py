"""The paper's split: 60% to train on, 25% to tune on and 15% to report on."""

from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import map_reduce

from inkling_model.formats.round_files import fingerprint
from inkling_model.rounds.sequences import GuessSequence

SHARES = (0.60, 0.25, 0.15)


class Split(NamedTuple):
    train: list[GuessSequence]
    valid: list[GuessSequence]
    test: list[GuessSequence]


def split(sequences: Iterable[GuessSequence], *, seed: int = 0) -> Split:
    """Each category's sketches are dealt in those shares, and take all their sequences along.

    Hashes shuffle them, so the order of the input changes nothing.
    """
    by_sketch = map_reduce(sequences, lambda sequence: sequence.sketch_id)

    def place(sketch_id: str) -> tuple[str, str]:
        category = min(sequence.category for sequence in by_sketch[sketch_id])
        return fingerprint(seed, category), fingerprint(seed, sketch_id)

    parts, dealt = Split([], [], []), [0] * len(SHARES)
    for count, sketch_id in enumerate(sorted(by_sketch, key=place), start=1):
        owed = [share * count - had for share, had in zip(SHARES, dealt, strict=True)]
        side = owed.index(max(owed))
        parts[side].extend(by_sketch[sketch_id])
        dealt[side] += 1
    return parts
