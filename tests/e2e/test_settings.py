import subprocess
import sys
from os import environ

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from inkling.ui import theme
from inkling.ui.widgets.controls import Picker
from inkling.ui.widgets.face import Face, Mood
from tests.speech_server import speech_server

CHIME = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication, QTimer
from inkling.settings import SettingsFile
from inkling.ui.sounds import Sounds

application, settings = QCoreApplication(), SettingsFile(Path(sys.argv[1]))
settings.change(sound_effects=sys.argv[2] == "True")
sounds = Sounds(application, settings=settings)
sounds.play("right")
QTimer.singleShot(1500, application.quit)
application.exec()
"""


def picker(game, name):
    (found,) = (each for each in game.page.findChildren(Picker) if each.accessibleName() == name)
    return found


def tick(game, words):
    (box,) = game.buttons(words)
    QTest.keyClick(box, Qt.Key.Key_Space)


def test_the_look_changes_at_once_and_is_remembered(open_game):
    game = open_game(look="light")
    game.click("Settings")
    game.photograph("settings")
    QTest.keyClick(picker(game, "Colours"), Qt.Key.Key_Down)
    tick(game, "Reduce motion")
    game.press(Qt.Key.Key_F11)
    assert theme.colours is theme.DARK
    assert game.buttons("Full screen")[0].isChecked()
    game = open_game()
    assert theme.colours is theme.DARK
    assert game.window.isFullScreen()
    face = Face(mood=Mood.CHEERING)
    before = face.grab().toImage()
    game.qtbot.wait(250)
    assert face.grab().toImage() == before
    open_game(look="light", reduced_motion=False, full_screen=False)


def test_the_robot_tries_out_the_voice_and_speed_that_are_chosen(open_game, sound, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", sound.env["SPEECHD_ADDRESS"])
    game = open_game(muted=False, sound_effects=False)
    robot = game.household.robot
    game.wait(robot.voices)
    game.click("Settings")
    for name in ("Voice", "Speed"):
        with sound.record_speaker() as recording:
            QTest.keyClick(picker(game, name), Qt.Key.Key_Down)
            game.wait(lambda: not robot.speaking)
        assert np.abs(recording.samples).max() > 1000
    chosen = game.household.settings.current
    assert (chosen.voice, chosen.pace) == (robot.voices()[0], "fast")
    assert chosen.voice.startswith("English")


def test_with_no_sound_output_the_voice_is_given_up_until_it_is_asked_for_again(
    open_game, sound, tmp_path, monkeypatch
):
    with speech_server({"PULSE_SERVER": f"unix:{tmp_path}/nobody"}) as mute_server:
        monkeypatch.setenv("SPEECHD_ADDRESS", mute_server)
        game = open_game(muted=False, sound_effects=False)
        robot = game.household.robot
        game.click("Settings")
        game.wait(lambda: picker(game, "Voice").count() > 4)
        for _ in range(4):  # by the third line, the server has stopped answering
            QTest.keyClick(picker(game, "Voice"), Qt.Key.Key_Down)
            game.qtbot.wait(500)
        game.wait(lambda: "The voice is stuck" in game.text())
        assert not robot.speaking
    monkeypatch.setenv("SPEECHD_ADDRESS", sound.env["SPEECHD_ADDRESS"])
    game.click("Voice: on")
    game.click("Voice: off")
    game.wait(robot.voices)
    with sound.record_speaker() as recording:
        QTest.keyClick(picker(game, "Speed"), Qt.Key.Key_Down)
        game.wait(lambda: not robot.speaking)
    assert np.abs(recording.samples).max() > 1000 and "stuck" not in game.text()


def test_sound_effects_reach_the_speaker_unless_they_are_off(sound, tmp_path):
    for wanted in (True, False):
        command = [sys.executable, "-c", CHIME, tmp_path / "settings.json", str(wanted)]
        with sound.record_speaker() as recording:  # Qt finds its sound server once a process
            subprocess.run(command, env=environ | sound.env, check=True)
        assert (np.abs(recording.samples).max() > 1000) == wanted


def test_the_settings_check_the_computer_and_give_the_fix(open_game):
    game = open_game()
    game.click("Settings")
    game.click("Check this computer")
    game.wait(lambda: "All checked" in game.text())
    game.photograph("checkup")
    assert "Journal\nReady" in game.text()
    assert "Voice\nMissing\nNo voice is installed" in game.text()
    game.press(Qt.Key.Key_Escape)
    game.click("Microphone")
    game.click("Not now")
    game.click("Done")
    assert game.buttons("Play solo")
