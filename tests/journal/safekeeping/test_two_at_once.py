import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from inkling.home import sole_use
from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping.rescue import journal_for_play
from tests.journal.evenings import play_party, play_solo


def test_a_second_game_says_that_one_is_open_and_touches_nothing(home):
    command, env = [sys.executable, "-m", "inkling"], os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with (
        sole_use(home / "game.lock", otherwise=""),
        subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as second,
    ):
        told = next((line for line in second.stderr if line.startswith("inkling: ")), "")
        second.kill()
        assert "already open" in told
        assert [path.name for path in home.iterdir()] == ["game.lock"]


def test_a_second_retraining_is_turned_away(home, inkling):
    with sole_use(home / "retraining.lock", otherwise=""):
        assert inkling("retrain") == (1, "", "inkling: the robot is already being retrained\n")


def test_a_round_played_during_a_long_import_is_saved_after_it(home):
    told = []
    journal = journal_for_play(home, tell=told.append)
    with closing(sqlite3.connect(home / FILE_NAME)) as importer:
        importer.execute("BEGIN IMMEDIATE")
        play_solo(journal)
    journal.database.close()
    assert (len(told), "another program is writing" in told[0]) == (1, True)
    assert Journal(home).collection() == ["tree"]


def test_programs_that_start_a_journal_together_all_keep_their_rounds(home):
    def play(_):
        with Journal(home) as journal:
            play_party(journal)

    with ThreadPoolExecutor(4) as programs:
        list(programs.map(play, range(4)))
    assert Library(Journal(home)).count() == 12
