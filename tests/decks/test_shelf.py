import pytest

from inkling.decks.deck import Card, Difficulty
from inkling.decks.shelf import Shelf
from inkling_model.errors import InklingError

CARDS = (Card("Grandpa's shed", Difficulty.HARD), Card("cat", Difficulty.EASY))


@pytest.fixture
def folder(home):
    return home / "decks"


def test_a_saved_deck_is_there_next_time_after_the_built_in_ones(folder):
    deck = Shelf(folder).save("../Ours: <b>", CARDS)
    assert Shelf(folder).decks()[-1] == Shelf(folder).get(deck.id) == deck
    assert (deck.name, deck.cards, deck.built_in) == ("../Ours: <b>", CARDS, False)
    assert deck.words(Difficulty.EASY) == ["cat"]
    [file] = folder.iterdir()
    assert "Ours" not in file.name


def test_an_edited_deck_keeps_its_place_and_a_deleted_one_is_gone(folder):
    shelf = Shelf(folder)
    deck = shelf.save("Ours", CARDS)
    shelf.save("Renamed", CARDS[:1], replacing=deck.id)
    assert (shelf.get(deck.id).name, shelf.get(deck.id).cards) == ("Renamed", CARDS[:1])
    shelf.delete(deck.id)
    assert shelf.get(deck.id) is None
    assert list(folder.iterdir()) == []


def test_a_built_in_deck_is_copied_and_never_changed(folder):
    shelf = Shelf(folder)
    classic = shelf.get("classic")
    assert shelf.save("Classic", CARDS, replacing="classic").id != "classic"
    with pytest.raises(InklingError, match="built in"):
        shelf.delete("classic")
    assert shelf.get("classic") == classic


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'{"version": 1, "name": "Cut o', "damaged"),
        (b"", "damaged"),
        (b'{"version": 1, "name": "\xff", "cards": {"cat": "easy"}}', "damaged"),
        (b'{"version": 1, "name": "Odd", "cards": {"cat": "fiendish"}}', "damaged"),
        (b'{"version": 2, "piles": []}', "newer Inkling"),
    ],
)
def test_a_bad_file_is_reported_and_kept_while_the_rest_load(folder, content, reason):
    shelf = Shelf(folder)
    good = shelf.save("Good", CARDS)
    (folder / "bad.json").write_bytes(content)
    assert shelf.decks()[-1] == good
    [problem] = shelf.problems
    assert "bad.json" in problem
    assert reason in problem
    shelf.save("Other", CARDS, replacing="own-bad")
    assert (folder / "bad.json").read_bytes() == content


@pytest.mark.parametrize(
    ("name", "cards", "reason"),
    [(" ", CARDS, "needs a name"), ("Ours", (), "one card"), ("shit", CARDS, "family game")],
)
def test_a_deck_that_cannot_be_saved_says_why_and_loses_nothing(folder, name, cards, reason):
    shelf = Shelf(folder)
    deck = shelf.save("Ours", CARDS)
    with pytest.raises(InklingError, match=reason):
        shelf.save(name, cards, replacing=deck.id)
    assert shelf.get(deck.id) == deck


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "decks").touch()
    with pytest.raises(InklingError, match="could not be saved"):
        Shelf(tmp_path / "decks").save("Ours", CARDS)
