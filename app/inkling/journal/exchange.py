"""Rounds into and out of the journal."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryFile
from typing import IO

import msgspec
from msgspec.structs import replace
from xopen import xopen

from inkling.journal.failures import Obstructed
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.rows import add_event, read_entry, write_entry
from inkling.journal.sharing import Anonymiser, Names
from inkling_model.errors import InklingError
from inkling_model.files import draft_of
from inkling_model.formats.drawings import holds_rounds
from inkling_model.formats.round_files import fingerprint, line_of
from inkling_model.formats.round_limits import within_limits
from inkling_model.formats.sources import Sources, passed_over
from inkling_model.rounds.events import Event
from inkling_model.rounds.records import Entry

MOST_ROUNDS = 10_000_000  # in one import; a journal of so many would fill 70 GB

Progress = Callable[[int], object]
"""Is told how many rounds are done. If it raises, the work stops and nothing has changed."""

_spooled = msgspec.json.Decoder(tuple[int, Entry])


@dataclass
class Imported:
    path: Path
    added: int = 0
    already_there: int = 0
    doubtful: int = 0  # of those added, the ones whose word is only a file's name
    source: int | None = None  # None if it added nothing
    passed_over: str = ""  # a sentence that names a folder's other files


@dataclass
class Exported:
    rounds: int = 0
    shortened: int = 0  # of them, to be no more than a file may hold


def import_files(
    journal: Journal, paths: Sequence[Path], *, progress: Progress = lambda done: None
) -> list[Imported]:
    """Add the new rounds, each file or folder as a source. One bad line, and nothing is added."""
    results = [Imported(path, passed_over=passed_over([path])) for path in paths]
    # Reading is the slow part, so it is all done before the journal is locked against the game.
    with _spool(journal.database.path) as spool:
        done = 0
        for done, item in enumerate(_read(paths), start=1):
            if done > MOST_ROUNDS:
                raise InklingError(f"One import can take at most {MOST_ROUNDS:,} rounds")
            spool.write(msgspec.json.encode(item) + b"\n")
            progress(done)
        spool.seek(0)
        with journal.database.transaction() as sql:
            sql.execute("BEGIN IMMEDIATE")
            for place, entry in map(_spooled.decode, spool):
                _add(sql, entry, results[place])
                progress(done)
    return results


def export_file(
    journal: Journal,
    path: Path,
    *,
    only: Collection[str] | None = None,
    share: bool = False,
    progress: Progress = lambda done: None,
) -> Exported:
    """Write every round, or `only` those ids, compressed if the name ends in .gz, .bz2 or .xz."""
    target, own = path.resolve(), journal.database.path.resolve()
    if target.parent == own.parent and fnmatch(target.name, f"{own.stem}*{own.suffix}*"):
        raise InklingError(f"{path} is the journal itself, or a copy; choose another name")
    if target.exists() and not target.is_file():
        raise InklingError(f"{path} is not an ordinary file; choose another name")
    if not holds_rounds(path):
        raise InklingError(f"{path} is named like another kind of file; end its name in .ndjson")
    with journal.database.transaction() as sql:
        anonymiser = Anonymiser(Names(sql)) if share else None
    result = Exported()
    try:
        with draft_of(target) as draft, xopen(draft, "wb", threads=0) as file:
            for whole in Library(journal).for_export(only):
                entry = anonymiser.shared(whole) if anonymiser else whole
                record = within_limits(entry.record)
                file.write(line_of(replace(entry, record=record)))
                result.rounds += 1
                result.shortened += record != entry.record
                progress(result.rounds)
    except OSError as error:
        raise InklingError(f"{path} cannot be written: {error.strerror or error}") from error
    return result


@contextmanager
def _spool(journal: Path) -> Iterator[IO[bytes]]:
    """A nameless file beside the journal. The readers report their own failures."""
    try:
        with TemporaryFile(dir=journal.parent) as spool:
            yield spool
    except OSError as error:
        raise Obstructed(journal, error.strerror or str(error)) from error


def _read(paths: Sequence[Path]) -> Iterator[tuple[int, Entry]]:
    sources = Sources(paths)
    for place, path in enumerate(paths):
        for file in sources.within[path]:
            yield from ((place, entry) for entry in sources.rounds(file))


def _add(sql: Connection, entry: Entry, result: Imported) -> None:
    # Two files may each call a round "1", so an id that is taken by another drawing is changed.
    while there := read_entry(sql, entry.id):
        if rest := _rest_of(there, entry):
            for event in rest:
                add_event(sql, entry.id, event)
            result.added += 1
            return
        renamed = entry.record.deal.doubtful_word and _strokes(there) == _strokes(entry)
        if renamed or _picture(there) == _picture(entry):
            result.already_there += 1
            return
        id = fingerprint(entry.id, _picture(entry))
        entry = replace(entry, id=id, match=id if entry.match == entry.id else entry.match)
    if result.source is None:
        name = os.fsencode(result.path.absolute().name).decode(errors="replace")
        (result.source,) = sql.execute(
            "INSERT INTO sources (name) VALUES (?) RETURNING id", (name,)
        ).fetchone()
    write_entry(sql, entry, source=result.source)
    result.added += 1
    result.doubtful += entry.record.deal.doubtful_word


def _rest_of(there: Entry, entry: Entry) -> list[Event]:
    """What a round that was cut short in the journal, as by a full disk, lacks of the file's."""
    stored, whole = there.record, entry.record
    begins_alike = stored.deal == whole.deal and stored.events == whole.events[: len(stored.events)]
    return whole.events[len(stored.events) :] if begins_alike and not stored.end else []


def _picture(entry: Entry) -> object:
    return entry.record.deal.word, _strokes(entry)


def _strokes(entry: Entry) -> object:
    return [(ink.xs, ink.ys) for ink in entry.record.inks]
