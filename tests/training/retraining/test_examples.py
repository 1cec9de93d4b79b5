from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkling_model.guesser.quick.style_correction import CORRECTIONS, through
from inkling_model.rounds.events import Clear, End, Guess, Ink, Listening, Outcome, Undo
from inkling_model.rounds.records import Deal, Entry, Record
from inkling_model.words.referee import Verdict
from inkling_training.metrics.sequence import SILENCE
from inkling_training.retraining import split
from inkling_training.retraining.doubts import Doubt, doubt_about
from inkling_training.retraining.examples import Example, mark, sort_out, teachable_words

OPEN = Listening(t=0, on=True)


def ink(second):
    xs = [100.0 * second + x for x in (0, 90, 20, 120)]
    t = 1000 * second
    return Ink(t=t, xs=xs, ys=[0, 60, 200, 300], ts=[t, t, t, t + 500], colour="black", width=8)


def guess(word, stroke, **more):
    usual = {"verdict": Verdict.WRONG, "by": "human", "via": "voice", "t": 1000 * stroke + 600}
    return Guess(number=stroke, word=word, stroke=stroke, **usual | more)


def entry(
    *events, audience="team", outcome=Outcome.MISSED, training="auto", strokes=4, id="round", **deal
):
    events = sorted([*map(ink, range(1, strokes + 1)), *events], key=lambda event: event.t)
    events += [End(t=9000, outcome=outcome)] if outcome else []
    record = Record(Deal(**{"word": "cat", "seconds": 60, "audience": audience} | deal), events)
    return Entry(id=id, match="match", record=record, training=training)


def said(*events, **more):
    (example,) = sort_out([entry(*events, **more)]).examples
    return example.said


def test_a_wrong_guess_stands_until_the_next_and_silence_comes_before_it():
    assert said(OPEN, guess("dog", 2), guess("fox", 4)) == [SILENCE, "dog", "dog", "fox"]


def test_silence_teaches_nothing_in_a_solo_round():
    assert said(OPEN, audience="nobody") == [None] * 4


def test_silence_teaches_only_while_the_microphone_is_open():
    assert said(OPEN, Listening(t=2500, on=False)) == [SILENCE, None, None, None]
    assert said(guess("dog", 2, via="typed")) == [None, "dog", None, None]


def test_the_robots_own_guesses_are_never_targets():
    assert said(OPEN, guess("dog", 2, by="robot")) == [SILENCE] * 4


def test_a_guess_at_strokes_that_were_undone_is_dropped():
    assert said(guess("dog", 2), Undo(t=2900)) == [None] * 3


def test_a_doubtful_transcription_teaches_nothing_until_it_is_confirmed():
    events = OPEN, guess("dog", 2, confidence=0.1), guess("fox", 4, confidence=0.9)
    assert doubt_about(entry(*events)) == Doubt.MISHEARD
    assert said(*events) == [SILENCE, None, None, "fox"]
    assert said(*events, training="confirmed") == [SILENCE, "dog", "dog", "fox"]


@pytest.mark.parametrize(
    ("outcome", "doubt"),
    [(Outcome.FOUL, Doubt.FOUL), (Outcome.SKIPPED, Doubt.SKIPPED), (None, Doubt.CUT_OFF)],
)
def test_a_round_that_went_wrong_is_set_aside_until_it_is_confirmed(outcome, doubt):
    assert doubt_about(entry(outcome=outcome)) == doubt
    waiting = sort_out([entry(outcome=outcome)])
    assert (waiting.examples, waiting.set_aside) == ([], 1)
    assert len(sort_out([entry(outcome=outcome, training="confirmed")]).examples) == 1


@pytest.mark.parametrize(
    ("xs", "ys"),
    [([5], [5]), ([0, 150, 300], [0, 1, 0]), ([500, 504, 501, 505], [300, 302, 305, 309])],
)
def test_a_dot_a_dash_or_a_speck_is_near_empty(xs, ys):
    little = Ink(t=0, xs=xs, ys=ys, ts=[], colour="black", width=8)
    assert doubt_about(entry(little, strokes=0)) == Doubt.NEAR_EMPTY


def test_a_round_left_out_of_the_journal_stays_out_when_a_file_has_it_too():
    assert sort_out([entry(training="left_out"), entry()]).examples == []
    assert len(sort_out([entry(), entry()]).examples) == 1


def test_each_picture_that_the_robot_tried_teaches_the_guesses_made_at_it():
    again = Guess(
        t=4600, number=9, word="fox", stroke=2, verdict=Verdict.WRONG, by="human", via="voice"
    )
    events = OPEN, guess("dog", 1), Clear(t=2900), again
    examples = sort_out([entry(*events, drawn_by="robot", outcome=Outcome.SKIPPED)]).examples
    assert [each.said for each in examples] == [["dog", "dog"], [SILENCE, "fox"]]
    assert [each.sketch[0][0, 0] for each in examples] == [100, 300]


def test_everyone_who_guessed_a_recording_teaches_once_and_a_right_guess_stands_to_the_end():
    def viewing(word, verdict):
        events = OPEN, guess(word, 2, verdict=verdict), End(t=2700, outcome=Outcome.MISSED)
        return entry(*events, outcome=None, id=word, drawn_by="recording", viewer=word)

    right, wrong = viewing("cat", Verdict.CORRECT), viewing("dog", Verdict.WRONG)
    original, *shown = sort_out([entry(), right, wrong, right]).examples
    assert [e.said for e in shown] == [[SILENCE, "cat", "cat", "cat"], [SILENCE, "dog", None, None]]
    assert [(each.ours, each.mark) for each in shown] == [(False, original.mark)] * 2


@pytest.mark.parametrize("drawn_by", ["robot", "recording"])
def test_only_our_own_ink_teaches_a_new_word(drawn_by):
    def words(drawn_by):
        rounds = [entry(guess("dog", 2), strokes=n, drawn_by=drawn_by) for n in range(3, 8)]
        return teachable_words(sort_out(rounds).examples, known=[])

    assert (words("person"), words(drawn_by)) == (["cat"], [])


def rounds_in(sizes):
    return [
        Example(mark(f"{match} {number}"), f"match {match}", "cat", [], [], [])
        for match, size in enumerate(sizes)
        for number in range(size)
    ]


@given(st.lists(st.integers(5, 9), min_size=3, max_size=30), st.randoms())
def test_a_match_stays_on_one_side_in_any_order(sizes, rng):
    rounds = rounds_in(sizes)
    held = split.held_out(rounds)
    assert 5 <= len(held) <= len(rounds) / 2
    assert {e.match for e in held}.isdisjoint(e.match for e in rounds if e not in held)
    assert split.held_out(rng.sample(rounds, len(rounds))) == held


def test_more_evenings_move_no_earlier_round_to_the_other_side():
    rounds = rounds_in([8] * 40)
    assert split.held_out(rounds[:160]) == split.held_out(rounds) & set(rounds[:160])


def test_one_evening_is_enough_to_test_on_but_never_with_rounds_already_learned():
    rounds = rounds_in([15])
    held = split.held_out(rounds)
    assert len(held) == 5
    assert split.held_out(rounds, learned={each.mark for each in held}).isdisjoint(held)


def test_a_picture_that_was_shown_again_stays_on_one_side_and_style_is_still_tested():
    rounds = rounds_in([6] * 12)
    ours, others = rounds[:18], [replace(each, ours=False) for each in rounds[18:]]
    again = [replace(each, ours=False, match="later") for each in rounds]
    everything = [*ours, *others, *again]
    held = split.held_out(everything)
    assert {e.mark for e in held}.isdisjoint(e.mark for e in everything if e not in held)
    assert held & set(ours) == split.held_out(ours)
    assert held & set(others)


points = st.tuples(st.integers(0, 255), st.integers(0, 255))


@given(st.lists(st.lists(points, min_size=1, max_size=6), min_size=1, max_size=4))
def test_every_correction_leaves_ink_and_spares_the_original(strokes):
    sketch = [np.array(stroke, dtype=float) for stroke in strokes]
    for name in CORRECTIONS:
        corrected = through([name], sketch)
        assert corrected and all(len(s) and np.isfinite(s).all() for s in corrected)
    assert [stroke.tolist() for stroke in sketch] == [[*map(list, s)] for s in strokes]
