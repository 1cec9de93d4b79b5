"""The journal's SQLite file: its tables, its version, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from inkling_model.errors import InklingError

VERSION = 1

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY,
    began TEXT NOT NULL,
    mode TEXT NOT NULL,
    setup TEXT,
    finished INTEGER NOT NULL DEFAULT 0,
    score INTEGER
);
CREATE TABLE IF NOT EXISTS rounds (
    id TEXT PRIMARY KEY,
    match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    began TEXT NOT NULL,
    word TEXT NOT NULL,
    deal TEXT NOT NULL,
    outcome TEXT
);
CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY,
    round TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    event TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS dealt (word TEXT NOT NULL);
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

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise InklingError(f"The journal {self.path} cannot be used: {error}") from error
