import pytest

from inkling_model.words.criteria import Criterion, matches, strictest
from inkling_model.words.taxonomy import senses_of, wu_palmer


@pytest.mark.parametrize(
    ("guess", "word", "criterion"),
    [
        ("Alarm  Clock", "alarm clock", "EM"),
        ("clock", "alarm clock", "SUB"),
        ("pot of gold at the end of the rainbow", "rainbow", "SUB"),
        ("feet", "foot", "SUB"),
        ("mouse", "mouse (animal)", "SUB"),
        ("spectacles", "eyeglasses", "SYN"),
        ("spoon", "fork", "HY"),
        ("pistol", "revolver", "HY-PC"),
        ("revolver", "pistol", "HY-PC"),
        ("donkey", "horse", "WUP"),
        ("animal", "mouse (animal)", None),
        ("of", "pot of gold", None),
        ("cloud", "giraffe", None),
        ("", "cat", None),
    ],
)
def test_the_strictest_criterion_that_accepts_a_guess(guess, word, criterion):
    assert strictest(guess, word) == criterion


def test_a_criterion_accepts_all_that_the_stricter_ones_do():
    accepted = [matches("spoon", "fork", criterion) for criterion in Criterion]
    assert accepted == [False, False, False, True, True, True]


def test_wu_palmer_gives_the_figure_in_nltks_manual_for_a_dog_and_a_cat():
    (dog,), (cat,) = (
        {sense for sense in senses_of(name) if sense in senses_of(other)}
        for name, other in (("dog", "domestic dog"), ("cat", "true cat"))
    )
    assert (wu_palmer(dog, cat), wu_palmer(cat, cat)) == (pytest.approx(0.857, abs=1e-3), 1)
