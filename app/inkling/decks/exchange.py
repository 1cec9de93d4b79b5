"""Importing a list from a text or CSV file, and exporting a deck as CSV."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

import charset_normalizer

from inkling.decks.deck import MOST_LETTERS, Deck
from inkling.decks.lists import CardList, Column, read_list
from inkling_model.errors import InklingError
from inkling_model.files import stem_for, write_atomically

MOST_BYTES = 2_000_000
# A word list is too short to tell the other code pages apart.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
NOT_UNICODE = (
    "{} is not Unicode, so it was read as Western European (Windows-1252). If the letters look"
    " wrong, save it as UTF-8 and import it again, or paste the list in."
)

_FORMULA = re.compile(r"^(?=[=+@-])")
_NOT_A_LIST = re.compile(r"\x00|\A\s*(\{|%PDF|<\?xml|<!doctype|<html|\[\s*[\"{])", re.IGNORECASE)


def import_list(path: Path, *, column: Column | None = None) -> CardList:
    """The cards in a file. Their title is the file's name, unless the file gives one."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InklingError(f"{path.name} could not be read: {error.strerror}.") from error
    if len(content) > MOST_BYTES:
        raise InklingError(f"{path.name} is too big for a deck: the most is {MOST_BYTES:,} bytes.")
    text = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=10).best()
    if text is None or _NOT_A_LIST.search(str(text)):
        raise InklingError(f"{path.name} is not a plain list. Save it as CSV or text, in UTF-8.")
    name = " ".join(stem_for(path.stem, otherwise="").replace("_", " ").split())[:MOST_LETTERS]
    found = read_list(str(text), name=name, column=column)
    if not (found.cards or found.left_out):
        raise InklingError(f"{path.name} has no cards in it.")
    notices = (NOT_UNICODE.format(path.name),) if text.encoding == "cp1252" else ()
    return replace(found, title=found.title or name, notices=notices + found.notices)


def export_deck(deck: Deck, path: Path) -> None:
    """Write a CSV file that spreadsheets open, and that `import_list` reads back the same."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)  # a spreadsheet may split at semicolons
    writer.writerow(["word", "difficulty"])
    writer.writerows([_FORMULA.sub("'", card.word), card.difficulty] for card in deck.cards)
    try:
        write_atomically(path, sheet.getvalue().encode("utf-8-sig"))  # Excel needs the mark
    except OSError as error:
        raise InklingError(f"{path.name} could not be saved: {error.strerror}.") from error
