import sys

import pytest
from PySide6.QtWidgets import QApplication

from inkling.decks.shelf import CLASSIC, Shelf
from inkling.journal.journal import Journal
from inkling.settings import SettingsFile
from inkling.ui.window import Window
from tests.e2e.driver import Driver
from tests.pictures import PICTURES
from tests.processes import Preloaded
from tests.speech_server import speech_server
from tests.virtual_sound import virtual_sound


@pytest.fixture
def open_game(qtbot, home, monkeypatch):
    """Opens the real window with these settings. Opening it again first closes the last one."""
    opened = []
    # No voice, unless a test also asks for `sound` afterwards.
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{home}/nobody")
    monkeypatch.setenv("SPEECHD_CMD", "false")
    if sys.platform == "linux":  # so that torch is imported once, and not by every window's guesser
        monkeypatch.setattr("inkling.workers.child.PROCESSES", Preloaded())

    def open_game(**settings):
        while opened:
            opened.pop().close()
        SettingsFile(home / "settings.json").change(**{"muted": True} | settings)
        opened.append(Driver(qtbot, home))
        return opened[-1]

    yield open_game
    while opened:
        opened.pop().close()


@pytest.fixture
def stacked_deck(home):
    """Earlier evenings have used up every classic card but those that `PICTURES` can draw."""
    journal = Journal(home)
    words = Shelf(home / "decks").get(CLASSIC).words()
    journal.remember_dealt([word.casefold() for word in words if word not in PICTURES])
    journal.database.close()


@pytest.fixture
def sound(tmp_path):
    """A virtual microphone and speaker, and a speech server of the test's own that uses them."""
    with virtual_sound(tmp_path / "sound") as sound, speech_server(sound.env) as address:
        sound.env["SPEECHD_ADDRESS"] = address
        yield sound
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Window):
                window.household.microphone.sleep()  # while its server is still there
