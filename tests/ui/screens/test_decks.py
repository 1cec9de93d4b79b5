import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QPlainTextEdit, QPushButton

from inkling.decks.deck import Card, Difficulty
from inkling.decks.known import known_cards
from inkling.decks.shelf import Shelf
from inkling.ui.screens.decks.screen import DecksScreen

EASY, MEDIUM, HARD = Difficulty


@pytest.fixture
def shelf(home):
    return Shelf(home / "decks")


@pytest.fixture
def open_screen(qtbot, shelf):
    def open_it():
        screen = DecksScreen(shelf, lambda cards: known_cards(cards, ["Cat", "dog"]))
        qtbot.addWidget(screen)
        screen.resize(1280, 720)
        with qtbot.waitActive(screen):
            screen.show()
            screen.activateWindow()
        return screen

    return open_it


def press(screen, text):
    [found] = [b for b in screen.findChildren(QPushButton) if b.isVisible() and b.text() == text]
    found.click()


def own(shelf):
    return [(deck.name, deck.cards) for deck in shelf.decks() if not deck.built_in]


def pick_file(monkeypatch, path):
    for picker in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, picker, lambda *_: (str(path), ""))


def test_each_deck_shows_its_cards_and_how_many_the_robot_knows(open_screen, shelf, qtbot):
    rack = open_screen().rack
    assert rack.count() == len(shelf.decks())
    described = rack.item(0).data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert (rack.item(0).text(), described) == ("Classic", "335 cards, robot knows 2")
    qtbot.keyClick(rack, Qt.Key.Key_Right)
    assert rack.chosen.name == "First words"


def test_a_typed_deck_goes_on_the_shelf_without_its_swear_word(open_screen, shelf, qtbot):
    screen = open_screen()
    press(screen, "New deck")
    qtbot.keyClicks(screen.editor.piles[EASY], "cat, shit, our shed")
    press(screen, "Save deck")
    assert "needs a name" in screen.editor.message.text()
    qtbot.keyClicks(screen.editor.name, "<b>Ours & yours")
    press(screen, "Save deck")
    assert own(shelf) == [("<b>Ours & yours", (Card("cat", EASY), Card("our shed", EASY)))]
    assert screen.rack.chosen.name == "<b>Ours & yours"
    assert "Left out: shit." in screen.message.text()


def paste(screen, text):
    QApplication.clipboard().setText(text)
    screen.editor.piles[EASY].paste()


def test_what_was_left_out_is_named_and_can_be_kept_for_good(open_screen, shelf):
    screen = open_screen()
    press(screen, "New deck")
    paste(screen, "Farm\n\ncow\nhen\n1984\nCow")
    named = screen.editor.left_out.list
    assert [named.item(at).text() for at in range(named.count())] == [
        "“Farm” looks like a heading",
        "“1984” has no letters",
        "“Cow” is in the deck already",
    ]
    for _ in range(3):
        press(screen, "Keep this card")
    for action in ("Save deck", "Edit", "Save deck"):
        press(screen, action)
    assert [card.word for card in own(shelf)[0][1]] == ["cow", "hen", "Farm", "1984"]


def test_the_host_picks_another_column_and_keeps_what_was_typed(open_screen, qtbot):
    screen = open_screen()
    press(screen, "New deck")
    pile, columns = screen.editor.piles[EASY], screen.editor.columns
    qtbot.keyClicks(pile, "our shed")
    assert not columns.isVisible()
    paste(screen, "Rex\tthe dog next door\nGloop\twhat Sam made")
    assert pile.toPlainText() == "our shed\nRex\nGloop"
    assert columns.isVisible()
    qtbot.keyClick(columns, Qt.Key.Key_Down)
    assert pile.toPlainText() == "our shed\nthe dog next door\nwhat Sam made"


def test_a_pasted_spreadsheet_sorts_itself_into_the_piles(open_screen):
    screen = open_screen()
    press(screen, "New deck")
    QApplication.clipboard().setText("Pets\nWord\tLevel\ncat\teasy\naxolotl\thard\ndog\t\n")
    screen.editor.piles[EASY].paste()
    piles = [pile.toPlainText() for pile in screen.editor.piles.values()]
    assert piles == ["cat\ndog", "", "axolotl"]
    assert screen.editor.name.text() == "Pets"
    assert screen.editor.tally.text() == "Cards: 3   ·   Robot knows: 2"


def test_editing_a_built_in_deck_makes_a_copy_and_editing_that_changes_it(open_screen, shelf):
    screen = open_screen()
    press(screen, "Edit a copy")
    press(screen, "Save deck")
    press(screen, "Edit")
    screen.editor.piles[HARD].appendPlainText("our shed")
    press(screen, "Save deck")
    [(name, cards)] = own(shelf)
    assert name == "Classic (our copy)"
    assert set(cards) == {*shelf.get("classic").cards, Card("our shed", HARD)}


def test_an_exported_deck_can_be_imported(open_screen, shelf, monkeypatch, tmp_path):
    cards = (Card("cat", EASY), Card("ready, steady, go", HARD))
    shelf.save("Ours", cards)
    screen = open_screen()
    pick_file(monkeypatch, tmp_path / "Shared.csv")
    press(screen, "Export…")
    press(screen, "Import a list…")
    press(screen, "Save deck")
    assert own(shelf) == [("Ours", cards), ("Shared", cards)]


def test_bad_files_are_explained_on_the_screen(open_screen, home, monkeypatch):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "cut.json").write_text("{")
    screen = open_screen()
    assert "cut.json is damaged" in screen.message.text()
    pick_file(monkeypatch, home / "decks" / "cut.json")
    press(screen, "Import a list…")
    assert "not a plain list" in screen.message.text()


def test_a_deck_is_deleted_only_after_a_yes(open_screen, shelf):
    shelf.save("Ours", [Card("cat", EASY)])
    screen = open_screen()
    press(screen, "Delete")
    press(screen, "Keep it")
    assert len(own(shelf)) == 1
    press(screen, "Delete")
    press(screen, "Yes, delete")
    assert own(shelf) == []
    assert screen.rack.chosen.name == "Classic"


def test_escape_asks_before_typing_is_lost_and_then_leaves(open_screen, qtbot):
    screen = open_screen()
    press(screen, "New deck")
    qtbot.keyClicks(screen.editor.piles[EASY], "cat")
    qtbot.keyClick(screen, Qt.Key.Key_Escape)
    press(screen, "Keep editing")
    assert screen.editor.piles[EASY].toPlainText() == "cat"
    qtbot.keyClick(screen, Qt.Key.Key_Escape)
    press(screen, "Leave")
    with qtbot.waitSignal(screen.done):
        qtbot.keyClick(screen, Qt.Key.Key_Escape)


def test_the_examples_in_empty_piles_do_not_look_like_cards(open_screen):
    screen = open_screen()
    press(screen, "New deck")
    examples = [pile.placeholderText() for pile in screen.findChildren(QPlainTextEdit)]
    assert examples == ["e.g. cat", "e.g. birthday party", "e.g. missing the bus"]
