"""Turning a list that was typed, pasted or imported into cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from inkling.decks.columns import is_drawable
from inkling.decks.deck import MOST_CARDS, MOST_LETTERS, Card, Difficulty, spelling_key
from inkling.decks.rows import (
    SEPARATORS,
    Entry,
    cells_of,
    difficulty_named,
    has_letters,
    loose_entries,
    quoted,
    table_in,
)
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
_WRAPPING = re.compile(r"^(sep=.|```\w*)$")  # Excel's hint, and a chat's code fence

_NOTES = "Only column {} was read as cards. If the others are cards too, paste them in as well."
_GRID = "Every column was read as cards. To use only one, put “word” at the top of it."


class _Notice(Enum):
    REPEATED = "Repeated cards left out: {}."
    PROFANE = "Cards left out as unfit for a family game: {}."
    TOO_LONG = f"Cards left out for being over {MOST_LETTERS} letters long: {{}}."
    NOT_WORDS = "Entries left out for having no word to draw: {}."
    ODD_DIFFICULTY = "Cards kept, though their difficulty is not easy, medium or hard: {}."


@dataclass(frozen=True)
class CardList:
    cards: tuple[Card, ...]
    notices: tuple[str, ...]  # a sentence for each kind of thing that was left out or assumed
    title: str = ""


def read_list(text: str, *, difficulty: Difficulty = Difficulty.MEDIUM, name: str = "") -> CardList:
    """The cards in a pasted text, or a file of that `name`. `difficulty` is for ungraded ones."""
    lines = [_WRAPPING.sub("", line) for line in _lines(text)]
    table = table_in("\n".join(lines))
    if table and table.above is not None:
        titles, entries = table.above, table.entries
    else:
        titles = _take_title(lines, name=name)
        table = table_in("\n".join(lines)) if titles else table
        entries = table.entries if table else list(loose_entries(_without_counting(lines)))
    found = _cards({difficulty: entries})
    if table and table.guessed_column:
        found = replace(found, notices=(_NOTES.format(table.guessed_column), *found.notices))
    elif not table and _is_grid(lines):
        found = replace(found, notices=(_GRID, *found.notices))
    if not titles:
        return found
    title = _tidy(titles[0]).strip("#: ")[:MOST_LETTERS]
    if is_profane(title):
        return replace(found, notices=("The title was left out.", *found.notices))
    more = " and the lines down to the header were" if len(titles) > 1 else " was"
    notice = f"“{title}”{more} read as a title, not a card."
    return replace(found, title=title, notices=(notice, *found.notices))


def read_piles(piles: Mapping[Difficulty, str]) -> CardList:
    """The cards in the editor's three boxes, where no line is a title."""
    return _cards({difficulty: loose_entries(_lines(text)) for difficulty, text in piles.items()})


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
    if len(first) != 1 or difficulty_named(first[0].rstrip(":")) or _is_bulleted(first[0]):
        return []
    [title] = first
    announced = title.startswith("# ") or title.endswith(":") or _TITLE_WORDS.search(title)
    over_bullets = all(row and _is_bulleted(row[0]) for row in rest)
    over_columns = all(len(row) > 1 for row in rest) and ": " not in title
    spaced_off = filled[1] - filled[0] > 1 and filled[-1] - filled[1] == 1
    # Above a gap or a table, "Farm" is a title, but "cat" is only the first card.
    set_apart = (over_columns or spaced_off) and (title[0].isupper() or not is_drawable(title))
    stands_out = title[0].isupper() and all(row and row[0].islower() for row in rest)
    themed = (stands_out and _THEME.search(title)) or spelling_key(title) == spelling_key(name)
    if not (announced or over_bullets or set_apart or themed):
        return []
    lines[filled[0]] = ""
    return [title]


def _is_bulleted(text: str) -> bool:
    return re.match(_BULLET, text) is not None


def _is_grid(lines: list[str]) -> bool:
    """Whether every line has the same few cells, which may be cards or may be notes."""
    rows = [cells_of(line) for line in lines if has_letters(line)]
    widths = {sum(has_letters(cell) and not difficulty_named(cell) for cell in row) for row in rows}
    return len(rows) > 2 and len(widths) == 1 and widths != {1}


def _without_counting(lines: list[str]) -> list[str]:
    """A bare number belongs to its card ("3 little pigs") unless the lines count 1, 2, 3."""
    filled = [line for line in lines if line]
    if len(filled) > 1 and all(line.startswith(f"{n} ") for n, line in enumerate(filled, start=1)):
        return [line.partition(" ")[2] for line in filled]
    return filled


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFC", re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", text))  # not bold
    return " ".join(_LEAD.sub("", plain, count=1).split())


def _cards(piles: Mapping[Difficulty, Iterable[Entry]]) -> CardList:
    """An entry that states no difficulty takes that of its pile."""
    cards: dict[str, Card] = {}
    noticed: Counter[_Notice] = Counter()
    for pile, entry in ((level, entry) for level in piles for entry in piles[level]):
        word = _tidy(entry.text)
        if not word:
            continue
        if len(word) > MOST_LETTERS:
            noticed[_Notice.TOO_LONG] += 1
        elif not has_letters(word) or difficulty_named(word):
            noticed[_Notice.NOT_WORDS] += 1
        elif spelling_key(word) in cards:
            noticed[_Notice.REPEATED] += 1
        elif is_profane(word):
            noticed[_Notice.PROFANE] += 1
        elif len(cards) == MOST_CARDS:
            raise InklingError(f"That list is too long: a deck holds {MOST_CARDS:,} cards at most.")
        else:
            cards[spelling_key(word)] = Card(word, entry.difficulty or pile)
            noticed[_Notice.ODD_DIFFICULTY] += entry.odd_difficulty
    notices = (notice.value.format(f"{noticed[notice]:,}") for notice in _Notice if noticed[notice])
    return CardList(cards=tuple(cards.values()), notices=tuple(notices))
