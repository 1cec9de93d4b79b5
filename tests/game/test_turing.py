from random import Random

import pytest

from inkling.game import turing
from inkling.game.sketch_qa import RobotsGo
from inkling_model.rounds.events import TuringRating
from tests.game.viewers import sketch


@pytest.fixture(scope="module")
def speller():
    return turing.Speller(["The Eiffel Tower", "hot dog", "t-shirt", "elephant", "Zorblax"])


def go(*answers):
    robots = RobotsGo(sketch("house"))
    for word in answers:
        robots.answer(word)
    return robots


@pytest.mark.parametrize(
    ("persons", "robots"),
    [
        ("CAT", "cat"),
        ("is it a cat?", "cat"),
        ("two red cats", "cat"),
        ("elefant", "elephant"),
        ("hotdog", "hot dog"),
        ("T shirts", "t-shirt"),
        ("eiffel tower", "The Eiffel Tower"),
        ("tyre", "tire"),
        ("zorblax", "Zorblax"),
        ("pair", "pear"),  # the card, as it was heard
        ("paer", "pear"),
    ],
)
def test_the_same_guess_looks_the_same_whoever_made_it(speller, persons, robots):
    (shown,) = speller.shown([persons], card="pear")
    assert [shown] == speller.shown([robots], card="pear")
    assert shown == robots.lower().removeprefix("the ")


def test_gibberish_and_repeats_are_not_shown_but_a_rare_word_is(speller):
    guesses = ["xqzzt", "cat", None, "Cats", "🐈", "Philosophers"]
    assert speller.shown(guesses, card="pear") == ["", "cat", "", "", "", "philosopher"]


def test_both_versions_have_a_step_a_stroke_and_either_may_come_first(speller):
    robots, rng = go(None, "box", "barn", "shed", "tent"), Random(0)
    deals = [
        turing.versions(["House", None, None], robots, speller=speller, rng=rng) for _ in range(40)
    ]
    assert dict(deals[0]) == {"human": ["house", "", ""], "robot": ["", "box", "tent"]}
    assert 12 <= sum(first.by == "robot" for first, _ in deals) <= 28


def test_a_guesser_who_never_spoke_is_not_judged(speller):
    for persons, robots in (([None] * 3, go("house")), (["box"] * 3, go(*[None] * 5))):
        assert turing.versions(persons, robots, speller=speller, rng=Random(0)) == []


def test_half_of_the_judges_get_the_scale_backwards_and_each_keeps_their_way():
    ways = {}
    for evening in (["Ann"], ["Bo"], ["Cy", "Ann"], ["Di", "Bo", "Ed", "Flo"]):
        before, ways = ways, turing.reversals(evening, ways)
        assert before.items() <= ways.items()
        assert sum(ways.values()) == len(ways) // 2


def test_being_sure_wins_or_loses_twice_as_much():
    def points(by):
        ratings = (TuringRating(t=0, judge="", score=n, by=by, words=[]) for n in range(1, 6))
        return list(map(turing.points, ratings))

    assert (points("human"), points("robot")) == ([-2, -1, 0, 1, 2], [2, 1, 0, -1, -2])
