"""Reading WordGuess-160 as it was published: one JSON object, with a sequence under each key."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import opened, read_whole
from inkling_model.formats.drawings import MOST_LETTERS, TOO_DEEP, Word
from inkling_model.rounds.sequences import GuessSequence

BLANK = "BLANK"
MOST_STROKES = 2_000
MOST_MEGABYTES = 64
MOST_VALUES = 4_000_000
KEYED = re.compile(rb'[^{\[]*\{\s*"[^"]*"\s*:\s*\{')  # an object of objects
FIELD = re.compile(rb'"(file_sequence|no_of_strokes|sketch_category)"\s*:')


class _Step(Struct, array_like=True):
    stroke: Annotated[int, Meta(ge=1, le=MOST_STROKES)]
    guess: Annotated[str, Meta(max_length=MOST_LETTERS)] | None


class _Published(Struct):
    sketch_id: Annotated[int, Meta(ge=0, le=10**9)]
    sketch_category: Word
    sequence: Annotated[list[_Step], Meta(max_length=MOST_STROKES)]


def is_wordguess(path: Path) -> bool:
    """Told from its first bytes, since a file of rounds may be called .json too."""
    if not path.is_file():  # a pipe can be read only once
        return False
    with opened(path) as file:
        beginning = file.read(65_536)
    return bool(KEYED.match(beginning) and FIELD.search(beginning))


def read_wordguess(path: Path) -> Iterator[GuessSequence]:
    """The sequences, without their strokes, which are TU-Berlin's."""
    content = read_whole(path, megabytes=MOST_MEGABYTES)
    if content.count(b",") > MOST_VALUES:
        raise InklingError(f"{path} holds more than {MOST_VALUES:,} values")
    where = f"{path}"
    try:
        keyed = msgspec.json.decode(content.decode("utf-8-sig"), type=dict[str, msgspec.Raw])
        for key, text in keyed.items():
            where = f"{path}, sequence {key[:20]!r}"
            yield _sequence(msgspec.json.decode(text, type=_Published, strict=False))
    except UnicodeDecodeError as error:
        raise InklingError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise InklingError(f"{where}: {TOO_DEEP}") from error
    except (msgspec.DecodeError, ValueError) as error:
        raise InklingError(f"{where}: {error}") from error


def _sequence(published: _Published) -> GuessSequence:
    steps = sorted(published.sequence, key=lambda step: step.stroke)
    if [step.stroke for step in steps] != list(range(1, len(steps) + 1)):
        raise ValueError(f"its {len(steps)} steps are not numbered from 1 to {len(steps)}")
    guesses = ((step.guess or "").strip() for step in steps)
    return GuessSequence(
        category=published.sketch_category.strip(),
        guesses=tuple(None if guess in ("", BLANK) else guess for guess in guesses),
        sketch_id=str(published.sketch_id),
    )
