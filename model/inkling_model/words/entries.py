"""The vocabulary: everything that the robot can name without being taught or given a deck."""

from dataclasses import dataclass
from functools import cache

from inkling_assets import FOLDER


@dataclass(frozen=True)
class Entry:
    name: str  # what the robot says
    kind: str  # thing, person, place or action
    tier: int  # 1 for a staple that anyone would draw, 2 for ordinary, 3 for uncommon
    other_names: tuple[str, ...]  # of the very same thing


@cache
def entries() -> tuple[Entry, ...]:
    """Every entry, sorted by name."""
    _header, *lines = (FOLDER / "vocabulary.tsv").read_text("utf-8").splitlines()
    return tuple(
        Entry(name, kind, int(tier), tuple(others.split(", ")) if others else ())
        for name, kind, tier, others in (line.split("\t") for line in lines)
    )
