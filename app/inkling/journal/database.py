"""The journal's SQLite file: its tables, its version, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from inkling_model.errors import InklingError

VERSION = 1

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sources (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    left_out INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS matches (
    place INTEGER PRIMARY KEY,  -- names the rowid, which VACUUM would otherwise be free to change
    id TEXT NOT NULL UNIQUE,
    mode TEXT NOT NULL,
    setup TEXT,
    finished INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    imported INTEGER NOT NULL DEFAULT 0,
    shared INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS rounds (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    match TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    began TEXT NOT NULL,
    word TEXT NOT NULL,
    deal TEXT NOT NULL,
    outcome TEXT,
    training TEXT NOT NULL DEFAULT 'auto',
    source INTEGER REFERENCES sources ON DELETE CASCADE,
    extra TEXT NOT NULL DEFAULT '{{}}'
);
CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY,
    round TEXT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    event TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS dealt (place INTEGER PRIMARY KEY, word TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS rounds_of_match ON rounds (match);
CREATE INDEX IF NOT EXISTS events_of_round ON events (round);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Database:
    """An open journal file. One that is damaged, or from a newer release, is refused untouched."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._plain_errors():
            self._connection = sqlite3.connect(path)
            (version,) = self._connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise InklingError(f"{path} was made by a newer Inkling; upgrade to open it")
            # A commit to the write-ahead log survives a kill without making the pen wait for
            # the disk.
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            if version == 0:
                self._connection.executescript(SCHEMA)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes are stored, or none."""
        with self._plain_errors(), self._connection:
            yield self._connection

    def scrub(self) -> None:
        """Rewrite the file and empty its log, so that no trace of what was deleted is left."""
        with self._plain_errors():
            self._connection.execute("VACUUM")
            busy, *_ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise InklingError(
                "It is deleted, but another program is reading the journal, so traces stay in"
                " the file until that program and Inkling are both closed"
            )

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise InklingError(f"The journal {self.path} cannot be used: {error}") from error
