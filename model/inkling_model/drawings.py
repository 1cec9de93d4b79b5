"""Reading drawings from Quick, Draw! ndjson, plain or compressed."""

import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from xopen import xopen

from inkling_model.errors import InklingError
from inkling_model.sketch import Sketch

FORMAT = 1
MOST_CHARACTERS = 16_000_000  # in one line
MOST_STROKES = 2_000
MOST_POINTS = 200_000
MOST_LETTERS = 200  # in a word
MOST_MILLISECONDS = 3_600_000  # in a drawing that is replayed

LARGEST = 10**15  # coordinate or time

Word = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=MOST_LETTERS)]
_Parsed = TypeVar("_Parsed")
_Number = Annotated[float, msgspec.Meta(ge=-LARGEST, le=LARGEST)]
_Stroke = Annotated[list[list[_Number]], msgspec.Meta(min_length=2, max_length=3)]
Strokes = Annotated[list[_Stroke], msgspec.Meta(max_length=MOST_STROKES)]


class _BlindLine(msgspec.Struct, kw_only=True):
    drawing: Strokes
    version: int = FORMAT


class _LabelledLine(_BlindLine, kw_only=True):
    word: Word


@dataclass(frozen=True)
class Drawing:
    """A finished sketch, with the milliseconds of each point if the file gave them."""

    sketch: Sketch
    times: list[NDArray[np.float64]] | None = None
    word: str = ""


def read_drawings(path: Path, *, labelled: bool = False, timed: bool = False) -> Iterator[Drawing]:
    """One drawing for each line that is not blank. Its word is read only if `labelled`."""
    decoder = msgspec.json.Decoder(_LabelledLine if labelled else _BlindLine)
    return read_lines(path, lambda text: _drawing(decoder.decode(text), timed=timed))


def read_lines(path: Path, parse: Callable[[str], _Parsed]) -> Iterator[_Parsed]:
    """Each line that is not blank, parsed. A `ValueError` is reported with the line's number."""
    for number, text in enumerate(_lines(path), start=1):
        if text.isspace():
            continue
        try:
            if len(text) > MOST_CHARACTERS:
                raise ValueError(f"the line is longer than {MOST_CHARACTERS:,} characters")
            parsed = parse(text)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise InklingError(f"{path}, line {number}: {error}") from error
        yield parsed


def check_version(version: int) -> None:
    if version > FORMAT:
        raise ValueError("it was written by a newer Inkling; upgrade to read it")


def check_strokes(strokes: Strokes, *, timed: bool = False) -> None:
    for number, lists in enumerate(strokes, start=1):
        if not len(lists[0]) == len(lists[1]) == len(lists[-1]):
            raise ValueError(f"the lists of stroke {number} differ in length")
        if timed and lists[0] and len(lists) < 3:
            raise ValueError(f"stroke {number} has no times (a third list, in milliseconds)")
    if sum(len(lists[0]) for lists in strokes) > MOST_POINTS:
        raise ValueError(f"the drawing has more than {MOST_POINTS:,} points")


def _lines(path: Path) -> Iterator[str]:
    try:
        with io.TextIOWrapper(xopen(path, "rb", threads=0), encoding="utf-8-sig") as file:
            while text := file.readline(MOST_CHARACTERS + 1):
                yield text.lstrip("\ufeff") or "\n"  # joined files bring their own marks
    except UnicodeDecodeError as error:
        raise InklingError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InklingError(f"{path} cannot be read: {cause}") from error


def _drawing(line: _BlindLine, *, timed: bool) -> Drawing:
    check_version(line.version)
    check_strokes(line.drawing, timed=timed)
    strokes = [np.array(lists).T for lists in line.drawing if lists[0]]
    has_times = all(stroke.shape[1] == 3 for stroke in strokes)
    if timed and strokes and np.ptp(np.concatenate(strokes)[:, 2]) > MOST_MILLISECONDS:
        raise ValueError("the drawing takes more than an hour; are its times in milliseconds?")
    return Drawing(
        sketch=[stroke[:, :2] for stroke in strokes],
        times=[stroke[:, 2] for stroke in strokes] if has_times else None,
        word=line.word.strip() if isinstance(line, _LabelledLine) else "",
    )
