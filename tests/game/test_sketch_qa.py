import pytest

from inkling.game import sketch_qa
from inkling.game.sketch_qa import RobotsGo, Said
from inkling_model.rounds.events import Outcome
from tests.game.viewers import Viewer, sketch

LADDER, HOUSE = sketch("ladder"), sketch("house")  # of seven strokes, and of three


def test_a_wrong_guess_brings_the_next_stroke_and_a_right_one_the_whole_picture():
    viewer = Viewer(LADDER).play("road", None)
    assert (viewer.viewing.shown, len(viewer.record.inks), viewer.viewing.over) == (3, 3, False)
    viewer.play("Ladders", "tree", None)
    assert viewer.viewing.said == [Said(1, "road", False), Said(3, "Ladders", True)]
    assert [ink.xs for ink in viewer.record.inks] == [ink.xs for ink in LADDER.inks]
    assert sketch_qa.totals([viewer.record]) == {"Zoë": 70}
    assert {guess.speaker for guess in viewer.record.guesses} == {"Zoë"}


@pytest.mark.parametrize("strokes", [2, 7, 30])
def test_fewer_strokes_always_score_more(strokes):
    scores = [sketch_qa.points(needed, of=strokes) for needed in range(1, strokes + 1)]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1], sketch_qa.points(None, of=strokes)) == (100, 10, 0)


def test_the_finished_picture_has_three_tries_and_a_repeat_is_free():
    viewer = Viewer(HOUSE).play("box", "boxes", None, "barn", "a barn", "shed")
    assert (viewer.viewing.tries_left(3), viewer.viewing.over) == (1, False)
    viewer.play("tent", "house")
    assert (viewer.record.outcome, sketch_qa.viewers_points(viewer.record)) == (Outcome.MISSED, 0)
    assert [said.word for said in viewer.viewing.said] == ["box", "barn", "shed", "tent"]


def test_speech_counts_for_the_stroke_at_which_it_began_and_only_its_first_word():
    viewer = Viewer(LADDER).play(None, None, None)
    hear = viewer.viewing.guess
    assert hear("ladder", via="voice", began=-1) is None
    assert hear("road", via="voice", began=0.5).stroke == 1
    assert hear("ladder", via="voice", began=0.8) is None
    assert viewer.viewing.shown == 4
    hear("ladder", via="voice", began=1.5)
    assert sketch_qa.strokes_needed(viewer.record) == 2


@pytest.mark.parametrize(("robot_needs", "winner"), [(1, "robot"), (2, "human"), (3, "human")])
def test_the_robot_wins_only_with_fewer_strokes_and_never_ends_a_viewers_go(robot_needs, winner):
    viewer = Viewer(HOUSE, robot=[Said(robot_needs, "house", True)]).play(None, "house")
    assert (viewer.record.winner.by, sketch_qa.viewers_points(viewer.record)) == (winner, 55)
    assert viewer.viewing.said == [Said(2, "house", True)]


def test_the_robot_plays_by_a_viewers_rules():
    go, seen = RobotsGo(HOUSE), []
    for word in ("box", None, "barn", "shed", "house"):
        assert not go.over
        seen.append(len(go.shown))
        go.answer(word)
    assert (seen, go.wrong) == ([1, 2, 3, 3, 3], ["box", "barn", "shed"])
    assert (go.over, go.points) == (True, 10)


def test_a_robot_that_is_not_told_its_verdicts_looks_once_at_every_stroke():
    go = RobotsGo(HOUSE, told=False)
    for word in ("box", "house", "barn"):
        assert (go.over, go.wrong) == (False, [])
        go.answer(word, best=word)
    assert (go.over, go.best) == (True, "barn")
