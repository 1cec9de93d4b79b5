"""A walk round the screens off the beaten track, with an eye for what is cut off or unnamed."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QListView,
)

from inkling.ui import theme
from tests.e2e.party import start_party
from tests.journal.evenings import play_party

Key = Qt.Key


def look_over(game, name):
    window = game.window
    for kind in (QAbstractButton, QComboBox, QLineEdit, QListView):
        for control in game.page.findChildren(kind):
            if not control.isVisible():
                continue
            named = control.accessibleName() or (kind is QAbstractButton and control.text())
            assert named, f"{name} has a {kind.__name__} that a screen reader cannot name"
            place = QRect(control.mapTo(window, QPoint()), control.size())
            assert window.rect().contains(place), f"{named} is off the edge of {name}"
    assert (window.width(), window.height()) == (1280, 720)
    game.photograph(name)


def test_the_decks_can_be_looked_through_and_edited(open_game):
    game = open_game()
    game.click("Decks")
    look_over(game, "decks")
    game.click("Edit a copy")
    game.type("!")
    look_over(game, "deck-editor")
    game.press(Key.Key_Escape)
    look_over(game, "deck-leaving")
    game.click("Leave")
    game.click("Back")
    assert game.buttons("Play solo")


def test_every_page_of_the_journal_leads_back_and_its_report_opens(open_game, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(QUrl(url)) or True)
    game = open_game()
    game.click("Journal")
    look_over(game, "journal-empty")
    game.click("Back")
    play_party(game.household.journal)
    game.click("Journal")
    look_over(game, "journal")
    game.press(Key.Key_Return)
    look_over(game, "journal-round")
    game.click("Delete this round")
    look_over(game, "journal-question")
    game.click("No, keep it")
    game.click("Back")
    game.click("Statistics")
    game.wait(lambda: "Hardest words" in game.text())
    look_over(game, "journal-statistics")
    game.click("Back")
    game.click("Report")
    look_over(game, "journal-chore")
    game.wait(lambda: opened)
    assert "<svg" in Path(opened[0].toLocalFile()).read_text("utf-8")
    game.click("Back")
    assert game.buttons("Play solo")


def test_a_round_can_be_put_right_and_paused_in_either_look(open_game, home):
    game = start_party(open_game, home, ["cat"], look="light")
    game.click("QR code")
    QTest.keyPress(game.window.windowHandle(), Key.Key_Space)
    game.wait(lambda: "cat" in game.text())
    look_over(game, "cards-face-up")
    QTest.keyRelease(game.window.windowHandle(), Key.Key_Space)
    game.start_round()
    game.type("dog")
    game.page.guesses.setCurrentRow(0)
    look_over(game, "host-bar")
    theme.apply("dark")
    assert game.page.guesses.item(0).foreground().color().name() in vars(theme.DARK).values()
    game.press(Key.Key_Escape)
    look_over(game, "paused")
    game.click("Finish later")
    look_over(game, "title-with-a-party")


def test_the_microphone_is_set_up_from_the_settings(open_game, sound, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", sound.env["PULSE_SERVER"])
    game = open_game(microphone=True, engine="vosk", engine_folder="gone")
    game.click("Settings")
    game.click("Microphone")
    game.wait(lambda: "Listening" in game.text())
    look_over(game, "microphone-set-up")
    game.click("Done")
    assert game.buttons("Check this computer")


def test_a_game_can_be_left_while_its_pictures_are_being_drawn(open_game):
    game = open_game()
    game.click("More games")
    game.click("Play Sketch-QA")
    look_over(game, "more-games-preparing")
    game.press(Key.Key_Escape)
    assert game.buttons("Play Sketch-QA")


def test_a_file_dialogs_column_headings_have_their_whole_height(open_game, home):
    game = open_game()
    dialog = QFileDialog(game.window, directory=str(home))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setViewMode(QFileDialog.ViewMode.Detail)
    dialog.show()
    headings = dialog.findChild(QHeaderView)
    game.wait(headings.isVisible)
    assert headings.viewport().height() >= headings.fontMetrics().height()
    dialog.close()
