"""The keys and types that scripts rely on. A later release may add keys, but never drop one."""

import json

import numpy as np
import pytest
import soundfile

from inkling import checks
from inkling_training.guesser import cnn_stage, speed
from tests.hearing.fixtures import whisper_model  # noqa: F401
from tests.pictures import PICTURES, as_line

NUMBER = int | float
CRITERIA = dict.fromkeys(["EM", "EM+SUB", "EM+SUB+SYN"], NUMBER)
SAID = {"t": NUMBER, "stroke": NUMBER, "word": str, "by": str, "via": str, "verdict": str}
ROUND = {"version": int, "id": str, "match": str, "word": str, "drawing": [[[NUMBER]]]}
ROUND |= {"outcome": str, "training": str, "players": list, "sitting": dict, "history": dict}

# A dict names keys that must be there, and a list holds the shape of each of one or more items.
SHAPES = {
    "guess": {"steps": [{"stroke": int, "say": str | None, "top": [str]}]},
    "replay": {"guesses": [{"t": int, "word": str}]},
    "judge": {"verdict": str},
    "hear": {"guesses": list},
    "draw": ROUND,
    "import": {"file": str, "added": int, "already_there": int},
    "export": {"file": str, "rounds": int},
    "retrain": {
        **{"adopted": bool, "result": str, "robot": str | None, "new_words": list, "wins": list},
        **{"rounds": int, "set_aside": int, "held_out": int, "notes": [str]},
        "scores": list,
    },
    "robots": {"id": str, "name": str, "playing": bool, "taught": list},
    "analyse": {
        **{"sequences": int, "steps": int, "dropped": int, "no_guess_share": NUMBER},
        **{"final_accuracy": CRITERIA, "final_accuracy_intervals": dict, "ratings": dict},
        **{"accuracy_by_progress": dict, "distinct_guesses": dict, "multi_guess_categories": dict},
        **{"first_guess": {"median": NUMBER}, "first_guesses_by_tenth": [int]},
        "categories": [{"category": str}],
        "human_vs_machine": {"human": {"accuracy": NUMBER}, "machine": {"accuracy": NUMBER}},
    },
    "train": {"weights": str},
    "evaluate": {
        **{"file": str, "drawings": int, "weakest": dict, "commonest_mistakes": dict},
        **dict.fromkeys(["top1", "top5", "half_top1", "half_top5"], NUMBER),
        **dict.fromkeys(["won", "won_before_pen_stops", "wrong_guesses"], NUMBER),
        "top1_by_tenths": [NUMBER],
    },
    "bench": {
        **{"machine": str, "threads": int, "drawings_per_second": NUMBER, "speed_up": NUMBER},
        **dict.fromkeys(
            ["stroke_ms", "stroke_5_ms", "stroke_200_ms", "growth", "paper_ms"], NUMBER
        ),
    },
    "doctor": {"check": str, "ok": bool, "detail": str},
}


def assert_shape(value, shape, where):
    if isinstance(shape, dict):
        for key in shape:
            assert key in value, f"{where} has no {key}"
            assert_shape(value[key], shape[key], f"{where}.{key}")
    elif isinstance(shape, list):
        assert isinstance(value, list) and value, f"{where} is {value!r}"
        for item in value:
            assert_shape(item, shape[0], f"{where}[]")
    else:
        assert isinstance(value, shape), f"{where} is {value!r}"


@pytest.fixture
def run(inkling, tmp_path, monkeypatch):
    """Checks each line of a command's JSON, in a folder that holds one round, house.ndjson."""
    monkeypatch.chdir(tmp_path)
    house = json.loads(as_line(PICTURES["house"], word="house", timed=True))
    guesses = [{"stroke": 2, "word": "tent"}, {"stroke": 3, "word": "house"}]
    (tmp_path / "house.ndjson").write_text(json.dumps(house | {"guesses": guesses}))

    def run(command, *arguments):
        status, out, err = inkling(command, *arguments, "--json")
        assert status == 0, err
        assert_shape(list(map(json.loads, out.splitlines())), [SHAPES[command]], command)

    return run


@pytest.mark.parametrize(
    "command",
    [
        "guess house.ndjson",
        "replay house.ndjson",
        "evaluate house.ndjson --live",
        "analyse house.ndjson",
        "judge cats cat",
        "draw cat --seed 1",
        "robots",
        "retrain house.ndjson",
    ],
)
def test_a_command_prints_its_usual_keys(run, command):
    run(*command.split())


def test_import_and_export_do_and_so_does_the_file_they_move(run, tmp_path):
    run("import", "house.ndjson")
    run("export", "out.ndjson")
    exported = json.loads((tmp_path / "out.ndjson").read_bytes())
    assert_shape(exported, ROUND | {"began": str, "guesses": [SAID]}, "out.ndjson")


def test_train_does(run, tmp_path, monkeypatch):
    monkeypatch.setattr(cnn_stage, "BATCH", 4)
    lines = (as_line(strokes, word=word) for word, strokes in PICTURES.items())
    (tmp_path / "six.ndjson").write_text("".join(lines))
    run("train", "six.ndjson", "--steps", 2, "--device", "cpu")


@pytest.mark.usefixtures("whisper_model")
def test_hear_does(run):
    soundfile.write("quiet.wav", np.zeros(1600), 16_000)
    run("hear", "quiet.wav")


def test_bench_and_doctor_do_with_their_slow_parts_left_out(run, monkeypatch):
    monkeypatch.setattr(speed, "DRAWINGS", 2)
    monkeypatch.setattr(speed, "_paper_ms", lambda device: 1.0)
    monkeypatch.setattr(checks, "CHECKS", [each for each in checks.CHECKS if each[0] == "journal"])
    run("bench")
    run("doctor")
