"""What a player is told of an error, and the log of those that nobody expected."""

import logging
import platform
import sys
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from inkling.home import home
from inkling_model.errors import InklingError

LOG_NAME = "errors.log"
LOG_BYTES = 500_000  # and as much again in the log before it


def explain(error: BaseException) -> str:
    """One line that names the cause. An unexpected error's traceback goes to the log."""
    match error:
        case InklingError():
            told = str(error)
        case OSError(filename=str() | Path() as file):
            told = f"{file}: {error.strerror}"
        case OSError():
            told = error.strerror or str(error)
        case MemoryError():
            told = "The computer ran out of memory."
        case _:
            log = _log(error)
            details = f"The details are in {log}." if log else f"The cause: {error!r}."
            told = f"Something unexpected went wrong. {details}"
    return " ".join(told.splitlines())


def _log(error: BaseException) -> Path | None:
    from importlib.metadata import version  # late: every command would wait for it

    log = home() / LOG_NAME
    system = f"Inkling {version('inkling-game')}, Python {sys.version.split()[0]}"
    entry = logging.makeLogRecord(
        {
            "msg": f"{system}, {platform.platform()}",
            "exc_info": (type(error), error, error.__traceback__),
        }
    )
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with closing(_Log(log, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")) as file:
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            file.emit(entry)
    except OSError:
        return None
    return log


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        raise  # the usual answer to a full disk is a traceback on standard error
