"""The shipped tables of words: gzipped JSON that carries a version."""

import gzip
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec

from inkling_model.errors import InklingError
from inkling_model.files import write_atomically


class Versioned(Protocol):
    version: int


Table = TypeVar("Table", bound=Versioned)


def read_packed(path: Path, kind: type[Table], *, version: int) -> Table:
    loaded = msgspec.json.decode(gzip.decompress(path.read_bytes()), type=kind)
    if loaded.version != version:
        raise InklingError(f"{path} belongs to another version of Inkling; install the game again")
    return loaded


def write_packed(path: Path, table: Versioned) -> None:
    """The same table always gives the same bytes."""
    write_atomically(
        path, gzip.compress(msgspec.json.encode(table, order="deterministic"), mtime=0)
    )
