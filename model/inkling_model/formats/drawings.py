"""Reading drawings from Quick, Draw! ndjson and from SVGs, plain or compressed."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import opened
from inkling_model.formats.svg import is_svg, read_svg, word_for
from inkling_model.sketch.strokes import Sketch

FORMAT = 1
MOST_CHARACTERS = 16_000_000  # in one line
MOST_VALUES = 2_000_000  # in one line
MOST_STROKES = 2_000
MOST_POINTS = 200_000
MOST_LETTERS = 200  # in a word
MOST_MILLISECONDS = 3_600_000  # in a drawing that is replayed
TOO_DEEP = "its lists or objects are nested too deeply"

LARGEST = 10**15  # coordinate or time
PEN_DOWN, PEN_UP = 700, 300  # milliseconds a stroke, when an SVG is replayed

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
    picture: bool = False  # traced from a PNG or JPEG, so the order of its strokes is made up
    doubtful_word: bool = False  # the word is only a file's name, and not plainly a card


def holds_rounds(path: Path) -> bool:
    """Whether this is ndjson, whose lines may say more about a round than its drawing."""
    return not is_svg(path)


def read_drawings(path: Path, *, labelled: bool = False, timed: bool = False) -> Iterator[Drawing]:
    """An SVG's drawing, or one for each line of ndjson. Its word is read only if `labelled`."""
    if is_svg(path):
        return iter([_svg_drawing(path, labelled=labelled, timed=timed)])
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
            if text.count(",") > MOST_VALUES:
                raise ValueError(f"the line holds more than {MOST_VALUES:,} values")
            parsed = parse(text)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise InklingError(f"{path}, line {number}: {_cause(error, text)}") from error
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
    with opened(path) as content, io.TextIOWrapper(content, encoding="utf-8-sig") as file:
        while text := file.readline(MOST_CHARACTERS + 1):
            yield text.lstrip("\ufeff") or "\n"  # joined files bring their own marks


def _cause(error: Exception, text: str) -> str:
    if isinstance(error, RecursionError):
        return TOO_DEEP
    text = text.strip()
    if isinstance(error, msgspec.DecodeError) and not (text[:1] == "{" and text[-1:] == "}"):
        return f"{error}; each line must be one whole JSON object, from {{ to }}"
    return str(error)


def _svg_drawing(path: Path, *, labelled: bool, timed: bool) -> Drawing:
    sketch, title = read_svg(path)
    if len(sketch) > MOST_STROKES or sum(map(len, sketch)) > MOST_POINTS:
        raise InklingError(
            f"{path}: the drawing has more than {MOST_STROKES:,} strokes or {MOST_POINTS:,} points"
        )
    starts = (PEN_DOWN + PEN_UP) * np.arange(len(sketch))
    times = [t + np.linspace(0, PEN_DOWN, len(s)) for t, s in zip(starts, sketch, strict=True)]
    word = word_for(path, title)[:MOST_LETTERS] if labelled else ""
    return Drawing(sketch, times if timed else None, word)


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
