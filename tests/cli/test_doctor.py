import shutil
import sys

import pytest

from inkling import checks
from inkling.settings import SettingsFile


@pytest.fixture
def finding(home, monkeypatch):
    """Runs one real check, and gives whether it passed and what it said."""

    def finding(name):
        monkeypatch.setattr(checks, "CHECKS", [each for each in checks.CHECKS if each[0] == name])
        (check,) = checks.run_checks(home)
        return check.ok, check.detail

    return finding


def test_a_new_household_has_a_sound_journal(finding, home):
    assert finding("journal") == (True, f"{home / 'journal.sqlite'} holds 0 rounds.")


def test_a_nearly_full_disk_is_found_before_a_round_is_lost(finding, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=3 * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    ok, detail = finding("journal")
    assert not ok and "Only 3 MB" in detail and "Make some room" in detail


def test_a_missing_system_library_is_named_with_the_command_that_installs_it(finding, monkeypatch):
    def fail(folder):
        raise ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(checks, "CHECKS", [("display", False, fail)])
    ok, detail = finding("display")
    assert not ok and "lacks libEGL.so.1" in detail and "apt install libegl1" in detail


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_desktop_the_doctor_says_to_use_one(finding, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert finding("display") == (False, "No window can be opened: start Inkling from a desktop.")


def test_a_speech_model_folder_that_has_gone_is_named(finding, home):
    SettingsFile(home / "settings.json").change(engine_folder=str(home / "gone"))
    ok, detail = finding("speech model")
    assert not ok and str(home / "gone") in detail and "Models screen" in detail
