"""Names, cards and guesses are shown, stored, said and saved as text, whatever is in them."""

from pathlib import PurePosixPath, PureWindowsPath

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from inkling.game.setup import Player, Team
from inkling_model.files import stem_for
from tests.e2e.party import start_party, stored
from tests.odd_text import ODD
from tests.pictures import PICTURES

BOLD, QUOTED, FORMULA, PATH, TEMPLATE, EMOJI, HEBREW, DEVICE = ODD


def shown_as_text(game):
    """The screen's words, none of which Qt is free to take for HTML."""
    for label in game.window.findChildren(QLabel):
        assert "<b>" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert not any("<b>" in each.toolTip() for each in game.window.findChildren(QWidget))
    return game.text()


def test_a_party_of_odd_names_is_played_and_looked_back_on(open_game, home):
    teams = (Team(TEMPLATE, (Player(BOLD),)), Team(HEBREW, (Player(EMOJI), Player(QUOTED))))
    game = start_party(
        open_game,
        home,
        [f"<b>{word}</b>" for word in ("goat", "frog", "owl")],
        rules={"teams": teams},
    )
    assert BOLD in shown_as_text(game)
    card = game.start_round()
    game.photograph("odd-text")
    game.draw(PICTURES["star"])
    for guess in ODD:
        QApplication.focusWidget().insert(guess)
        game.press(Qt.Key.Key_Return)
    game.press(Qt.Key.Key_F2)
    game.photograph("odd-text-won")
    assert all(text in shown_as_text(game) for text in (card, TEMPLATE))
    [record] = stored(game)
    assert (record.deal.word, record.deal.drawer) == (card, BOLD)
    assert HEBREW in [guess.word for guess in record.guesses]

    game.window.go_home()
    game.click("Journal")
    shown_as_text(game)


@pytest.mark.parametrize("name", [*ODD, "..", " ", "con.txt", "\u202egnp.exe", "é" * 300])
def test_a_name_makes_one_ordinary_file_in_the_chosen_folder(tmp_path, name):
    file = f"{stem_for(name, otherwise='Deck')}.csv"
    (tmp_path / file).touch()
    assert PureWindowsPath(file).parts == PurePosixPath(file).parts == (file,)
    assert file.split(".")[0].upper() not in ("", "NUL", "CON")
    assert file.isprintable() and not set(file) & set('<>:"|?*')
