"""Vectors for words as people type them, from the shipped ones or from a user's own file."""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from inkling_model.errors import InklingError
from inkling_model.formats.vector_files import read_vectors
from inkling_model.sketch.strokes import Floats
from inkling_model.words.forms import normal_form, words_of
from inkling_model.words.vectors import key, shipped_vectors, units


def look_up(words: Iterable[str], file: Path | None = None) -> dict[str, Floats]:
    """Unit vectors, less what they have in common, for those of the words that have one.

    A word is sought as it is, then in any case and spacing, then as the referee would put it.
    Failing those, a phrase gets the mean of its words.
    """
    parts = {word: words_of(word) for word in words}
    names = {name for word, its_parts in parts.items() for name in (word, *its_parts)}
    wanted = {form for name in names for form in (_squeezed(name), normal_form(name))}
    source = read_vectors(file, lambda w: _squeezed(w) in wanted) if file else shipped_vectors()
    # The commonest spelling comes first in a file, so it is the last to be written here.
    keys = list(source)[::-1]
    spellings = {form(each): each for form in (normal_form, _squeezed, str) for each in keys}

    def vector(name: str) -> Floats | None:
        forms = (key(name), _squeezed(name), normal_form(name))
        return next((source[spellings[form]] for form in forms if form in spellings), None)

    found = {}
    for word, its_parts in parts.items():
        pieces = [piece for piece in map(vector, its_parts) if piece is not None]
        if (whole := vector(word)) is not None:
            found[word] = whole
        elif pieces and len(pieces) == len(its_parts):
            found[word] = np.mean(pieces, axis=0)
    if len(found) < 2:
        raise InklingError(f"{file or 'Inkling'} has vectors for fewer than two of the words")
    rows = np.array(list(found.values()))
    return dict(zip(found, units(rows - rows.mean(axis=0)), strict=True))


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
