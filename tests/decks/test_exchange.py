import csv
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkling.decks.deck import Card, Deck, Difficulty
from inkling.decks.exchange import MOST_BYTES, export_deck, import_list
from inkling.decks.lists import as_pile, read_piles
from inkling.decks.shelf import Shelf
from inkling_model.errors import InklingError
from tests.odd_text import ODD

CASES = Path(__file__).parent / "cases"


def deck_of(cards):
    return Deck(id="ours", name="Ours", cards=tuple(cards), built_in=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("words", [["piñata"], ["café", "Zoë’s cat", "crème brûlée"]])
def test_accents_survive_however_a_spreadsheet_saved_them(tmp_path, encoding, words):
    path = tmp_path / "summer_holiday.csv"
    path.write_bytes("\r\n".join(words).encode(encoding))
    found = import_list(path)
    assert [card.word for card in found.cards] == words
    assert found.title == "summer holiday"
    assert bool(found.notices) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("name", "cards"),
    {
        "word-hard.txt": dict.fromkeys(["apple", "boat", "hard", "hat", "kite", "lemon"], "medium"),
        "innocent-cards.txt": dict.fromkeys(["naked eye", "breast pocket", "kite"], "medium"),
        "tagged.txt": {"kite": "easy", "lantern": "medium", "nostalgia": "hard"},
        "form-responses.csv": dict.fromkeys(
            ["snow angel", "Monsters, Inc.", "cock-a-doodle-doo"], "medium"
        ),
    }.items(),
)
def test_lists_as_people_have_them_give_all_their_cards(name, cards):
    found = import_list(CASES / name)
    assert ({card.word: card.difficulty for card in found.cards}, found.notices) == (cards, ())


def test_a_list_in_another_code_page_says_how_it_was_read_and_what_to_do():
    [notice] = import_list(CASES / "russian-windows.txt").notices
    assert "read as Western European (Windows-1252)" in notice
    assert "save it as UTF-8" in notice


def test_a_file_that_is_not_a_list_is_refused_with_the_reason(tmp_path):
    with zipfile.ZipFile(tmp_path / "book.xlsx", "w") as book:
        book.writestr("sheet.xml", "cat")
    (tmp_path / "notes.rtf").write_text(r"{\rtf1\ansi cat\par dog}")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "huge.txt").write_bytes(b"a" * (MOST_BYTES + 1))
    for name, reason in {
        "book.xlsx": "Save it as CSV",
        "notes.rtf": "Save it as CSV",
        "empty.txt": "no cards",
        "huge.txt": "too big",
        "gone.txt": "could not be read",
    }.items():
        with pytest.raises(InklingError, match=f"{name}.*{reason}"):
            import_list(tmp_path / name)


def test_an_exported_card_is_never_a_formula(tmp_path):
    words = ["=SUM(A1)", "+cat", "-dog", "@hen", "t-shirt"]
    export_deck(deck_of(Card(word, Difficulty.EASY) for word in words), tmp_path / "out.csv")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["word"] for row in rows] == ["'=SUM(A1)", "'+cat", "'-dog", "'@hen", "t-shirt"]


def test_every_built_in_deck_reads_back_the_same(tmp_path):
    for deck in Shelf(tmp_path).decks():
        export_deck(deck, tmp_path / "out.csv")
        found = import_list(tmp_path / "out.csv")
        assert (found.cards, found.notices) == (deck.cards, ())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.sampled_from([*"a1 ,;|\"'=@-:é猫", "word"])).map("".join)))
def test_any_deck_from_the_editor_reads_back_the_same(tmp_path_factory, words):
    cards = read_piles({Difficulty.HARD: as_pile(["cat", *words])}).cards
    path = tmp_path_factory.getbasetemp() / "any.csv"
    export_deck(deck_of(cards), path)
    assert import_list(path).cards == cards


def test_odd_cards_stay_as_they_were_typed(tmp_path):
    cards = read_piles({Difficulty.EASY: as_pile(ODD)}).cards
    export_deck(deck_of(cards), tmp_path / "out.csv")
    assert [card.word for card in import_list(tmp_path / "out.csv").cards] == ODD


@given(
    words=st.lists(
        st.sampled_from(["cat", "hot dog", "piñata", "tent", "Zoë’s hat"]), min_size=3, unique=True
    ),
    above=st.sampled_from([[], [["Holiday:"]], [["Holiday"], []], [["word", "notes"]]]),
    note=st.sampled_from([None, "Sam chose {}; it is, he says, hard"]),
    separator=st.sampled_from(",;\t"),
    ending=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_sheet_gives_the_same_cards_however_it_was_saved(
    tmp_path_factory, words, above, note, separator, ending, quoting, encoding
):
    path = tmp_path_factory.getbasetemp() / "sheet.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator, lineterminator=ending, quoting=quoting)
        writer.writerows([*above, *([word, note and note.format(word)] for word in words)])
    assert [card.word for card in import_list(path).cards] == words


@given(st.binary() | st.text().map(str.encode))
def test_any_file_gives_cards_that_can_be_saved_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "anything.txt"
    path.write_bytes(content)
    try:
        found = import_list(path)
    except InklingError as error:
        assert str(error).startswith(("anything.txt ", "Line "))
        return
    if found.cards:
        assert (
            Shelf(tmp_path_factory.mktemp("decks")).save("Ours", found.cards).cards == found.cards
        )
