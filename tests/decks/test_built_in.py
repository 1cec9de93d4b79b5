import io

import pytest
from PIL import Image

import inkling_assets
from inkling.decks.deck import Difficulty, spelling_key
from inkling.decks.known import known_cards
from inkling.decks.pictures import LIST, has_picture, picture_of
from inkling.decks.shelf import Shelf
from inkling_model.words.profanity import is_profane

NOUNS = (inkling_assets.FOLDER / "nouns.txt").read_text("utf-8").splitlines()


@pytest.fixture
def decks(home):
    return {deck.id: deck for deck in Shelf(home).decks()}


def test_there_are_a_thousand_different_cards(decks):
    assert len({spelling_key(word) for deck in decks.values() for word in deck.words()}) >= 1000
    assert {"swimming", "brushing teeth"} <= set(decks["actions"].words())


def test_every_theme_has_ten_cards_of_each_difficulty_and_a_dozen_trained(decks):
    del decks["first-words"]
    for deck in decks.values():
        assert min(len(deck.words(difficulty)) for difficulty in Difficulty) >= 10, deck.id
        known = known_cards(deck.words(), decks["classic"].words())
        assert deck.id == "actions" or len(known) >= 12, deck.id


def test_classic_cards_are_spelled_as_the_robot_learned_them(decks, data):
    names = {path.name.split(".")[0] for path in (data / "quickdraw" / "train").iterdir()}
    classic = set(decks["classic"].words())
    assert len(classic) == 335
    assert classic <= names <= set(NOUNS)
    assert not classic & {"rifle", "camouflage", "wine bottle"}


def test_the_robot_can_say_every_noun_card(decks):
    del decks["actions"]
    nouns = {noun.lower() for noun in NOUNS}
    assert {word.lower() for deck in decks.values() for word in deck.words()} <= nouns
    assert sorted(NOUNS) == NOUNS
    assert len(set(map(spelling_key, NOUNS))) == len(NOUNS) >= 2200


def test_no_card_or_noun_is_profane(decks):
    assert [word for word in [*NOUNS, *decks["actions"].words()] if is_profane(word)] == []


def test_every_first_word_has_a_picture(decks):
    assert all(map(has_picture, decks["first-words"].words()))


def test_every_listed_picture_ships():
    for line in LIST.read_text("utf-8").splitlines():
        word = line.split(" ", maxsplit=1)[1].split(",")[0]
        assert Image.open(io.BytesIO(picture_of(word))).size == (136, 128), word


def test_a_households_card_gets_the_picture_of_its_word():
    assert picture_of("Teddy Bear") == picture_of("teddy-bear") != picture_of("bear")
    assert picture_of("Grandpa's shed") is None
    assert not has_picture("Grandpa's shed")
