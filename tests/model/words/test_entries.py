import json
from collections import Counter

import pytest

from inkling_assets import FOLDER
from inkling_model.words.entries import entries
from inkling_model.words.forms import normal_form
from inkling_model.words.profanity import is_profane

NAMES = [name for entry in entries() for name in (entry.name, *entry.other_names)]


def missing(words):
    known = set(map(normal_form, NAMES))
    return [word for word in words if normal_form(word) not in known]


def test_the_robot_has_thousands_of_things_people_places_and_actions_to_choose_from():
    kinds = Counter(entry.kind for entry in entries())
    assert set(kinds) == {"thing", "person", "place", "action"}
    assert kinds.total() >= 3000
    assert kinds["action"] >= 350
    assert {entry.tier for entry in entries()} == {1, 2, 3}


def test_entries_are_sorted_and_no_name_belongs_to_two():
    assert list(entries()) == sorted(entries(), key=lambda entry: entry.name.lower())
    assert [form for form, count in Counter(map(normal_form, NAMES)).items() if count > 1] == []


def test_every_name_is_fit_to_say_to_a_child():
    assert list(filter(is_profane, NAMES)) == []


def test_every_built_in_card_is_the_name_of_an_entry():
    decks = [json.loads(path.read_bytes()) for path in (FOLDER / "decks").glob("*.json")]
    cards = {card for deck in decks for card in deck["cards"]}
    assert len(cards) > 345  # Classic holds the words of Quick, Draw!, in its spelling
    assert cards - {entry.name for entry in entries()} == set()


@pytest.mark.parametrize("name", ["simple", "animals"])
def test_nine_in_ten_words_of_another_games_list_are_known(data, name):
    words = (data / "word-lists" / f"drawphone-{name}.txt").read_text("utf-8").splitlines()
    assert len(missing(words)) <= len(words) / 10
