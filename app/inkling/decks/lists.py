"""Turning a list that was typed, pasted or imported into cards."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

from inkling.decks.cells import (
    SEPARATORS,
    Entry,
    cells_of,
    column_entries,
    difficulty_named,
    has_letters,
    loose_entries,
    quoted,
    rows_of,
)
from inkling.decks.columns import is_drawable, layout_of
from inkling.decks.deck import MOST_CARDS, MOST_LETTERS, Card, Difficulty, spelling_key
from inkling_model.errors import InklingError
from inkling_model.words.profanity import is_profane

MOST_CHARACTERS = 2_000_000
MOST_CELLS = 100_000

_BULLET = r"[-–—*+>•◦▪▫●○■□‣⁃·☐☑✓✔\uf0b7]|\[[ x]?\]|\(?\d{1,5}(?:[.):](?!\d)|\s+[-–]\s)"
# An apostrophe is how a spreadsheet, and our export, keep a cell from being a formula.
_LEAD = re.compile(rf"(?:\s|#(?=[#\s])|{_BULLET}|'(?=[=+@-]))*")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_TITLE_WORDS = re.compile(r"\b(pictionary|inkling|words|word list)\b|\w deck$", re.IGNORECASE)
_THEME = re.compile(r"^things\b|\b(animals|things|objects|ideas|cards|list|night)$", re.IGNORECASE)
_WRAPPING = re.compile(r"^(sep=.|```\w*|[-=_*|: ]+)$")  # Excel's hint, a code fence, a rule
# As in "cat (easy)", "cat - easy", "cat: easy" and scribble.rs's "cat#e".
_TAG = re.compile(r"(?<=\S) ?(?:(?:\(|: |[-–] |#)(easy|medium|hard)\)?|#([emh]))$", re.IGNORECASE)
_GRADES = dict(zip("123emh", [*Difficulty, *Difficulty], strict=True))

Column = int | Literal["all"]


class Why(Enum):
    """The reason that an entry was left out."""

    HEADING = auto()
    PROFANE = auto()
    NO_LETTERS = auto()
    TOO_LONG = auto()
    REPEATED = auto()


@dataclass(frozen=True)
class CardList:
    cards: tuple[Card, ...] = ()
    left_out: tuple[tuple[Card, Why], ...] = ()
    notices: tuple[str, ...] = ()  # a sentence for each thing that was assumed
    title: str = ""
    column: Column = "all"  # the one that was read
    columns: dict[int, str] = field(default_factory=dict)  # how each begins, if that is in doubt


def read_list(
    text: str,
    *,
    difficulty: Difficulty = Difficulty.MEDIUM,
    name: str = "",
    column: Column | None = None,
) -> CardList:
    """The cards in a pasted text, or a file of that `name`. `difficulty` is for ungraded ones."""
    lines = [_WRAPPING.sub("", line) for line in _lines(text)]
    titles = _take_title(lines, name=name) if layout_of(rows_of(lines)).header is None else []
    rows = rows_of(lines)
    layout, headings = layout_of(rows), titles
    if column is None:
        column = "all" if layout.word is None else layout.word
    if column != "all":
        rows = rows_of(lines, strict=True)  # a stray quotation mark would swallow cards
    if layout.header is not None:
        header = rows[layout.header]
        titles = [" ".join(filter(None, row)) for row in rows[: layout.header]]
        headings = titles + (header if len(header) == 1 else [])
        rows = [row for row in rows[layout.header :] if row != header]  # joined sheets repeat it
        lines = [",".join(map(quoted, row)) for row in rows]
    if column == "all":
        entries = loose_entries(_without_counting(lines))
    else:
        entries = column_entries(rows, column, layout.grade)
    found = _cards({difficulty: [*(Entry(text, heading=True) for text in headings), *entries]})
    title = _tidy(titles[0]).strip("#: ")[:MOST_LETTERS] if titles else ""
    title = "" if is_profane(title) else title
    return replace(found, title=title, column=column, columns=layout.doubts)


def read_piles(piles: Mapping[Difficulty, str], *, kept: Collection[str] = ()) -> CardList:
    """The cards in the editor's three boxes. Those in `kept` are taken as they stand."""
    entries = {
        difficulty: [Entry(cell) for line in _lines(text) for cell in cells_of(line)]
        for difficulty, text in piles.items()
    }
    return _cards(entries, kept=kept)


def as_pile(words: Iterable[str]) -> str:
    """One word a line, in quotation marks where `read_piles` would otherwise cut it up."""
    return "\n".join(map(quoted, words))


def _lines(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise InklingError(f"That list is too long: the most is {MOST_CHARACTERS:,} characters.")
    lines = text.splitlines()
    if len(lines) + sum(map(text.count, SEPARATORS)) > MOST_CELLS:
        raise InklingError(f"That list is too long: the most is {MOST_CELLS:,} lines or cells.")
    return [_INVISIBLE.sub("", line).strip(" ") for line in lines]


def _take_title(lines: list[str], *, name: str) -> list[str]:
    """Blank out the first line and return it, if it stands apart from the list under it."""
    filled = [at for at, line in enumerate(lines) if has_letters(line)][:3]
    if len(filled) < 2:
        return []
    first, *rest = (list(filter(None, cells_of(lines[at]))) for at in filled)
    if len(first) != 1 or difficulty_named(first[0]) or re.match(_BULLET, first[0]):
        return []
    [title] = first
    announced = title.startswith("# ") or title.endswith((":", "?")) or _TITLE_WORDS.search(title)
    over_bullets = all(row and re.match(_BULLET, row[0]) for row in rest)
    over_columns = all(len(row) > 1 for row in rest) and ": " not in title
    over_section = lines[filled[1]].istitle() and difficulty_named(lines[filled[1]])
    spaced_off = filled[1] - filled[0] > 1 and filled[-1] - filled[1] == 1
    # Above a gap or a table, "Farm" is a title, but "cat" is only the first card.
    set_apart = over_columns or over_section or spaced_off
    set_apart = set_apart and (title[0].isupper() or not is_drawable(title))
    stands_out = title[0].isupper() and all(row and row[0].islower() for row in rest)
    themed = (stands_out and _THEME.search(title)) or spelling_key(title) == spelling_key(name)
    if not (announced or over_bullets or set_apart or themed):
        return []
    lines[filled[0]] = ""
    return [title]


def _without_counting(lines: list[str]) -> list[str]:
    """A bare number belongs to its card ("3 little pigs") unless the lines count 1, 2, 3."""
    filled = [line for line in lines if line]
    if len(filled) > 1 and all(line.startswith(f"{n} ") for n, line in enumerate(filled, start=1)):
        return [line.partition(" ")[2] for line in filled]
    return lines


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFC", re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", text))  # not bold
    return " ".join(_LEAD.sub("", plain, count=1).split())


def _cards(piles: Mapping[Difficulty, Iterable[Entry]], *, kept: Collection[str] = ()) -> CardList:
    """An entry that states no difficulty takes that of its pile."""
    cards: dict[str, Card] = {}
    left_out, ungraded = [], []
    for pile, entry in ((level, entry) for level in piles for entry in piles[level]):
        word, grade = entry.text if entry.text in kept else _tidy(entry.text), entry.grade
        if word not in kept and (tag := _TAG.search(word)):
            word, grade = word[: tag.start()], tag[1] or tag[2]
        if not word:
            continue
        level = difficulty_named(grade) or _GRADES.get(grade.casefold())
        card = Card(word.rstrip(":") if entry.heading else word, level or pile)
        if why := Why.HEADING if entry.heading else _fault(word, cards, kept=word in kept):
            left_out.append((card, why))
            continue
        if len(cards) == MOST_CARDS:
            raise InklingError(f"That list is too long: a deck holds {MOST_CARDS:,} cards at most.")
        cards[spelling_key(word)] = card
        if grade and not level:
            ungraded.append(word)
    some = ", ".join(ungraded[:5]) + (" …" if ungraded[5:] else "")
    notices = (f"Kept, though their difficulty is not easy, medium or hard: {some}.",)
    return CardList(tuple(cards.values()), tuple(left_out), notices if ungraded else ())


def _fault(word: str, cards: Collection[str], *, kept: bool) -> Why | None:
    if len(word) > MOST_LETTERS:
        return Why.TOO_LONG
    if spelling_key(word) in cards:
        return Why.REPEATED
    if kept:
        return None
    return Why.PROFANE if is_profane(word) else None if has_letters(word) else Why.NO_LETTERS
