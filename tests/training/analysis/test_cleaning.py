import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkling_model.rounds.sequences import GuessSequence
from inkling_training.analysis.cleaning import Tidier, cleaned
from inkling_training.analysis.splitting import split


def test_a_guess_is_carried_over_later_blanks_and_a_silent_sequence_is_dropped():
    guessed = GuessSequence("cat", (None, "Egg", None, "CAT", None), "1")
    (kept,) = cleaned([guessed, GuessSequence("dog", (None, None), "2")])
    assert kept.guesses == (None, "egg", "egg", "cat", "cat")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Is it a cat?", "cat"),
        ("a big fluffy dog", "dog"),
        ("man riding a horse", "man horse"),
        ("big hot dog", "hot dog"),
        ("elefant", "elephant"),
        ("rollerblads", "rollerblades"),
        ("Pikachu", "pikachu"),
        ("Cat?!", "cat"),
        ("Cafe\u0301", "café"),
        ("the Eiffel tower", "the eiffel tower"),
        ("horse", "horse"),
        ("🐈", "🐈"),
    ],
)
def test_a_guess_becomes_its_nouns_well_spelled(typed, clean):
    assert Tidier(["house", "rollerblades", "The Eiffel Tower"]).tidy(typed) == clean


def test_each_category_is_split_60_25_15():
    sequences = [GuessSequence(c, ("egg",), f"{c}{n}") for c in ("cat", "dog") for n in range(20)]
    parts = split(sequences)
    assert [len(part) for part in parts] == [24, 10, 6]
    assert [sum(s.category == "cat" for s in part) for part in parts] == [12, 5, 3]
    assert parts == split(reversed(sequences)) != split(sequences, seed=1)


@given(st.lists(st.tuples(st.sampled_from(["cat", "dog"]), st.integers(0, 12))), st.integers(0, 9))
def test_no_sketch_is_on_two_sides_and_no_sequence_is_lost(shown, seed):
    parts = split((GuessSequence(word, ("egg",), str(id)) for word, id in shown), seed=seed)
    assert sum(map(len, parts)) == len(shown)
    assert sum(len({s.sketch_id for s in part}) for part in parts) == len({id for _, id in shown})
