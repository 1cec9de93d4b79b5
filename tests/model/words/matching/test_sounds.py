import pytest

from inkling_model.words.matching.sounds import sound_alike


@pytest.mark.parametrize(
    "pair", ["pair/pear", "Knight!/night", "I scream/ice cream", "Zorblacks/zorblax", "8/ate"]
)
def test_words_that_sound_the_same_are_alike(pair):
    a, b = pair.split("/")
    assert sound_alike(a, b)
    assert sound_alike(b, a)


@pytest.mark.parametrize(
    "pair", ["pear/bear", "barn/born", "ship/sheep", "we'll/well", "猫/犬", "/"]
)
def test_words_that_only_come_near_are_not(pair):
    assert not sound_alike(*pair.split("/"))
