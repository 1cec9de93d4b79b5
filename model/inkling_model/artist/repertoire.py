"""What the artist can draw, and at which levels. Asking needs no torch."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from inkling_assets import FOLDER
from inkling_model.errors import InklingError
from inkling_model.formats.headers import read_header
from inkling_model.words.forms import LONGEST, normal_form
from inkling_model.words.referee import Verdict, judge
from inkling_model.words.vectors import vectors_of

FORMAT = 1
WEIGHTS = FOLDER / "artist.safetensors"
DECK = FOLDER / "artist-deck.txt"
SUGGESTIONS = 3


def deck() -> list[str]:
    """The words that the shipped artist draws well enough to be dealt."""
    return DECK.read_text("utf-8").splitlines()


def words_of(weights: Path = WEIGHTS) -> list[str]:
    """Every word that an artist was trained on."""
    words = read_header(weights, newest=FORMAT).get("draws")
    if not (isinstance(words, list) and words and all(isinstance(word, str) for word in words)):
        raise InklingError(f"{weights} is damaged, or is not an Inkling artist")
    return words


def drawable(text: str, words: Sequence[str]) -> str:
    """The one of `words` that is meant, whatever its case, number or article."""
    if text in words:
        return text
    text = text[:LONGEST]
    form = normal_form(text)
    for word in words:
        if normal_form(word) == form:
            return word
    nearest = ", ".join(_nearest(text, words))
    raise InklingError(f"the robot cannot draw {text!r}; the nearest it can draw: {nearest}")


def _nearest(text: str, words: Sequence[str]) -> list[str]:
    """What the referee would accept, then near spellings and meanings, then any like spelling."""
    accepted = [word for word in words if judge(text, word) == Verdict.CORRECT]
    likeness = vectors_of(words) @ vectors_of([text.strip()])[0]
    meant = [words[place] for place in (-likeness).argsort()] if likeness.any() else []
    spelt = get_close_matches(text.lower(), words, SUGGESTIONS, cutoff=0.8 if meant else 0)
    return list(dict.fromkeys([*accepted, *spelt, *meant]))[:SUGGESTIONS]
