"""What the artist can draw, and at which levels. Asking needs no torch."""

from enum import StrEnum
from pathlib import Path

from inkling_assets import FOLDER
from inkling_model.errors import InklingError
from inkling_model.headers import read_header

FORMAT = 1
WEIGHTS = FOLDER / "artist.safetensors"
DECK = FOLDER / "artist-deck.txt"


class Level(StrEnum):
    """How soon a picture gives itself away."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def deck() -> list[str]:
    """The words that the shipped artist draws well enough to be dealt."""
    return DECK.read_text("utf-8").splitlines()


def words_of(weights: Path = WEIGHTS) -> list[str]:
    """Every word that an artist was trained on."""
    words = read_header(weights, newest=FORMAT).get("draws")
    if not (isinstance(words, list) and words and all(isinstance(word, str) for word in words)):
        raise InklingError(f"{weights} is damaged, or is not an Inkling artist")
    return words
