import json
from pathlib import Path

import pytest
from PIL import Image

from inkling_model.sketch.picture import black_on_white
from inkling_training.retraining.pedigree import about
from tests.pictures import OTHER_PICTURES, PICTURES, as_line, sketch_of

OLD_ROBOT = next((Path(__file__).parents[1] / "releases/0.1.0/home/robots").glob("*.safetensors"))


@pytest.fixture
def ghost(tmp_path):
    file = tmp_path / "drawn.ndjson"
    file.write_text(as_line(OTHER_PICTURES["ghost"], word="ghost", timed=True))
    return file


@pytest.fixture
def run(inkling):
    def run(*arguments):
        status, output, errors = inkling(*arguments, "--json")
        assert status == 0, errors
        return [json.loads(line) for line in output.splitlines()]

    return run


def test_the_second_look_joins_only_the_last_step_and_not_under_quick(second_look, run, ghost):
    (both,), (quick,) = run("guess", ghost), run("guess", ghost, "--quick")
    assert both["steps"][:-1] == quick["steps"][:-1]
    assert both["steps"][-1]["say"] == "ghost" != quick["steps"][-1]["top"][0]


def test_replay_and_evaluate_use_it(second_look, run, ghost):
    assert "ghost" in [guess["word"] for guess in run("replay", ghost)[0]["guesses"]]
    assert run("evaluate", ghost)[0]["top1"] == 1


def test_a_decks_own_card_is_embedded_once_and_can_be_guessed(
    second_look, inkling, ghost, tmp_path
):
    (deck := tmp_path / "ours.txt").write_text("our blue van\nthe ghost in our attic\ncat\n")
    first, again = (inkling("guess", ghost, "--deck", deck, "--top", 3, "--json") for _ in range(2))
    assert "the ghost in our attic" in json.loads(first[1])["steps"][-1]["top"]
    assert first[1] == again[1] and "once: 2" in first[2] and "once" not in again[2]


def test_a_picture_has_one_step(second_look, run, tmp_path):
    picture = black_on_white(sketch_of(OTHER_PICTURES["kite"]), side=500, size=400)
    Image.fromarray(picture).save(tmp_path / "scan.png")
    ((step,),) = (line["steps"] for line in run("guess", tmp_path / "scan.png"))
    assert (step["stroke"], step["top"][0]) == (1, "kite")


def test_without_the_model_the_quick_look_answers_and_nothing_is_fetched(site, run, tmp_path):
    (file := tmp_path / "drawn.ndjson").write_text(as_line(PICTURES["house"]))
    (deck := tmp_path / "ours.txt").write_text("our blue van\n")
    (line,) = run("guess", file, "--deck", deck, "--top", 9999)
    assert line["steps"][-1]["top"][0] == "house" and "our blue van" in line["steps"][-1]["top"]
    assert site.fetched == []


def test_quick_and_download_do_not_go_together(site, inkling, ghost):
    status, _, errors = inkling("guess", ghost, "--quick", "--download")
    assert status == 2 and "--download" in errors and site.fetched == []


def test_a_robot_of_the_first_release_keeps_its_words_and_gains_the_second_look(
    second_look, run, ghost
):
    (both,), (quick,) = (
        run("guess", ghost, "--weights", OLD_ROBOT, "--top", 9999, *more)
        for more in ([], ["--quick"])
    )
    assert "ghost" in both["steps"][-1]["top"][:3] and "ghost" not in quick["steps"][-1]["top"][:3]
    assert set(about(OLD_ROBOT).words) <= set(both["steps"][-1]["top"])
