"""What ships with Inkling: weights, word vectors, word lists, art and credits."""

from pathlib import Path

FOLDER = Path(__file__).parent
GUESSER = FOLDER / "guesser.safetensors"
