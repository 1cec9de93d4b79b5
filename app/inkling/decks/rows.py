"""Finding the words and their difficulties in a spreadsheet's rows or in a loose list."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from inkling.decks.columns import card_column
from inkling.decks.deck import Difficulty
from inkling_model.errors import InklingError

SEPARATORS = "\t;,|"
TOP_ROWS = 10  # a header is looked for in this many rows

_DIFFICULTIES = {level.value: level for level in Difficulty} | {
    "normal": Difficulty.MEDIUM,
    "moderate": Difficulty.MEDIUM,
    "difficult": Difficulty.HARD,
}
_HEADING_MARKS = ("# ", "##")
_GRADES = dict(zip("123emh", [*Difficulty, *Difficulty], strict=True))
_WORD_HEADING = re.compile(r"words?|word or phrase", re.IGNORECASE)
# These can be cards as well, so they count only beside another heading.
_MAYBE_WORD_HEADING = re.compile(
    r"(card|phrase|prompt|name|item|term|thing|answer)s?", re.IGNORECASE
)
_DIFFICULTY_HEADING = re.compile(r"difficulty( level)?|level", re.IGNORECASE)
_OTHER_HEADING = re.compile(r"#|id|no\.?|category|theme|topic|deck|hints?|notes", re.IGNORECASE)
_SEPARATOR_OR_QUOTED = re.compile(rf'("[^"]*")|[{SEPARATORS}]')
_NEEDS_QUOTES = re.compile(rf'[{SEPARATORS}:#"(\n]| [-–] ')
# As in "cat (easy)", "cat - easy" and "cat: easy".
_TRAILING_DIFFICULTY = re.compile(r"(?:\(|: | [-–] )(easy|medium|hard)\)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """What was written for one card, not yet tidied."""

    text: str
    difficulty: Difficulty | None = None
    odd_difficulty: bool = False  # one was given, but it is none of ours


@dataclass(frozen=True)
class Table:
    above: list[str] | None  # the lines above its header, if it has one
    entries: list[Entry]
    guessed_column: int | None = None  # counted from 1, if others were taken for notes


def difficulty_named(text: str) -> Difficulty | None:
    return _DIFFICULTIES.get(text.strip(" #*.").casefold())


def has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)


def cells_of(line: str) -> list[str]:
    """A line cut at every kind of separator, except between quotation marks."""
    with_commas = _SEPARATOR_OR_QUOTED.sub(lambda found: found[1] or ",", line)
    return next(_rows(with_commas, ",", strict=False), [])


def quoted(text: str) -> str:
    """The text as one cell."""
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def table_in(text: str) -> Table | None:
    """The text as a table, if a header or the other columns' contents say where the words are."""
    top = "\n".join([line for line in text.split("\n") if has_letters(line)][:TOP_ROWS])
    for find_columns in (_columns_by_header, _columns_by_content, _columns_by_notes):
        for separator in _separators_in(top):
            if find_columns(list(_rows(top, separator, strict=False))):
                rows = [row for row in _rows(text, separator, strict=True) if any(row)]
                if columns := find_columns(rows):
                    return _table(rows, columns)
    return None


def loose_entries(lines: list[str]) -> Iterator[Entry]:
    """Every cell is a card, except a difficulty, which grades the cards beside or below it."""
    section = None
    by_column: dict[int, Difficulty] = {}
    for line in lines:
        label, rest = _split_label(line)
        section = difficulty_named(label) or section
        cells = dict(enumerate(cells_of(_TRAILING_DIFFICULTY.sub(r",\1", rest))))
        grades = {at: level for at, cell in cells.items() if (level := difficulty_named(cell))}
        texts = {at: cell for at, cell in cells.items() if cell and at not in grades}
        if len(texts) > 1 and texts.get(0, "").rstrip(".").isdigit():
            del texts[0]  # the row's number
        if not texts and len(grades) == 1:
            section, by_column = next(iter(grades.values())), {}
        elif not texts and grades:
            by_column = grades
        for at, text in texts.items():
            beside = grades.get(at - 1) if 0 in grades else grades.get(at + 1)
            yield Entry(text, beside or by_column.get(at) or section)


def _separators_in(text: str) -> list[str]:
    """Likeliest first. Notes have commas and semicolons of their own, but come after the cards."""
    bare = _SEPARATOR_OR_QUOTED.sub(lambda found: "" if found[1] else found[0], text)
    leading = Counter(re.findall(rf"^.*?([{SEPARATORS}])", bare, re.MULTILINE))
    present = [separator for separator in SEPARATORS if separator in bare]
    return sorted(present, key=lambda separator: -leading[separator]) or [","]


def _split_label(line: str) -> tuple[str, str]:
    """Set apart a label: "# Farm", "Farm:", "Farm: cow, hen" or "Easy: cat"."""
    if line.startswith(_HEADING_MARKS):
        return line, ""
    label, colon, rest = line.partition(":")
    alone = colon and '"' not in label and len(cells_of(label)) == 1 and has_letters(label)
    if alone and (difficulty_named(label) or sum(map(bool, cells_of(rest))) != 1):
        return label, rest
    return "", line


@dataclass(frozen=True)
class _Columns:
    word: int
    difficulty: int | None
    header: int | None  # its row
    beside_notes: bool = False


def _columns_by_header(rows: list[list[str]]) -> _Columns | None:
    for number, row in enumerate(rows[:TOP_ROWS]):
        word, maybe_word, difficulty, other = (
            next((at for at, cell in enumerate(row) if heading.fullmatch(cell.strip(":"))), None)
            for heading in (_WORD_HEADING, _MAYBE_WORD_HEADING, _DIFFICULTY_HEADING, _OTHER_HEADING)
        )
        below = rows[number + 1 :]
        if (difficulty, other) == (None, None):
            word = 0 if word == 0 else None  # "cat, word, dog" is three cards
        elif word is None:
            word = maybe_word
        if word is None and difficulty is not None and _difficulty_columns(below) == [difficulty]:
            word = _first_text_column(below, besides=difficulty)
        if word is None:
            continue
        if difficulty is None:
            difficulty = next(iter(_difficulty_columns(below)), None)
        return _Columns(word=word, difficulty=difficulty, header=number)
    return None


def _columns_by_content(rows: list[list[str]]) -> _Columns | None:
    graded = _difficulty_columns(rows)
    if len(rows) < 2 or len(graded) != 1:
        return None
    word = _first_text_column(rows, besides=graded[0])
    return None if word is None else _Columns(word=word, difficulty=graded[0], header=None)


def _columns_by_notes(rows: list[list[str]]) -> _Columns | None:
    rows = [row for row in rows if row and not row[0].startswith(_HEADING_MARKS)]
    texts, graded = defaultdict(list), set()
    for at, cell in (each for row in rows for each in enumerate(row)):
        if difficulty_named(cell.rstrip(":")):
            graded.add(at)
        elif has_letters(cell):
            texts[at].append(cell)
    labelled = any(":" in row[0] for row in rows)  # as in "Pets: cat, dog"
    if sum(len(row) > 1 for row in rows) < 2 or labelled or len(graded) > 1:
        return None
    word = card_column(dict(texts))
    if word is None or word in graded or len(texts[word]) <= len(rows) / 2:
        return None
    return _Columns(word, next(iter(graded), None), header=None, beside_notes=True)


def _difficulty_columns(rows: list[list[str]]) -> list[int]:
    counts = Counter(at for row in rows for at, cell in enumerate(row) if difficulty_named(cell))
    return [at for at, count in counts.items() if count > len(rows) / 2]


def _first_text_column(rows: list[list[str]], *, besides: int) -> int | None:
    counts = Counter(at for row in rows for at, cell in enumerate(row) if has_letters(cell))
    return min((at for at in counts if at != besides and counts[at] > len(rows) / 2), default=None)


def _table(rows: list[list[str]], columns: _Columns) -> Table:
    if columns.header is None:
        entries = [_entry(row, columns) for row in rows]
        return Table(None, entries, columns.word + 1 if columns.beside_notes else None)
    header = rows[columns.header]
    above = [" ".join(filter(None, row)) for row in rows[: columns.header]]
    body = [row for row in rows[columns.header :] if row != header]  # joined sheets repeat it
    if len(header) == 1:  # a lone heading says nothing of how the list under it is laid out
        return Table(above, list(loose_entries([",".join(map(quoted, row)) for row in body])))
    return Table(above, [_entry(row, columns) for row in body])


def _entry(row: list[str], columns: _Columns) -> Entry:
    cells: dict[int | None, str] = dict(enumerate(row))
    grade = cells.get(columns.difficulty, "")
    level = difficulty_named(grade) or _GRADES.get(grade.casefold())
    text = "" if row[0].startswith(_HEADING_MARKS) else cells.get(columns.word, "")
    return Entry(text, level, odd_difficulty=bool(grade) and not level)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    start = 1
    try:
        for row in reader:
            start = reader.line_num + 1
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise InklingError(
            f"Line {start} has a stray quotation mark, or is far too long for a card."
        ) from error
