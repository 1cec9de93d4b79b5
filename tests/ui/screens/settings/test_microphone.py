import subprocess

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLabel

from inkling.settings import SettingsFile
from inkling.ui.model_store import ModelStore
from inkling.ui.screens.settings.microphone import MicrophoneScreen
from tests.hearing.fixtures import clip, room, whisper_model  # noqa: F401

pytestmark = pytest.mark.usefixtures("room")


@pytest.fixture
def open_screen(qapp, qtbot, home, room):  # noqa: F811
    screens = []

    def open_screen(**choices):
        settings = SettingsFile(home / "settings.json")
        settings.change(**choices)
        screens.append(MicrophoneScreen(ModelStore(qapp, settings=settings)))
        qtbot.addWidget(screens[-1])
        screens[-1].show()
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.leave()
    qtbot.waitUntil(lambda: not recording(), timeout=30_000)


def recording():
    """Whether a program, rather than the server itself, has a source open."""
    return b"protocol-native" in subprocess.check_output(
        ["pactl", "list", "short", "source-outputs"]
    )


def saved(home):
    return SettingsFile(home / "settings.json").current


def press(screen, text):
    buttons = screen.findChildren(QAbstractButton)
    [found] = [button for button in buttons if button.isVisible() and button.text() == text]
    found.click()


def wait_for_text(qtbot, screen, text):
    def shown():
        return any(text in each.text() for each in screen.findChildren(QLabel) if each.isVisible())

    qtbot.waitUntil(shown, timeout=90_000)


def test_not_now_is_remembered_and_the_microphone_is_never_opened(open_screen, qtbot, home):
    screen = open_screen()
    qtbot.wait(300)
    assert not recording() and saved(home).microphone is None
    with qtbot.waitSignal(screen.done):
        press(screen, "Not now")
    assert not recording() and saved(home).microphone is False


@pytest.mark.usefixtures("whisper_model")
def test_a_player_agrees_says_a_word_and_sees_it(open_screen, qtbot, home, room, data):  # noqa: F811
    screen = open_screen()
    press(screen, "Use the microphone")
    wait_for_text(qtbot, screen, "Say something")
    wait_for_text(qtbot, screen, "Listening")
    assert recording()
    room.say(clip(data, "frog"))
    wait_for_text(qtbot, screen, "I heard “frog”!")
    press(screen, "Listen only while Space is held")
    with qtbot.waitSignal(screen.done):
        press(screen, "Done")
    qtbot.waitUntil(lambda: not recording(), timeout=30_000)
    assert saved(home).microphone and saved(home).push_to_talk


def test_a_missing_headset_stays_chosen_until_another_is_picked(open_screen, qtbot, home):
    screen = open_screen(microphone=True, microphone_device="Headset")
    [picker] = [box for box in screen.findChildren(QComboBox) if box.currentText() == "Headset"]
    qtbot.waitUntil(lambda: picker.findText("pulse") > 0, timeout=30_000)
    assert saved(home).microphone_device == "Headset"
    picker.setCurrentText("pulse")
    assert saved(home).microphone_device == "pulse"


def test_a_download_waits_to_be_asked_and_can_fail_and_be_retried(open_screen, qtbot, site):
    screen = open_screen(microphone=True, engine="vosk")
    wait_for_text(qtbot, screen, "one download from alphacephei.com")
    assert site.fetched == []
    site.status = 503
    press(screen, "Download 41 MB")
    wait_for_text(qtbot, screen, "could not be downloaded")
    site.status = 200
    press(screen, "Download 41 MB")
    wait_for_text(qtbot, screen, "It is on this computer")


@pytest.mark.usefixtures("site")
def test_only_a_models_folder_is_accepted(open_screen, qtbot, home, tmp_path, monkeypatch):
    folder = tmp_path / "<b>{mine}"
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *details: str(folder))
    screen = open_screen(microphone=True, engine="vosk")
    press(screen, "Choose a folder…")
    wait_for_text(qtbot, screen, "is not a Vosk model's folder")
    assert saved(home).engine_folder is None
    folder.mkdir()
    for name in ("final.mdl", "mfcc.conf"):
        (folder / name).touch()
    press(screen, "Choose a folder…")
    wait_for_text(qtbot, screen, "Using the model in the folder “<b>{mine}”")
    assert saved(home).engine_folder == str(folder)
