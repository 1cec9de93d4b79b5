"""What the second look hands to the first. It passes through the window, so it needs no torch."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Seen:
    vector: list[float]  # SigLIP 2's, for the page
    ink: float  # the length of the pen's path on that page
