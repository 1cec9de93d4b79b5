"""Whether this computer has what the game needs, and the fix for whatever it lacks."""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from inkling.journal.database import Database
from inkling.journal.journal import FILE_NAME
from inkling.robots import Robots
from inkling.settings import SettingsFile
from inkling.voice.checks import check_microphone, check_speech_model
from inkling_model.errors import InklingError

Finding = tuple[bool, str]


@dataclass(frozen=True)
class Check:
    """Without something that is not `needed`, the game loses one feature and goes on."""

    name: str
    ok: bool
    needed: bool
    detail: str


def run_checks(folder: Path) -> Iterator[Check]:
    checks: list[tuple[str, bool, Callable[[], Finding]]] = [
        ("display", False, _display),
        ("robot", True, lambda: _robot(folder)),
        ("journal", True, lambda: _journal(folder)),
        ("voice", False, _voice),
        ("microphone", False, check_microphone),
        ("speech model", False, lambda: _speech_model(folder)),
        ("gpu", False, _gpu),
    ]
    for name, needed, check in checks:
        try:
            ok, detail = check()
        except (InklingError, ImportError, OSError) as error:
            ok, detail = False, str(error)
        yield Check(name, ok, needed, detail)


def _display() -> Finding:
    from inkling.ui.display import NO_DISPLAY

    attempt = multiprocessing.get_context("spawn").Process(target=_try_display)
    attempt.start()
    attempt.join()
    return (True, "A window can be opened.") if attempt.exitcode == 0 else (False, NO_DISPLAY)


def _try_display() -> None:
    from inkling.ui.display import open_display

    open_display(quietly=True)


def _robot(folder: Path) -> Finding:
    import numpy as np

    from inkling_model.guesser import Guesser, Watch

    robots = Robots(folder / "robots")
    guesser = Guesser.load(robots.current_weights(), device="cpu")
    Watch(guesser).look([np.eye(2)])
    trained = f"It guesses, and was trained on {len(guesser.network.words)} words."
    return robots.trouble is None, robots.trouble or trained


def _journal(folder: Path) -> Finding:
    with closing(Database(folder / FILE_NAME)) as database, database.transaction() as sql:
        (state,) = sql.execute("PRAGMA quick_check(1)").fetchone()
        (rounds,) = sql.execute("SELECT count(*) FROM rounds").fetchone()
    if state != "ok":
        return False, f"{database.path} is damaged; move it aside to start a new journal."
    return True, f"{database.path} holds {rounds:,} rounds."


def _voice() -> Finding:
    from inkling.voice.speaker import voice_trouble

    trouble = voice_trouble()
    return trouble is None, trouble or "The robot can speak."


def _speech_model(folder: Path) -> Finding:
    settings = SettingsFile(folder / "settings.json").current
    chosen = Path(settings.engine_folder) if settings.engine_folder else None
    return check_speech_model(settings.engine, chosen)


def _gpu() -> Finding:
    from inkling_model.devices import cuda_trouble

    trouble = cuda_trouble()
    return trouble is None, f"The CPU is used, since {trouble}." if trouble else "CUDA works."
