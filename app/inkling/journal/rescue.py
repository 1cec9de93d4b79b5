"""Giving the game a journal whatever has become of its file, and rescuing a damaged one."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from inkling.journal.database import NOWHERE, Database, flag_of, log_of, size_of, spare_of
from inkling.journal.failures import Damaged
from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.rows import read_entry
from inkling_model.errors import InklingError
from inkling_model.files import draft_of, unused_name

LARGE = 200_000_000  # bytes; checking or copying more would hold up opening and closing the game

_UNREADABLE = (sqlite3.Error, msgspec.DecodeError, UnicodeDecodeError, TypeError)


def journal_for_play(folder: Path, *, tell: Callable[[str], object]) -> Journal:
    """The household's journal, rescued if need be; failing that, one that is kept in memory."""
    try:
        try:
            journal = _sound_journal(folder)
        except Damaged:
            tell(_rescue(folder / FILE_NAME))
            journal = Journal(folder)
    except InklingError as error:
        tell(f"{error} You can play on. To keep this evening's rounds, export them before you go.")
        journal = Journal(NOWHERE)
    journal.database.on_delay = tell
    return journal


def renew_spare(folder: Path) -> None:
    """Copy the journal, if it has changed and is sound, for a rescue to fall back on."""
    path, spare = folder / FILE_NAME, spare_of(folder / FILE_NAME)
    with suppress(InklingError, OSError):  # the older spare is still there
        state = path.stat()
        if state.st_size <= LARGE and not (
            spare.exists() and spare.stat().st_mtime > state.st_mtime
        ):
            with _sound_journal(folder) as journal:
                journal.database.copy_to(spare)


def _sound_journal(folder: Path) -> Journal:
    journal = Journal(folder)
    path = journal.database.path
    try:
        if flag_of(path).exists():
            raise Damaged(path, "a part of it could not be read")
        if (size_of(path) or 0) <= LARGE:
            journal.database.check()
        with journal.database.transaction():
            journal.unfinished_party()  # the first screen asks for it
    except InklingError:
        journal.database.close()
        raise
    return journal


def _rescue(path: Path) -> str:
    """Until its last step the damaged file stays in place, so a kill means only starting again."""
    kept = unused_name(path, "damaged")
    try:
        with draft_of(path) as draft, closing(Database(draft)) as fresh:
            with fresh.transaction() as sql:
                saved = sum(_salvage(source, into=sql) for source in (path, spare_of(path)))
            with draft_of(kept) as copy:
                shutil.copyfile(path, copy)
            if log_of(path).exists():
                log_of(path).rename(log_of(kept))
        flag_of(path).unlink(missing_ok=True)
    except (OSError, InklingError) as error:
        raise InklingError(
            f"The journal {path} is damaged, and cannot be rescued until its folder has room and"
            " can be written to."
        ) from error
    return (
        f"The journal was damaged. Rounds rescued: {saved:,}. The damaged file is kept as {kept}."
    )


def _salvage(source: Path, *, into: sqlite3.Connection) -> int:
    """Copy each round that can be read whole and is not there yet, and say how many."""
    if not size_of(source):
        return 0
    with closing(sqlite3.connect(source)) as old:
        with suppress(*_UNREADABLE):
            old.execute("PRAGMA writable_schema = ON")  # or a file that was cut short is refused
        saved = 0
        for id in dict.fromkeys(_round_ids(old)):
            if not into.execute("SELECT 1 FROM rounds WHERE id = ?", (id,)).fetchone():
                saved += _copy_round(id, old=old, into=into)
        return saved


def _round_ids(old: sqlite3.Connection) -> Iterator[str]:
    """A walk ends at the first bad page, so the table and its index are walked from both ends."""
    for order in ("place", "place DESC", "id", "id DESC"):
        with suppress(*_UNREADABLE):
            yield from (id for (id,) in old.execute(f"SELECT id FROM rounds ORDER BY {order}"))


def _copy_round(id: str, *, old: sqlite3.Connection, into: sqlite3.Connection) -> bool:
    try:
        if read_entry(old, id) is None:
            return False
        tables = {
            table: old.execute(f"SELECT * FROM {table} WHERE {condition}", (id,)).fetchall()
            for table, condition in (
                ("sources", "id = (SELECT source FROM rounds WHERE id = ?)"),
                ("matches", "id = (SELECT match FROM rounds WHERE id = ?)"),
                ("rounds", "id = ?"),
                ("events", "round = ?"),
            )
        }
    except _UNREADABLE:
        return False
    with suppress(sqlite3.IntegrityError):  # what it belongs to is lost
        for table, rows in tables.items():
            for row in rows:
                marks = ", ".join("?" * len(row))
                into.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
        return True
    return False
