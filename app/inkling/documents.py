"""Reading and writing the household's small JSON files, each of which states its version."""

from pathlib import Path
from typing import TypeVar

import msgspec

from inkling_model.errors import InklingError
from inkling_model.files import write_atomically

MOST_BYTES = 5_000_000


class _Versioned(msgspec.Struct):
    version: int = 1


Kind = TypeVar("Kind", bound=msgspec.Struct)


class Unusable(InklingError):
    """Its message follows the file's name: "… was made by a newer Inkling"."""


class Garbled(Unusable):
    """No release could read it, so it may be set aside."""


def read_document(path: Path, kind: type[Kind], *, newest: int) -> Kind | None:
    """None if there is no such file. Whatever is wrong with it, it is left as it is."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise Garbled(f"is over {MOST_BYTES // 10**6} MB")
        text = content.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Versioned).version > newest:
            raise Unusable("was made by a newer Inkling")
        return msgspec.json.decode(text, type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unusable(f"cannot be read ({error.strerror})") from error
    except UnicodeDecodeError as error:
        raise Garbled("is damaged, or was not saved as UTF-8") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Garbled(f"is damaged ({error})") from error


def write_document(path: Path, document: msgspec.Struct) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
