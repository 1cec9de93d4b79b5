from inkling_model.rounds.events import End, Guess, Outcome, Undo
from inkling_model.rounds.records import Deal, Entry, Record
from inkling_model.rounds.sequences import sequence_of
from inkling_model.words.referee import judge
from tests.journal.evenings import stroke

A, B, C = stroke(1000, 100), stroke(3000, 200), stroke(5000, 300)


def said(word, t, stroke, *, by="human", via="typed"):
    verdict = judge(word, "cat")
    return Guess(t=t, number=t, word=word, verdict=verdict, stroke=stroke, by=by, via=via)


def sequence(*events):
    record = Record(Deal(word="cat", seconds=60), list(events))
    return sequence_of(Entry(id="round", match="match", record=record))


def test_the_last_of_the_peoples_guesses_at_a_stroke_stands_and_all_are_counted():
    egg, dog, robots = said("egg", 3500, 2), said("dog", 3600, 2), said("cat", 5500, 3, by="robot")
    found = sequence(A, B, egg, dog, C, robots)
    assert found.guesses == (None, "dog", None)
    assert (found.first_guess, found.final, found.distinct) == (1, "dog", 2)


def test_a_right_shout_is_the_answer_whatever_is_shouted_over_it():
    shouts = said("cat", 1500, 1, via="voice"), said("dog", 1600, 1, via="voice")
    assert sequence(A, *shouts).guesses == ("cat",)


def test_a_guess_at_a_stroke_that_was_undone_goes_to_the_one_before():
    assert sequence(A, B, said("egg", 3500, 2), Undo(t=4000), C).guesses == ("egg", None)


def test_a_foul_has_no_guesses():
    assert sequence(A, said("cat", 1500, 1), End(t=2000, outcome=Outcome.FOUL)).final is None


def test_a_picture_is_the_same_sketch_whenever_it_is_shown():
    assert sequence(A).sketch_id == sequence(stroke(0, 100)).sketch_id != sequence(B).sketch_id
