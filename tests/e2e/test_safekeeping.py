"""The real window, when the journal has gone missing or cannot be written."""

import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.safekeeping.spare import renew_spare
from inkling.journal.safekeeping.unsaved import shelters
from inkling_model.formats.round_files import read_entries
from tests.hardships import locked
from tests.journal.evenings import play_party, play_solo, words

PLAYS_ON_A_FULL_DISK = """
from PySide6.QtCore import QTimer
from inkling.home import home
from inkling.ui.start.launch import launch
from inkling.ui.safekeeper import Safekeeper
from tests.journal.evenings import play_solo

def refuse(sql):
    raise OSError(28, "No space left on device")

def play(journal):
    journal.database.write(refuse)
    play_solo(journal)
    print("played", flush=True)

begin = Safekeeper.begin
Safekeeper.begin = lambda self: (begin(self), QTimer.singleShot(0, lambda: play(self._journal)))
launch(home(), device="cpu", weights=None)
"""


def test_the_game_offers_to_bring_back_a_journal_that_was_removed(home, open_game):
    with Journal(home) as journal:
        play_party(journal)
    renew_spare(home)
    (home / FILE_NAME).unlink()
    open_game().click("Not now")
    game = open_game()
    assert "The journal has lost 3 rounds" in game.text()
    game.photograph("restore")
    game.click("Yes, bring them back")
    assert words(game.household.journal) == ["cat", "house", "zeppelin"]
    assert "3 rounds brought back." in game.notices


def test_the_warning_stays_until_the_rounds_have_saved_themselves(home, open_game):
    game = open_game()
    warning = game.window.safekeeper.warning
    with locked(home):
        play_solo(game.household.journal)
        game.wait(warning.isVisible)
        game.click("Settings")
        assert "not in the journal yet (another program" in warning.text()
        assert game.window.childAt(warning.geometry().center()) is warning
    game.wait(warning.isHidden)
    with Journal(home) as journal:
        assert words(journal) == ["tree"]


def test_closing_with_unsaved_rounds_offers_to_save_them_somewhere_else(
    home, open_game, tmp_path, monkeypatch
):
    stick = tmp_path / "stick.ndjson"
    picks = iter([home / FILE_NAME / "no such folder.ndjson", stick])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(picks)), ""))
    monkeypatch.setattr("inkling.journal.database.PATIENCE", 10)
    game = open_game()
    with locked(home):
        play_solo(game.household.journal)
        assert not game.window.close()
        game.click("Keep Inkling open")
        game.wait(game.window.safekeeper.warning.isVisible)
        assert not game.window.close()
        assert "Not saved yet: 1 round" in game.text()
        game.photograph("unsaved")
        game.click("Save them somewhere else")
        assert "no such folder.ndjson cannot be written" in game.text()
        game.click("Save them somewhere else")
        assert not game.window.isVisible()
    assert [entry.record.winner.word for entry in read_entries(stick)] == ["tree"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot catch SIGTERM")
def test_rounds_that_wait_at_a_shutdown_are_in_the_journal_next_time(home, open_game):
    command = [sys.executable, "-c", PLAYS_ON_A_FULL_DISK]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "played\n"
        game.send_signal(signal.SIGTERM)
    assert (game.returncode, len(shelters(home))) == (0, 1)
    assert (words(open_game().household.journal), shelters(home)) == (["tree"], [])
