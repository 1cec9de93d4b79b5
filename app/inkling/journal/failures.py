"""What SQLite's failures mean to a household."""

import sqlite3
from pathlib import Path

from inkling_model.errors import InklingError

_OBSTACLES = {
    sqlite3.SQLITE_BUSY: "another program is writing to it",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full, or is failing",
    sqlite3.SQLITE_READONLY: "it, or its folder, is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only, or the disk is full",
}


class Obstructed(InklingError):
    """Something that may pass, such as a full disk, is in the way of a sound journal."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"The journal {path} cannot be written: {cause}.")
        self.reason = str(cause)


class Damaged(InklingError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"The journal {path} is damaged ({cause}). The next time the game is opened, it will"
            " rescue the rounds and keep the damaged file."
        )


def in_plain_words(error: sqlite3.Error, path: Path) -> InklingError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is its kind
    garbled = isinstance(error, sqlite3.OperationalError) and not code  # text that is not UTF-8
    if garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(path, "it holds garbled text" if garbled else error)
    if code in _OBSTACLES:
        return Obstructed(path, _OBSTACLES[code])
    return InklingError(f"The journal {path} cannot be used: {error}")
