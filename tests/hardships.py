"""A disk with no room and a folder that may not be written, made with the system's own limits."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

resource = pytest.importorskip("resource", reason="these limits are POSIX's")

NOBODY = 65534


@contextmanager
def full_disk(folder):
    """No file can be written to, in `folder` or anywhere else."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it stands down for the while. Anyone must be able to get in."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    user = os.geteuid()
    for path in modes:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def locked(folder):
    """Another program is writing to the journal."""
    with closing(sqlite3.connect(folder / "journal.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def contents(folder):
    """What is stored, less the empty files that serve as locks."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
    return {path: path.read_bytes() for path in files}
