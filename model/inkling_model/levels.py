"""How hard the robot is to play against."""

from enum import StrEnum


class Level(StrEnum):
    """How soon its guesses come, and how soon its pictures give themselves away."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
