"""Where a household's journal and settings are kept, and taking turns there."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import platformdirs

from inkling_model.errors import InklingError


def home() -> Path:
    """`INKLING_HOME` if it is set, or else the system's usual folder for a program's data."""
    chosen = os.environ.get("INKLING_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Inkling", False)


@contextmanager
def sole_use(lock: Path, *, otherwise: str, patience: float = 0) -> Iterator[None]:
    """Keep other programs out of the block. The system frees the lock if this one is killed."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(lock, timeout=patience))
        except Timeout:
            raise InklingError(otherwise) from None
        except OSError:
            pass  # where not even a lock can be written, there is nothing to protect
        yield
