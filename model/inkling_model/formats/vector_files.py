"""Reading a user's own word vectors: word2vec's text or binary format, or GloVe's."""

import io
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import numpy as np
from gensim.models import KeyedVectors

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import COMPRESSED, opened

MOST_WORDS = 5_000_000
MOST_DIMENSIONS = 4_096
MOST_NUMBERS = 1_000_000_000  # in a binary file, which is read whole
LONGEST_LINE = 200_000  # characters

SIZES = re.compile(r"\s*(\d{1,12})[ \t]+(\d{1,12})\s*")  # word2vec's first line
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
OTHER_FORMATS = {
    b"PK\3\4": "a zip archive; unpack it, and name one of its files",
    b"\x80": "a pickle; write it out with gensim's save_word2vec_format",
    b"\xba\x16\x4f\x2f": "a fastText model; name its .vec file",
    b"\xff\xfe": "not UTF-8 text; save it as UTF-8",
    b"\xfe\xff": "not UTF-8 text; save it as UTF-8",
}


def read_vectors(path: Path, wanted: Callable[[str], bool]) -> KeyedVectors:
    """The vectors of the wanted words, in the file's order. Its content tells its format."""
    if not path.is_file():
        raise InklingError(f"{path} must be a file, since its beginning is read twice")
    with opened(path) as file:
        beginning = file.read(LONGEST_LINE)
    for mark, kind in OTHER_FORMATS.items():
        if beginning.startswith(mark):
            raise InklingError(f"{path} is {kind}")
    first, _, rest = beginning.partition(b"\n")
    sizes = SIZES.fullmatch(first.decode("latin-1"))
    try:
        with opened(path) as file:
            if sizes and re.search(rb"[\0-\x08\x0e-\x19]", rest):  # no text holds these
                vectors = _binary(path, int(sizes[1]), int(sizes[2]), wanted)
            else:
                vectors = _text(file, wanted)
    except ValueError as error:
        raise InklingError(f"{path}: {error}") from error
    for word in vectors.index_to_key:
        if not np.isfinite(vectors[word]).all():
            raise InklingError(f"{path}: the vector of {word[:50]!r} is not all numbers")
    return vectors


def _binary(path: Path, words: int, width: int, wanted: Callable[[str], bool]) -> KeyedVectors:
    _check_sizes(words, width)
    if words * width > MOST_NUMBERS:
        raise ValueError(f"it holds more than {MOST_NUMBERS:,} numbers, the limit in binary")
    with path.open("rb") as raw:  # gensim unpacks a file by its name
        if bool(SIZES.fullmatch(raw.readline(99).decode("latin-1"))) == (path.suffix in COMPRESSED):
            raise ValueError("its name must end in .gz, .bz2 or .xz exactly if it is compressed")
    try:  # word2vec's own tool cuts long words in the middle of a letter
        whole = KeyedVectors.load_word2vec_format(
            path.absolute(), binary=True, unicode_errors="replace"
        )
    except EOFError as error:
        raise ValueError(f"it ends before the {words:,} words that it announces") from error
    return whole.vectors_for_all(filter(wanted, filter(None, whole.index_to_key)))


def _text(file: BinaryIO, wanted: Callable[[str], bool]) -> KeyedVectors:
    """gensim is given only the wanted lines, which saves minutes and gigabytes, and given them
    tidied, since it takes no byte-order mark, tab, blank line or word with a space in it."""
    lines = _lines(file)
    number, first = next(lines, (0, ""))
    if sizes := SIZES.fullmatch(first):
        announced, width = map(int, sizes.groups())
    else:
        announced, width = 0, sum(bool(NUMBER.fullmatch(field)) for field in first.split()[1:])
        lines = chain([(number, first)], lines)
    _check_sizes(announced, width)
    kept, count = dict[str, str](), 0
    for count, (number, line) in enumerate(lines, start=1):
        _check_sizes(count, width)
        name, *values = line.rsplit(maxsplit=width) or [""]
        word = "_".join(parts := name.split() or [""])
        if wanted(parts[0]) or wanted(word):
            if len(values) < width or any(map(NUMBER.fullmatch, parts[1:])):
                raise ValueError(f"line {number} is not a word and {width} numbers")
            if stray := next((value for value in values if not NUMBER.fullmatch(value)), None):
                raise ValueError(f"line {number} has {stray[:20]!r} where a number belongs")
            kept.setdefault(word, " ".join([word, *values]))
    if count < announced:
        raise ValueError(f"it ends before the {announced:,} words that it announces")
    with TemporaryDirectory() as folder, np.errstate(over="ignore"):  # infinity is found later
        tidied = Path(folder, "vectors.txt")
        tidied.write_text("\n".join([f"{len(kept)} {width}", *kept.values()]), "utf-8")
        return KeyedVectors.load_word2vec_format(tidied)


def _lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number} is longer than {LONGEST_LINE:,} characters")
        if line := line.strip(" \t\r\n\ufeff\x1a"):
            yield number, line


def _check_sizes(words: int, width: int) -> None:
    if width < 2:
        raise ValueError(
            "these are not word vectors: a word, then its numbers, with spaces between"
        )
    if words > MOST_WORDS or width > MOST_DIMENSIONS:
        raise ValueError(f"the limit is {MOST_WORDS:,} words of {MOST_DIMENSIONS:,} numbers")
