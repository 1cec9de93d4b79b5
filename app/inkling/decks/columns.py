"""Finding the cards in a spreadsheet: by its header, or else in the likeliest column."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from inkling.decks.cells import difficulty_named, has_letters, split_label
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon

TOP_ROWS = 10  # a header is looked for in this many rows

_WORD = re.compile(r"words?|word or phrase")
_CARD = re.compile(r"(card|phrase|prompt|item|term|thing|answer|idea)s?")
_DIFFICULTY = re.compile(r"difficulty( level)?|level")
_OTHER = re.compile(r"#|id|no\.?|name|category|theme|topic|deck|hints?|notes")
_SURE = re.compile(r"difficulty|timestamp|.* .*\?")  # no card is called that
_DATE = re.compile(r"\d+([-/.])\d+\1\d+")


@dataclass(frozen=True)
class Layout:
    header: int | None = None  # its row
    word: int | None = None  # the column of cards, or None if any cell may be one
    grade: int | None = None  # the column of difficulties
    doubts: dict[int, str] = field(default_factory=dict)  # how each possible column begins


def layout_of(rows: list[list[str]]) -> Layout:
    top = [[cell.strip(":").lower() for cell in row] for row in rows[:TOP_ROWS]]
    header = next((at for at, row in enumerate(top) if _is_header(row, rows[:at])), None)
    names, body = ([], rows) if header is None else (top[header], rows[header + 1 :])
    if len(names) == 1 or (header is None and not _is_table(rows)):
        return Layout(header)
    columns = defaultdict(list)
    for at, cell in (each for row in body for each in enumerate(row) if each[1]):
        columns[at].append(cell)
    graded = _headed(names, _DIFFICULTY) or [
        at for at in columns if fmean(bool(difficulty_named(cell)) for cell in columns[at]) > 0.5
    ]
    grade = next(iter(graded), None)
    if named := _headed(names, _WORD) + _headed(names, _CARD):
        return Layout(header, named[0], grade)
    texts = {at: columns[at] for at in sorted(columns) if _is_text(columns[at]) and at != grade}
    likeness = {at: _likeness(cells) for at, cells in texts.items()}
    most = max(likeness.values(), default=0)
    best = [at for at in texts if likeness[at] == most]
    grid = not best or (len(best) > 1 and header is None and len(graded) != 1)
    doubts = {at: ", ".join(cells[:3]) for at, cells in texts.items() if len(texts) > 1}
    return Layout(header, None if grid else best[0], grade, doubts)


def is_drawable(text: str) -> bool:
    return normal_form(text) in lexicon().drawable


def _headed(names: list[str], heading: re.Pattern[str]) -> list[int]:
    return [at for at, name in enumerate(names) if heading.fullmatch(name)]


def _is_header(names: list[str], above: list[list[str]]) -> bool:
    """Most headings can be cards as well, so they count only beside another, or at the top."""
    known = sum(len(_headed(names, kind)) for kind in (_WORD, _CARD, _DIFFICULTY, _OTHER))
    if known > 1 or (names[1:] and _headed(names, _SURE)):
        return True
    at_the_top = len(above) < 3 and not any(row[0].islower() for row in above)
    return at_the_top and 0 in _headed(names, _WORD)


def _is_table(rows: list[list[str]]) -> bool:
    """Not so "Pets: cat, dog", nor columns that are headed Easy, Medium and Hard."""
    wide = [row for row in rows if len(row) > 1]
    labelled = any(split_label(",".join(row))[0] for row in wide if any(row[1:]))
    return len(wide) > 1 and not labelled and not all(map(difficulty_named, wide[0][:2]))


def _is_text(cells: list[str]) -> bool:
    words = (has_letters(c) and not (difficulty_named(c) or _DATE.match(c)) for c in cells)
    return fmean(words) >= 0.5


def _likeness(cells: list[str]) -> int:
    """Unlike themes, names and notes, cards are all different, short and drawable."""
    different = len(set(map(str.casefold, cells))) > len(cells) * 2 / 3
    short = fmean(len(cell.split()) for cell in cells) < 3
    return 2 * different + short + any(map(is_drawable, cells[:200]))
