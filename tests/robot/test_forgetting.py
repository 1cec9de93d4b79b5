import shutil

import pytest

from inkling.home import sole_use
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.robot.versions import Robots
from inkling_model.guesser.guesser import Guesser
from tests.households import write_robot
from tests.journal.evenings import play_solo, stored_bytes


@pytest.fixture
def robots(home, tmp_path):
    robots = Robots(home / "robots")
    for name, words in (("Elder", ["Zorblax"]), ("Younger", ["Zorblax", "Gloop"])):
        robots.adopt(robots.add(write_robot(tmp_path / name, *words), name=name))
    return robots


def test_a_forgotten_word_is_in_no_robots_file_and_in_none_that_is_shared(
    robots, inkling, home, tmp_path
):
    shutil.copy(robots.current_weights(), home / "robots/0123.damaged-2026-02-02.safetensors")
    assert "Zorblax and Gloop" in inkling("robots", "share", "Younger", tmp_path / "before")[1]
    assert inkling("robots", "forget", "zorblax")[0] == 0
    assert b"zorblax" not in stored_bytes(home).lower()
    assert (robots.current().name, robots.taught_words()) == ("Younger", ["Gloop"])
    assert Guesser.load(robots.roll_back().path).network.prototypes.numel() == 0
    assert "Zorblax" not in inkling("robots", "share", "Younger", tmp_path / "after")[1]
    assert b"Zorblax" not in (tmp_path / "after").read_bytes()


def test_the_rounds_of_a_forgotten_word_teach_no_later_robot(robots, inkling, home):
    with Journal(home) as journal:
        for card in ("a zorblax", "tree"):
            play_solo(journal, card)
        assert "1 round" in inkling("robots", "forget", "Zorblax")[1]
        assert [each.training for each in Library(journal).for_training()] == ["left_out", "auto"]


def test_deleting_a_robot_names_the_words_that_it_has_handed_on(robots, inkling):
    assert "Other robots know Zorblax" in inkling("robots", "delete", "Elder")[1]


def test_nothing_is_forgotten_during_a_lesson_or_if_a_word_was_never_taught(robots, inkling, home):
    with sole_use(home / "retraining.lock", otherwise=""):
        assert "being retrained" in inkling("robots", "forget", "Gloop")[2]
    assert "has been taught 'cat'" in inkling("robots", "forget", "Gloop", "cat")[2]
    assert robots.own_words() == ["Zorblax", "Gloop"]
