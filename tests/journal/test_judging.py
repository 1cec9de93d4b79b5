from random import Random

import pytest

from inkling.journal import judging
from inkling.journal.erasing import erase_rounds
from inkling.journal.exchange import export_file, import_files
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.sketches import latest_viewers, stored_sketches
from inkling_assets import GUESSER
from inkling_model.rounds.events import GuessRating, MatchRating, TuringRating
from inkling_model.words.criteria import Criterion, strictest
from inkling_training.metrics.sequence import SILENCE
from inkling_training.retraining.examples import sort_out
from inkling_training.retraining.recipe import Plan, retrain
from tests.game.viewers import sketch, view
from tests.households import by_hand
from tests.journal.evenings import doodle, play_party, play_solo, write_lines
from tests.pictures import PICTURES


def find(finder, journal, *players, **options):
    return finder(journal, players, rng=Random(0), progress=lambda done: None, **options)


def words(sketches):
    return [each.word for each in sketches]


@pytest.fixture
def add(journal, tmp_path):
    def add(*lines):
        (imported,) = import_files(journal, [write_lines(tmp_path / "some.ndjson", *lines)])
        return imported.source

    return add


def test_sketches_come_from_the_chosen_place_whole_and_once_each(journal, add):
    endless = {"word": "hair", "drawing": [[[n, n], [0, 9]] for n in range(101)]}
    source = add(doodle("sun"), doodle("moon", 1, outcome="foul"), endless)
    play_solo(journal, "tree")
    view(journal, sketch("ladder"), "Ann", "road")  # who left after two strokes
    for name in ("Ann", "Bo"):
        view(journal, sketch("house"), name, "house")
    assert words(find(stored_sketches, journal, "Cy", source=source, count=5)) == ["sun"]
    assert words(find(stored_sketches, journal, "Bo", source=None, count=5)) == ["tree", "house"]
    assert latest_viewers(journal) == ["Bo"]


def test_ones_own_drawings_and_a_second_of_one_card_come_last(journal, add):
    source = add(
        doodle("cat", drawer="Ann"), *(doodle("sun", x) for x in (1, 2, 3)), doodle("dog", 4)
    )
    found = words(find(stored_sketches, journal, "Ann", source=source, count=5))
    assert (set(found[:2]), found[2:]) == ({"sun", "dog"}, ["sun", "sun", "cat"])


def test_retraining_gets_each_viewers_sequence_until_the_picture_is_left_out(journal, add):
    source = add(
        {"word": "cat", "drawing": [[[0, 50 * n, 9], [40 * n, 0, 90]] for n in (1, 2, 3, 4)]}
    )
    (stored,) = find(stored_sketches, journal, "Ann", source=source, count=1)
    view(journal, stored, "Ann", None, "dog", "cat")
    view(journal, stored, "Bo", "moon", None, None, "fox", None)
    library = Library(journal)
    shown = [each for each in sort_out(library.for_training()).examples if not each.ours]
    assert [each.said for each in shown] == [
        [SILENCE, "dog", "cat", "cat"],
        ["moon", "moon", "moon", "fox"],
    ]
    library.set_training(stored.original, "left_out")
    assert sort_out(library.for_training()).examples == []
    erase_rounds(journal, [stored.original])
    assert library.count() == 0


def test_an_evening_of_sketch_qa_teaches_the_robot_to_guess_like_its_viewers(journal, tmp_path):
    for seed in range(15):
        house = sketch("house", by_hand(PICTURES["house"], seed))
        view(journal, house, "Ann", "biscuit", None, None, None)
    plan = Plan(current=GUESSER, out=tmp_path / "new.safetensors", goal="family", device="cpu")
    report = retrain(Library(journal).for_training(), plan)
    (guesses,) = (score for score in report.scores if score.subject == "guesses")
    assert (report.result, report.rounds) == ("adopted", 15)
    assert guesses.after > guesses.before + 0.5


def test_nobody_judges_a_sketch_that_they_have_guessed_or_judged_nor_a_partys(journal, add):
    play_party(journal)
    add(doodle("sun", guesses=[{"stroke": 1, "word": "moon"}]), doodle("dog", 1))
    first = view(journal, sketch("house"), "Ann", "box", "house")
    view(journal, sketch("house"), "Bo", "house")

    def cases(*players):
        found = find(judging.turing_cases, journal, *players, count=9)
        return {case.entry.record.deal.word: case.judges for case in found}

    assert cases("Ann", "Bo", "Cy") == {"sun": ["Ann", "Bo", "Cy"], "house": ["Cy"]}
    journal.add(first, TuringRating(t=0, judge="Cy", score=1, by="robot", words=[], reversed=True))
    assert cases("Ann", "Cy") == {"sun": ["Ann", "Cy"]}
    assert judging.reversed_judges(journal) == {"Cy": True}


def test_the_match_study_asks_about_every_criterion_and_no_judge_twice(journal, add):
    pairs = [("sofa", "couch"), ("cup", "coffee cup"), ("dog", "wolf"), ("dog", "teapot")]
    pairs += [(f"thing {n}", f"thing {n}") for n in range(20)]
    add(*(doodle(card, guesses=[{"stroke": 1, "word": guess}]) for card, guess in pairs))
    cases = find(judging.match_cases, journal, "Ann")
    criteria = {strictest(case.word, case.entry.record.deal.word) for case in cases}
    assert criteria == {Criterion.EM, Criterion.SUB, Criterion.SYN, Criterion.HY}
    assert len(cases) == judging.QUESTIONS
    (wolf,) = (case for case in cases if case.word == "wolf")
    journal.add(wolf.entry.id, MatchRating(t=0, judge="Ann", score=-2, word="wolf"))
    again = {case.word: case.judges for case in find(judging.match_cases, journal, "Ann", "Bo")}
    assert (again["wolf"], again["couch"]) == (["Bo"], ["Ann", "Bo"])


def test_ratings_travel_with_an_export_and_a_rated_picture_is_not_asked_again(journal, tmp_path):
    round = view(journal, sketch("house"), "Ann", "house")
    rating = GuessRating(t=0, judge="Ann", score=4, word="house")
    journal.add(round, rating)
    export_file(journal, tmp_path / "ours.ndjson")
    other = Journal(tmp_path / "other")
    import_files(other, [tmp_path / "ours.ndjson"])
    assert other.record(round).ratings == [rating]
    assert [case.judges for case in find(judging.best_guess_cases, other, "Ann", "Bo")] == [["Bo"]]
    assert find(judging.best_guess_cases, other, "Ann") == []
    other.database.close()
