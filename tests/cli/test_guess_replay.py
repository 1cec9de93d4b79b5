import bz2
import gzip
import itertools
import json
import lzma
import os
import subprocess
import sys

import pytest

from tests.pictures import PICTURES, as_line

HOUSE, SUN = as_line(PICTURES["house"]), as_line(PICTURES["sun"])


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def run(inkling, tmp_path):
    """Runs a command with --json on a file of this content."""

    def run(command, content, *flags, name="drawings.ndjson"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status, output, errors = inkling(command, path, "--json", *flags)
        return status, lines_of(output), errors

    return run


def test_guess_gives_a_line_for_each_drawing_and_a_step_for_each_stroke(run):
    status, (house, sun), _ = run("guess", HOUSE + SUN, "--top", 3)
    assert status == 0
    assert [step["stroke"] for step in house["steps"]] == [1, 2, 3]
    assert list(sun["steps"][-1]) == ["stroke", "say", "top"]
    assert (sun["steps"][-1]["say"], len(sun["steps"][-1]["top"])) == ("sun", 3)


def test_the_word_in_the_file_is_never_read(run):
    lied_to = json.dumps(json.loads(HOUSE) | {"word": {"not even": "text"}})
    assert run("guess", lied_to) == run("guess", HOUSE)


def test_an_empty_drawing_and_a_dot_are_ordinary(run):
    content = '{"drawing":[]}\n{"drawing":[[[5],[5],[0]]]}\n'
    status, (empty, dot), _ = run("guess", content)
    assert (status, empty["steps"], dot["steps"][0]["say"]) == (0, [], None)
    assert run("replay", content) == (0, [{"guesses": []}] * 2, "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("windows.ndjson", b"\xef\xbb\xbf\r\n" + HOUSE.strip().encode() + b"\r\n  \r\n"),
        ("a.ndjson.gz", gzip.compress(HOUSE.encode())),
        ("a.ndjson.bz2", bz2.compress(HOUSE.encode())),
        ("A.NDJSON.XZ", lzma.compress(HOUSE.encode())),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_reads_the_same_however_it_was_saved(run, name, content):
    assert run("guess", content, name=name) == run("guess", HOUSE)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("My drawings", "malformed"),
        ('{"word":"cat"}', "drawing"),
        ('{"drawing":[[[1,2],[3]]]}', "differ in length"),
        ('{"drawing":[[[1,"x"],[3,4]]]}', "got `str`"),
        ('{"drawing":[[[1e300],[0]]]}', "<="),
        ('{"drawing":[' + ",".join(["[[1],[1]]"] * 20_001) + "]}", "20000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_line_is_named_after_the_good_ones_are_answered(run, broken, cause):
    status, answers, errors = run("guess", f"{HOUSE}\n{broken}\n{SUN}")
    assert (status, len(answers), errors.count("\n")) == (1, 1, 1)
    assert "drawings.ndjson, line 3: " in errors
    assert cause in errors


def test_replay_keeps_the_gap_never_repeats_and_stops_three_seconds_after_the_pen(run):
    line = as_line(PICTURES["sun"], timed=True)
    guesses = run("replay", line)[1][0]["guesses"]
    times, words = [guess["t"] for guess in guesses], [guess["word"] for guess in guesses]
    assert "sun" in words
    assert len(set(words)) == len(words)
    assert all(later - earlier >= 1500 for earlier, later in itertools.pairwise(times))
    assert times[-1] <= json.loads(line)["drawing"][-1][2][-1] + 3000


def test_replay_asks_for_times(run):
    status, _, errors = run("replay", HOUSE)
    assert status == 1
    assert "line 1: stroke 1 has no times" in errors


def test_evaluate_counts_right_and_wrong(run):
    content = as_line(PICTURES["sun"], word="sun", timed=True)
    content += as_line(PICTURES["house"], word="giraffe", timed=True)
    _, (both,), _ = run("evaluate", content, "--live")
    _, (odd,), _ = run("evaluate", content, "--only", "odd", "--hand", "stray-dot", "--cnn-only")
    assert (both["drawings"], both["top1"], both["won"]) == (2, 0.5, 0.5)
    assert both["commonest_mistakes"] == {"house": 1}
    assert (odd["drawings"], odd["top1"]) == (1, 1.0)


def test_a_file_that_is_no_robot_is_refused(run, tmp_path):
    (tmp_path / "robot").write_bytes(b"nonsense")
    status, _, errors = run("guess", HOUSE, "--weights", tmp_path / "robot")
    assert (status, errors.count("\n")) == (1, 1)
    assert "damaged" in errors


def test_doctor_finds_a_working_robot_and_names_a_damaged_journal(inkling, qapp, home):
    home.mkdir()
    (home / "journal.sqlite").write_bytes(b"not a database" * 99)
    status, output, _ = inkling("doctor", "--json")
    checks = {line["check"]: line["ok"] for line in lines_of(output)}
    assert (status, checks["robot"], checks["display"], checks["journal"]) == (1, True, True, False)
    assert (home / "journal.sqlite").read_bytes() == b"not a database" * 99


def test_bench_gives_its_ratios(inkling, monkeypatch):
    monkeypatch.setattr("inkling_training.guesser.speed.DRAWINGS", 8)
    (figures,) = lines_of(inkling("bench", "--json")[1])
    assert figures["speed_up"] == pytest.approx(figures["paper_ms"] / figures["stroke_ms"])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_playing_with_no_display_fails_in_one_line():
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    ended = subprocess.run(
        [sys.executable, "-m", "inkling"], env=env, capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "no window can be opened" in ended.stderr
