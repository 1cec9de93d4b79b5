import json
import subprocess
import sys

import pytest
from safetensors.numpy import load_file, save_file

from inkling.robot.versions import Robots
from inkling_assets import GUESSER
from inkling_model.errors import InklingError
from inkling_model.formats.headers import ROBOT_FORMAT, header, read_header
from inkling_model.guesser.guesser import Guesser
from tests.households import write_robot
from tests.odd_text import ODD


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    return [write_robot(folder / f"{word}.safetensors", word) for word in ("Rex", "Gloop")]


@pytest.fixture
def robots(home, files):
    robots = Robots(home / "robots")
    for file in files:
        robots.adopt(robots.add(file, name=file.stem))
    return robots


def names(robots):
    return [robot.name for robot in robots.all()]


def test_at_first_the_shipped_robot_plays_and_asking_needs_no_torch(home):
    robots = Robots(home / "robots")
    assert (robots.current_weights(), len(robots.trained_words())) == (GUESSER, 345)
    code = "import sys, inkling.robot.versions; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_rolling_back_returns_through_each_earlier_robot_and_keeps_them(robots):
    assert robots.taught_words() == ["Gloop"]
    assert Guesser.load(robots.current_weights()).network.words[-1] == "Gloop"
    assert [robots.roll_back().name for _ in range(2)] == ["Rex", "Original"]
    with pytest.raises(InklingError, match="no earlier robot"):
        robots.roll_back()
    assert names(robots) == ["Original", "Rex", "Gloop"]


def test_deleting_the_robot_that_plays_hands_over_to_the_one_before(robots):
    gloop = robots.current()
    robots.delete(gloop)
    assert (robots.current().name, gloop.path.exists()) == ("Rex", False)
    with pytest.raises(InklingError, match="cannot be deleted"):
        robots.delete(robots.named("original"))


def test_a_name_is_only_text_and_no_two_are_alike(robots):
    rex = robots.named(" rex ")
    for name in ODD:
        robots.rename(rex, name)
        assert (names(robots), robots.named(name).path) == (["Original", name, "Gloop"], rex.path)
    for name, cause in (("GLOOP", "already called"), (" ", "1 to 60"), ("x" * 61, "1 to 60")):
        with pytest.raises(InklingError, match=cause):
            robots.rename(robots.all()[1], name)


def test_a_shared_robot_is_one_file_and_adding_it_twice_adds_nothing(robots, tmp_path):
    robots.share(robots.current(), tmp_path / "gift.safetensors")
    friends = Robots(tmp_path / "friends")
    for _ in range(2):
        friends.adopt(friends.add(tmp_path / "gift.safetensors", name="Gift"))
    assert (names(friends), friends.taught_words()) == (["Original", "Gift"], ["Gloop"])


def test_a_file_that_is_no_robot_is_refused_and_a_pickle_is_never_run(robots, files, tmp_path):
    makes_a_folder = f"cos\nmkdir\n(V{tmp_path / 'ran'}\ntR.".encode()
    for content in (b"", files[0].read_bytes()[:-100], makes_a_folder):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(InklingError, match="damaged"):
            robots.add(tmp_path / "bad")
    assert (len(robots.all()), (tmp_path / "ran").exists()) == (3, False)


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"format": ROBOT_FORMAT + 1}, "newer Inkling"),
        ({"household": {"known": 344, "lens": []}}, "damaged"),
        ({"household": {"known": -100_000_000, "lens": []}}, "damaged"),
        ({"shape": {"width": 2048, "blocks": 64}}, "damaged"),  # 100 GB of weights
        ({"words": [*range(345), "Rex"]}, "damaged"),
        ({"words": [*["shit"] * 345, "Rex"]}, "unfit for a family game"),
    ],
)
def test_a_robots_claims_about_itself_are_checked(home, files, tmp_path, claim, cause):
    about = read_header(files[0], newest=ROBOT_FORMAT) | claim
    save_file(load_file(files[0]), tmp_path / "bad", metadata=header(**about))
    with pytest.raises(InklingError, match=cause):
        Robots(home / "robots").add(tmp_path / "bad")
    assert not home.exists()


def test_a_list_cannot_point_outside_its_folder(robots, home):
    (home / "robots/robots.json").write_text('{"adopted": ["../../elsewhere"]}')
    assert (robots.current_weights(), "damaged" in robots.trouble) == (GUESSER, True)


def test_adding_a_robot_again_mends_it_and_keeps_the_damaged_file(robots, files, home):
    robots.current_weights().write_bytes(b"oops")
    robots.add(files[1])
    assert robots.current().name == "Gloop"
    assert [file.read_bytes() for file in home.glob("robots/*damaged*")] == [b"oops"]


def test_a_damaged_robot_is_kept_and_the_shipped_one_plays(robots):
    file = robots.current_weights()
    damaged = file.read_bytes()[:-4] + b"oops"
    file.write_bytes(damaged)
    assert (robots.current_weights(), file.read_bytes()) == (GUESSER, damaged)
    assert "'Gloop' is damaged" in robots.trouble
    file.unlink()
    assert robots.current_weights() == GUESSER
    assert robots.roll_back().name == "Rex"


def test_a_damaged_list_is_kept_and_no_robot_is_lost(robots, home):
    (home / "robots/robots.json").write_text("{oops")
    assert names(robots) == ["Original", "Robot 1", "Robot 2"]
    assert "No robot is lost" in robots.trouble
    robots.adopt(robots.named("Robot 1"))
    assert (robots.current().name, robots.trouble) == ("Robot 1", None)
    assert [file.read_text() for file in home.glob("robots/*damaged*")] == ["{oops"]


def test_a_newer_list_is_left_untouched(robots, home, files):
    newer = json.dumps({"version": 2, "robots": 7})
    (home / "robots/robots.json").write_text(newer)
    assert robots.current_weights() == GUESSER
    with pytest.raises(InklingError, match="newer Inkling"):
        robots.add(files[0])
    assert (home / "robots/robots.json").read_text() == newer
