from random import Random

import msgspec

from inkling.journal import judging
from inkling.session import commands as do
from inkling.session.games.human_or_robot import take_turns
from inkling.session.games.sketch_qa import play_sketch_qa
from inkling.session.games.studies import best_guess_study, match_study
from inkling.session.views import ShowingView, ThanksView
from tests.game.viewers import sketch


def test_a_viewer_sees_neither_the_card_nor_the_strokes_to_come_and_the_others_see_nothing(table):
    table.guesser.words = ["box", "tent", "house"]
    table.play(play_sketch_qa, ["Ann", "Bo"], [sketch("house")]).wait(0.1)
    table.send(do.Next(), do.GiveUp())
    table.send(do.Typed("house"), by="Bo")
    table.send(do.Typed("cat"), by="Ann")
    seen = table.session.view("Ann")
    assert (len(seen.inks), seen.remark) == (2, ("wrong", "cat"))
    assert b"house" not in msgspec.json.encode(seen)
    table.send(do.Typed("house"), by="Ann")
    waiting = table.session.view("Bo")
    assert (waiting.card, waiting.said, waiting.inks) == (None, [], [])
    table.send(do.Next(), do.Next(), *[do.NextStroke()] * 5, do.GiveUp(), do.Next(), do.Next())
    assert table.view.scores == [("Ann", 55), (None, 10), ("Bo", 0)]
    table.send(do.Next())
    assert table.session.over


def test_with_no_robot_people_still_play_stored_sketches(table):
    table.guesser.trouble = "it stopped"
    table.play(play_sketch_qa, ["Ann"], [sketch("house")]).wait(0.1)
    table.send(do.Next(), do.Typed("house"), do.Next(), do.Next())
    assert (table.view.scores, table.notices) == (
        [("Ann", 100)],
        ["The robot cannot play: it stopped."],
    )


def test_judges_vote_in_turn_and_learn_who_was_who_only_at_the_end(table):
    table.guesser.words = ["box", "house"]
    table.play(take_turns, ["Ann", "Bo", "Cy"], [sketch("house")]).wait(0.1)
    table.send(do.Next(), do.Typed("tent"), do.Typed("house"), do.Next(), do.Next())
    for _ in range(2):
        assert isinstance(table.view, ShowingView)
        person = table.view.words[0] == "tent"
        table.send(do.Rate(1), by="Cy")  # out of turn
        table.send(do.Rate(9), do.Rate(5 if person else 1), by="Bo")
        table.send(do.Rate(4), by="Cy")
    assert table.view.scores == {"Bo": 4, "Cy": 0}
    assert len(table.stored()[0].ratings) == 4
    table.send(do.Next())
    assert (table.view.fooled, table.view.of) == (1, 2)


def test_the_studies_store_each_rating_and_hide_the_card_from_the_best_guess(table):
    table.guesser.words = ["tent"]
    table.play(play_sketch_qa, ["Ann"], [sketch("house")]).wait(0.1)
    table.send(do.Next(), do.Typed("house"))
    for find, study, card in (
        (judging.match_cases, match_study, "house"),
        (judging.best_guess_cases, best_guess_study, None),
    ):
        cases = find(table.journal, ["Bo"], rng=Random(0), progress=lambda _: None)
        table.play(study, cases).wait(0.1)
        assert table.view.card == card
        table.send(do.Rate(2), by="Bo")
        assert table.view == ThanksView(ratings=1)
    assert [(each.word, each.score) for each in table.stored()[0].ratings] == [
        ("house", 2),
        ("tent", 2),
    ]
