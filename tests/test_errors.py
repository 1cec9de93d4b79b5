import os

from inkling import errors
from inkling.ui.start.errors import SafetyNet
from inkling_model.files import draft_of, write_atomically
from tests.hardships import full_disk


def slip():
    try:
        return 1 / 0
    except ZeroDivisionError as error:
        return error


def test_an_unexpected_error_is_one_calm_line_and_a_traceback_in_the_log(
    home, inkling, monkeypatch
):
    monkeypatch.setattr("inkling_model.words.referee.judge", lambda *_, **__: 1 / 0)
    log = home / errors.LOG_NAME
    calm = f"inkling: Something unexpected went wrong. The details are in {log}.\n"
    assert inkling("judge", "cat", "dog") == (1, "", calm)
    assert "Traceback" in log.read_text() and "ZeroDivisionError" in log.read_text()


def test_with_no_room_for_the_log_the_line_names_the_cause(home):
    errors.explain(slip())
    with full_disk(home):
        told = errors.explain(slip())
    assert "The cause: ZeroDivisionError" in told


def test_the_log_stops_growing(home, monkeypatch):
    monkeypatch.setattr(errors, "LOG_BYTES", 2000)
    for _ in range(30):
        errors.explain(slip())
    assert sum(path.stat().st_size for path in home.iterdir()) <= 4000


def test_a_fault_that_recurs_with_every_frame_is_told_once(qapp):
    net, told = SafetyNet(qapp), []
    net.caught.connect(told.append)
    for _ in range(3):
        net.catch(slip())
    assert (len(told), told[0].endswith("You can play on.")) == (1, True)


def test_a_draft_that_a_kill_left_is_cleared_but_not_one_being_written(tmp_path):
    with draft_of(tmp_path / "slow") as slow:
        slow.write_text("kept")
        abandoned = slow.parent.with_name(slow.parent.name + "-old")
        abandoned.mkdir()
        os.utime(abandoned, (0, 0))
        write_atomically(tmp_path / "quick", b"")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["quick", "slow"]
    assert (tmp_path / "slow").read_text() == "kept"
