"""Opening a user's file, plain or compressed."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from inkling_model.errors import InklingError

COMPRESSED = (".gz", ".bz2", ".xz")


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """The file's bytes, unpacked. A failure to read them is reported with the file's name."""
    try:
        with xopen(path, "rb", threads=0) as file:
            yield file
    except UnicodeDecodeError as error:
        raise InklingError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InklingError(f"{path} cannot be read: {cause}") from error


def read_whole(path: Path, *, megabytes: int) -> bytes:
    with opened(path) as file:
        content = file.read(megabytes * 10**6 + 1)
    if len(content) > megabytes * 10**6:
        raise InklingError(f"{path} holds more than {megabytes} MB, the limit for such a file")
    return content


def unpacked_name(path: Path) -> Path:
    """The path as it would be without compression: cat.svg for cat.svg.gz."""
    return path.with_suffix("") if path.suffix.lower() in COMPRESSED else path
