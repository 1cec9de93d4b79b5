"""Time the Journal screen on a journal of 10,000 rounds. Needs a display.

python packaging/benchmarks/journal_screen.py RAW_QUICK_DRAW_FILE [FOLDER]

The journal is made of that file's drawings, dealt into made-up party matches, and is kept in
FOLDER if one is given. Each time is given by the clock and as CPU time, which is what the clock
would show on an idle computer.
"""

import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from inkling.game.setup import PartySetup, Player, Team
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.rows import write_entry
from inkling.robot.versions import Robots
from inkling.settings import SettingsFile
from inkling.ui import theme
from inkling_model.formats.round_files import read_entries
from inkling_model.rounds.events import End, Event, Guess, Outcome
from inkling_model.rounds.records import Deal, Entry, Record, Sitting
from inkling_model.words.referee import Verdict

ROUNDS, A_MATCH = 10_000, 12
NAMES = ("Fox", "Owl", "Hare", "Wren")
SETUP = PartySetup(
    tuple(Team(f"Team {NAMES[n]}", tuple(map(Player, NAMES[n::2]))) for n in range(2))
)


def fill(journal: Journal, drawings: Path) -> None:
    rng = Random(0)
    records = [entry.record for entry in read_entries(drawings)]
    rng.shuffle(records)
    sitting = Sitting(mode="party", setup=msgspec.to_builtins(SETUP))
    with journal.database.transaction() as sql:
        for number, drawn in enumerate(islice(cycle(records), ROUNDS)):
            word, team, end = drawn.deal.word, number % 2, drawn.events[-1].t
            said = [other.deal.word for other in rng.sample(records[:20], 3)]
            won = rng.random() < 0.7
            events: list[Event] = [*drawn.inks]
            for place, guess in enumerate([*said, word] if won else said):
                t = end * (place + 1) // 4
                events.append(
                    Guess(
                        t=t,
                        number=place,
                        word=guess,
                        verdict=Verdict.CORRECT if place == 3 else Verdict.WRONG,
                        stroke=sum(ink.t <= t for ink in drawn.inks),
                        by=rng.choice(("human", "robot")),
                        via="voice",
                    )
                )
            missed = End(t=end, outcome=Outcome.MISSED)
            guessed = replace(missed, outcome=Outcome.GUESSED, winner=3, side=team)
            deal = Deal(word=word, seconds=60, drawer=NAMES[number % 4], team=team, audience="team")
            began = datetime.now(UTC) - timedelta(hours=8 * ((ROUNDS - number) // A_MATCH))
            entry = Entry(
                id=f"round {number}",
                match=f"match {number // A_MATCH}",
                record=Record(deal, [*events, guessed if won else missed]),
                began=began.isoformat(timespec="seconds"),
                sitting=sitting,
            )
            write_entry(sql, entry, source=None)


def timed(action: Callable[[], object]) -> tuple[float, float]:
    """Until the window has been repainted."""
    clock, cpu = time.perf_counter(), time.thread_time()
    action()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - cpu)


def report(name: str, times: list[tuple[float, float]]) -> None:
    (clock, cpu), (slow_clock, slow_cpu) = np.percentile(times, [50, 99], axis=0)
    print(
        f"{name:<22} median {clock:6.1f} ms (CPU {cpu:6.1f}),"
        f" 99th percentile {slow_clock:6.1f} ms (CPU {slow_cpu:6.1f})"
    )


def measure(journal: Journal) -> None:
    screens, home = [], journal.database.path.parent
    settings, robots = SettingsFile(home / "settings.json"), Robots(home / "robots")

    def open_screen() -> None:
        from inkling.ui.screens.journal.screen import (
            JournalScreen,  # its import is part of the wait
        )

        screens.append(screen := JournalScreen(journal, settings, robots))
        screen.resize(1280, 720)
        screen.show()
        while not screen.windowHandle().isExposed():
            QApplication.processEvents()

    report("opening", [timed(open_screen)])
    browser = screens[0].browser
    bar = browser.snapshots.verticalScrollBar()
    for name, step in (("scrolling 40 px", 40), ("dragging the bar", bar.maximum() // 320)):
        frames = [timed(lambda by=step: bar.setValue(bar.value() + by)) for _ in range(300)]
        report(name, frames)
    typed = ("c", "ca", "cat", "cat o", "cat ow", "cat owl", "")
    report("a search", [timed(lambda text=text: browser.search.setText(text)) for text in typed])


if __name__ == "__main__":
    application = QApplication([])
    theme.apply("light")
    with TemporaryDirectory() as scratch:
        journal = Journal(Path(sys.argv[2] if sys.argv[2:] else scratch))
        if not Library(journal).count():
            fill(journal, Path(sys.argv[1]))
        measure(journal)
        journal.database.close()
