import json
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

from inkling_assets import GUESSER

SMALL = ["--backbone", "small", "--batch", 4, "--copies", 0, "--device", "cpu"]
TINY = [*SMALL, "--units", 8, "--steps", 1]


def rows_of(output):
    return {row["model"]: row for row in map(json.loads, output.splitlines())}


def test_the_table_runs_on_wordguess_and_its_svgs_with_vgg_16(inkling, torchvision, tmp_path):
    data, published = tmp_path / "data", {}
    data.mkdir()
    for number in range(1, 5):
        paths = f'<path d="M0 0 C 9 {number} 20 9 30 0"/><path d="M0 0 L 9 30"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg"><g stroke="black">{paths}</g></svg>'
        (data / f"{number}.svg").write_text(svg)
        steps = [[1, "BLANK", 0], [2, "plane", 1]]
        published[number] = {"sketch_id": number, "sketch_category": "airplane", "sequence": steps}
    (data / "temporal_train.json").write_text(json.dumps(published))
    (vectors := tmp_path / "glove.txt").write_text("plane 1 0 0\nairplane 1 1 0\ncat 0 0 1\n")

    flags = ["--pixels", 32, "--batch", 2, "--steps", 1, "--vectors", vectors, "--json"]
    run = tmp_path / "run"
    status, output, errors = inkling("train", data, "--recipe", "paper", "--out", run, *flags)
    assert status == 0, errors
    rows = rows_of(output)
    assert [*rows] == [
        *("always-silent", "cnn-only"),
        *("two-phase-512-weighted", "unified-512-cosine+hinge"),
    ]
    assert (rows["always-silent"]["full@1"], rows["always-silent"]["guessing@5"]) == (0.5, 0)
    unified = rows["unified-512-cosine+hinge"]
    assert (unified["sequences"], unified["synthetic"], unified["full@5"]) == (1, False, 1)
    weights = load_file(run / "seed-0/guess.safetensors")
    assert weights["backbone.body.features.28.weight"].shape == (512, 512, 3, 3)
    assert weights["vector.weight"].shape == (3 + 1, 4096)
    shutil.rmtree(run)  # half a gigabyte


def test_the_models_learn_what_people_say_and_when(inkling, rounds, tmp_path):
    sizes = ["--units", 32, "--onset-units", 32, "--steps", 2, "--lstm-steps", 70]
    run = ["--out", tmp_path / "run", "--start-from", GUESSER]
    status, output, errors = inkling("train", rounds, "--recipe", "paper", *SMALL, *sizes, *run)
    assert status == 0, errors
    assert "synthetic" not in output
    rows = rows_of(inkling("evaluate", rounds, "--run", tmp_path / "run", "--json")[1])
    for name in ("unified-32-cosine+hinge", "two-phase-32-weighted"):
        assert (rows[name]["full@1"], rows[name]["window@1"], rows[name]["f1"]) == (1, 1, 1)
        assert f"{name} 100.0" in " ".join(output.split())


def test_a_run_on_the_journal_resumes_to_the_same_weights(inkling, rounds, tmp_path):
    run = tmp_path / "run"
    train = ["train", "--recipe", "unified", "--loss", "hinge", *TINY, "--out", run]
    assert "no guesses by people" in inkling(*train)[2]
    inkling("import", rounds)
    assert inkling(*train)[0] == 0
    whole = load_file(last := run / "seed-0/unified-8-hinge.safetensors")
    last.unlink()
    (run / "seed-0/guess.safetensors").unlink()

    assert "unfinished" in inkling("evaluate", "--run", run)[2]
    assert "add --resume" in inkling(*train)[2]
    assert "other data or options" in inkling(*train, "--resume", "--units", 9)[2]
    status, _, progress = inkling(*train, "--resume")
    assert (status, "CLASSIFY" in progress, "GUESS" in progress) == (0, False, True)
    torch.testing.assert_close(load_file(last), whole)


def test_a_stand_in_is_labelled_synthetic_and_seeds_give_a_spread(inkling, rounds, tmp_path):
    run = ["--stand-in", rounds, "--seeds", 2, "--out", tmp_path / "run"]
    assert inkling("train", rounds, "--recipe", "cnn-only", *TINY, *run)[0] == 0
    _, output, _ = inkling("evaluate", rounds, "--run", tmp_path / "run")
    assert "synthetic" in output
    assert "over 2 seeds" in output


def test_the_games_robot_is_scored_by_the_same_metrics(inkling, rounds):
    rows = rows_of(inkling("evaluate", rounds, "--guesses", "--json")[1])
    assert rows["always-silent"]["full@1"] == pytest.approx(1 / 9, abs=1e-4)
    assert (rows["robot"]["sequences"], rows["robot"]["success@5"]) == (12, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["train", "--units", 128], "--units does not go with --recipe guesser"),
        (["train", "--recipe", "unified", "--valid", "."], "--valid does not go with"),
        (["evaluate", "--guesses", "--live"], "--live does not go with --guesses"),
        (["evaluate", "--run", "."], "holds no run"),
    ],
)
def test_a_mistake_in_the_options_is_named(inkling, rounds, arguments, cause):
    status, _, errors = inkling(*arguments, rounds)
    assert (status > 0, cause in errors) == (True, True)


def test_without_the_extra_the_commands_load_and_say_what_to_install(rounds):
    script = (
        "import sys; sys.modules.update(nltk=None, rouge_score=None, torchvision=None);"
        "import inkling.cli.train; from inkling.cli.main import main; main()"
    )
    command = [sys.executable, "-c", script, "evaluate", rounds, "--guesses"]
    assert "[paper]" in subprocess.run(command, capture_output=True, text=True).stderr
