"""Starting processes quickly, and looking at them, on Linux."""

import multiprocessing
import os
import time
from contextlib import suppress
from pathlib import Path


class Preloaded:
    """Stands in for "spawn". Its processes begin with torch imported, and our environment."""

    def __init__(self):
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["inkling_model.artist.artist"])
        self.Pipe = self._context.Pipe

    def Process(self, *, target, args, daemon):
        args = (dict(os.environ), target, *args)
        return self._context.Process(target=_run_in, args=args, daemon=daemon)


def _run_in(environment, target, *args):
    os.environ.clear()
    os.environ.update(environment)
    target(*args)


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def descendants(pid):
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(FileNotFoundError, ProcessLookupError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    found = [pid]
    for known in found:
        found += [each for each, parent in parents.items() if parent == known]
    return found[1:]


def survivors(pids, *, after):
    """Those that are still running after so many seconds."""
    deadline = time.monotonic() + after
    while (left := [pid for pid in pids if is_running(pid)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    return left


def holds(pid, library):
    """Whether that process has loaded a library with this in its path."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return library in Path(f"/proc/{pid}/maps").read_text()
    return False
