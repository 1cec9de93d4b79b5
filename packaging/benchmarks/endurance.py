"""Whether a ten-minute scribble and a 300-round evening slow the real window down, or swell it.

Run it on Linux with `pytest -s packaging/benchmarks/endurance.py`. It borrows the tests' driver,
and INKLING_SHARE=0.1 plays a tenth of each long run, for which each row of the output is a fifth.
"""

import os
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest
from numpy.random import default_rng
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inkling.game.setup import MOST_PLAYERS, Player, Role, Team
from inkling.session.commands import Undo
from inkling_model.levels import Level
from tests.conftest import data, home  # noqa: F401
from tests.e2e.conftest import open_game, sound  # noqa: F401
from tests.e2e.driver import PATIENCE
from tests.e2e.party import TEAMS, start_party
from tests.hearing.fixtures import clip, whisper_model  # noqa: F401
from tests.models.fixtures import second_look, second_look_folder  # noqa: F401
from tests.pictures import PICTURES
from tests.processes import descendants

SHARE = float(os.environ.get("INKLING_SHARE", 1))
PARTS = 5
STROKES, POINTS, POINT_EVERY = 750, 40, 0.02  # ten minutes of a pen that reports at 50 Hz
ROUNDS, A_MATCH = 300, 30
CARD = "xylophone"  # which the robot never names, so that it guesses throughout
SHOUTS = ("bike", "book", "camel", "canoe", "clock", "fish", "flower", "frog", "goat", "kite")
Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


class Meter:
    """Collects times in milliseconds, and prints them a part at a time."""

    def __init__(self, game):
        self.game, self.times = game, defaultdict(list)
        guesser, ask = game.household.robot.guesser, game.household.robot.guesser.ask

        def timed_ask(*ink, then, **more):
            def answered(answer):
                self.note("guess", began)
                then(answer)

            began = time.perf_counter()
            ask(*ink, then=answered, **more)

        guesser.ask = timed_ask

    def note(self, name, began):
        self.times[name].append(1000 * (time.perf_counter() - began))

    @contextmanager
    def timing(self, name):
        """Until the window has been repainted."""
        began = time.perf_counter()
        yield
        QApplication.processEvents()
        self.note(name, began)

    def draw(self, stroke, *, each_point=lambda: None):
        """It begins on a tick, so that its frames are painted while the guesser thinks."""
        game, handle = self.game, self.game.window.windowHandle()
        first, *rest = points = game.on_paper(stroke)
        game.qtbot.waitSignal(game.window.match.view_changed, timeout=PATIENCE).wait()
        QTest.mousePress(handle, LEFT, pos=first)
        for point in rest:
            each_point()
            with self.timing("frame"):
                QTest.mouseMove(handle, point)
        with self.timing("pen-up"):
            QTest.mouseRelease(handle, LEFT, pos=points[-1])

    def report(self, part):
        others = sum(map(megabytes, descendants(os.getpid())))
        times = (
            "{} {:.1f} / {:.1f}".format(name, *np.percentile(times, [50, 99]))
            for name, times in sorted(self.times.items())
        )
        memory = f"window {megabytes(os.getpid())} MB, other processes {others} MB"
        print(part, *times, memory, f"{len(QApplication.allWidgets())} widgets", sep=" | ")
        self.times.clear()


def megabytes(process):
    """Its proportional set size, in which a shared page is divided among those that hold it."""
    counts = Path(f"/proc/{process}/smaps_rollup").read_text().split()
    return int(counts[counts.index("Pss:") + 1]) * 1024 // 10**6


def scribble(rng):
    heading = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.5, POINTS + 1).cumsum()
    steps = 0.02 * np.column_stack([np.cos(heading), np.sin(heading)])
    return (rng.uniform(0.2, 0.8, 2) + steps.cumsum(axis=0)).clip(0, 1).tolist()


@pytest.fixture(autouse=True)
def legend():
    print("\nmilliseconds, as median / 99th percentile")


def test_ten_minutes_of_scribbling(open_game):  # noqa: F811
    """The round's clock follows the pen, not the wall."""
    game, rng, seconds = open_game(), default_rng(0), 0.0
    game.wait_for_robot()
    meter, journal = Meter(game), game.household.journal
    scribbling = game.deal(CARD, 660, replace(game.household.context(), now=lambda: seconds))

    def let_time_pass():
        nonlocal seconds
        seconds += POINT_EVERY

    for _ in range(PARTS):
        for _ in range(round(SHARE * STROKES / PARTS)):
            meter.draw(scribble(rng), each_point=let_time_pass)
        with meter.timing("undo"):
            game.window.match.send(Undo())
        meter.report(f"to {seconds / 60:.1f} min, {len(scribbling.guesses)} guesses")
    assert journal.record(journal.latest_round).inks == scribbling.page.inks


@pytest.mark.usefixtures("whisper_model", "second_look")
def test_drawing_while_the_room_shouts(open_game, sound, home, data, monkeypatch):  # noqa: F811
    """Frames and memory while both looks guess and Whisper listens."""
    monkeypatch.setenv("PULSE_SERVER", sound.env["PULSE_SERVER"])
    monkeypatch.setattr("inkling.workers.child.PROCESSES", get_context("spawn"))  # as in play
    rules = {"role": Role.HELPER, "level": Level.HARD}
    game, rng = start_party(open_game, home, [CARD], rules=rules, microphone=True), default_rng(0)
    game.wait_for_robot()
    game.start_round()
    game.wait(lambda: game.household.microphone.open)
    game.wait(lambda: game.household.robot.guesser.second_look.worker.ready)
    meter = Meter(game)
    for word in SHOUTS:
        shout = threading.Thread(target=sound.say, args=[clip(data, word)])
        shout.start()
        for _ in range(3):
            meter.draw(scribble(rng), each_point=lambda: game.qtbot.wait(round(1000 * POINT_EVERY)))
        shout.join()
    frames, heard = meter.times["frame"], [g for g in game.round.guesses if g.by == "human"]
    slow = sum(frame > 16 for frame in frames)
    meter.report(f"{len(heard)} words heard, {slow} of {len(frames)} frames over 16 ms")


def test_an_evening_of_three_hundred_rounds(open_game, home):  # noqa: F811
    """Rematches of a party. The robot guesses for the Reds, and draws once a match."""
    reds = Team("Reds", tuple(Player(f"Red {number}") for number in range(MOST_PLAYERS)))
    rules = {"turns": A_MATCH // 2, "all_play": False, "role": Role.TEAMMATE, "level": Level.HARD}
    game = start_party(open_game, home, [CARD], rules=rules | {"teams": (reds, TEAMS[1])})
    game.wait_for_robot()
    meter, a_part = Meter(game), round(SHARE * ROUNDS / PARTS)
    for number in range(1, PARTS * a_part + 1):
        if "Robot draws" in game.text():
            watch_the_robot(game, meter)
        else:
            draw_a_house(game, meter)
        if game.round.deal.team == 0:
            game.type(game.round.deal.word)
        else:  # the Blues win nothing, so that no match needs a tie-break
            game.press(Key.Key_Escape)
            game.click("Give up")
        with meter.timing("next screen"):
            QTest.keyClick(game.window.windowHandle(), Key.Key_Return)
        if number % A_MATCH == 0:
            game.click("Rematch")
        if number % a_part == 0:
            meter.report(f"to round {number}")


def draw_a_house(game, meter):
    game.start_round()
    for stroke in PICTURES["house"][:2]:
        meter.draw(stroke[::4])
    game.type("tent")


def watch_the_robot(game, meter):
    with meter.timing("robot's first stroke"):
        game.press(Key.Key_Return)
        game.wait(lambda: game.view.pen or game.view.inks)
