"""What ships with Inkling: weights, word vectors, word lists, art and credits."""

from pathlib import Path

FOLDER = Path(__file__).parent
GUESSER = FOLDER / "guesser.safetensors"
FONT = FOLDER / "fonts" / "Quicksand-Bold.ttf"


def nouns() -> list[str]:
    """Things that can be drawn and are fit for a family: all that the robot can say."""
    return (FOLDER / "nouns.txt").read_text("utf-8").splitlines()
