import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageQt
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QLabel, QPushButton

from inkling.journal.database import NOWHERE
from inkling.journal.exchange import import_files
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.robot.versions import Robots
from inkling.settings import SettingsFile
from inkling.ui.screens.journal.albums import AlbumShelf
from inkling.ui.screens.journal.charts import Ranking, WinsChart
from inkling.ui.screens.journal.screen import JournalScreen
from inkling.ui.widgets.prompts import Waiting
from inkling_model.rounds.events import End, Outcome
from inkling_model.rounds.records import Deal
from tests.households import write_robot
from tests.journal.evenings import (
    SETUP,
    doodle,
    play,
    play_party,
    play_solo,
    stored_bytes,
    write_lines,
)

HOUSE = Path(__file__).parents[3] / "model" / "formats" / "cases" / "house.png"
RED = (0xE0, 0x30, 0x3E)


class Visitor:
    def __init__(self, qtbot, journal):
        home = journal.database.path.parent
        self.settings, self.robots = SettingsFile(home / "settings.json"), Robots(home / "robots")
        self.qtbot, self.screen = qtbot, JournalScreen(journal, self.settings, self.robots)
        self.browser, self.page = self.screen.browser, self.screen.round_page
        qtbot.addWidget(self.screen)
        self.screen.resize(1280, 720)
        with qtbot.waitActive(self.screen):
            self.screen.show()
            self.screen.activateWindow()
        self.screen.first.setFocus()

    def showing(self, kind):
        return [widget for widget in self.screen.findChildren(kind) if widget.isVisible()]

    def press(self, text, kind=QPushButton):
        [found] = [widget for widget in self.showing(kind) if widget.text() == text]
        found.click()
        self.qtbot.waitUntil(self.is_idle, timeout=60_000)

    def is_idle(self):
        return not isinstance(self.screen.pages.prompt, Waiting)

    def key(self, key):
        self.qtbot.keyClick(QApplication.focusWidget(), key)

    def open_round(self, word):
        self.browser.snapshots.choose(self.words.index(word))
        self.qtbot.keyClick(self.browser.snapshots, Qt.Key.Key_Return)

    @property
    def words(self):
        return self.browser.snapshots.model().stringList()

    @property
    def guesses(self):
        shown = self.page.guesses.list
        return [shown.item(row).text() for row in range(shown.count())]

    @property
    def news(self):
        return self.screen.pages.news.text()

    @property
    def texts(self):
        return [label.text() for label in self.showing(QLabel)]


@pytest.fixture
def journal(home):
    return Journal(home)


@pytest.fixture
def visitor(qtbot, journal):
    play_party(journal)
    play_solo(journal)
    return Visitor(qtbot, journal)


@pytest.fixture
def pick(monkeypatch):
    def pick_it(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        return path

    return pick_it


def red_pixels(image):
    colours = image.convert("RGB").getcolors(maxcolors=1 << 24)
    return sum(n for n, rgb in colours if max(abs(rgb[i] - RED[i]) for i in range(3)) < 12)


def test_an_empty_journal_says_how_to_fill_it(qtbot, journal):
    visitor = Visitor(qtbot, journal)
    assert "No pictures yet. Play a round, and it will be kept here." in visitor.texts
    with qtbot.waitSignal(visitor.screen.done):
        visitor.key(Qt.Key.Key_Escape)


def test_pictures_are_found_by_match_word_and_player(visitor, qtbot):
    assert visitor.words == ["tree", "zeppelin", "house", "cat"]
    visitor.browser.shelf.choose(2)
    assert visitor.words == ["cat", "house", "zeppelin"]
    assert "Marmots 1 · Narwhals 0" in visitor.texts
    qtbot.keyClicks(visitor.browser.search, "tr")
    assert visitor.words == ["tree"]
    qtbot.keyClick(visitor.browser.player, Qt.Key.Key_Down)
    assert "No picture fits that search." in visitor.texts
    visitor.browser.search.clear()
    assert (visitor.browser.player.currentText(), visitor.words) == ("Quentin", ["house"])


def test_guesses_appear_in_a_replay_when_they_were_made(visitor, qtbot):
    visitor.open_round("cat")
    scrubber = visitor.page.player.scrubber
    qtbot.keyClick(scrubber, Qt.Key.Key_Home)
    assert visitor.guesses == []
    scrubber.setValue(scrubber.maximum() * 9 // 10)
    assert visitor.guesses == ["dog?", "lion?"]
    visitor.press("Play")
    qtbot.waitUntil(lambda: visitor.guesses == ["dog?", "lion?", "cat!  (right)"], timeout=30_000)
    visitor.press("Previous")
    assert visitor.guesses == ["mouse?  (close)"]


def test_a_corrected_guess_wins_the_point_for_the_team_that_the_host_names(visitor, qtbot):
    visitor.browser.shelf.choose(2)
    visitor.open_round("zeppelin")
    visitor.page.guesses.list.setCurrentRow(0)
    visitor.page.guesses.word.setText("zeppelin")
    qtbot.keyClick(visitor.page.guesses.word, Qt.Key.Key_Return)
    visitor.press("Narwhals")
    assert visitor.guesses == ["zeppelin!  (right)"]
    visitor.key(Qt.Key.Key_Escape)
    assert "Marmots 1 · Narwhals 1" in visitor.texts


def test_a_guess_is_not_corrected_to_a_rude_word(visitor, qtbot):
    visitor.open_round("house")
    visitor.page.guesses.list.setCurrentRow(0)
    visitor.page.guesses.word.setText("shit")
    qtbot.keyClick(visitor.page.guesses.word, Qt.Key.Key_Return)
    assert "Type what was said, in words fit for the album." in visitor.texts
    assert visitor.guesses == ["mouse?  (close)"]


def test_a_round_is_left_out_of_training(visitor, journal):
    visitor.open_round("house")
    visitor.press("Leave out of training", QCheckBox)
    marks = [entry.training for entry in Library(journal).for_training()]
    assert marks == ["auto", "left_out", "auto", "auto"]


def test_deleting_asks_first_and_leaves_no_trace(visitor, home):
    visitor.open_round("zeppelin")
    visitor.press("Delete this round…")
    visitor.key(Qt.Key.Key_Return)
    assert b"zeppelin" in stored_bytes(home)
    visitor.press("Delete this round…")
    visitor.press("Yes, delete")
    assert visitor.words == ["tree", "house", "cat"]
    assert b"zeppelin" not in stored_bytes(home)
    visitor.press("Delete everything…")
    visitor.press("Yes, delete")
    assert (visitor.words, visitor.news) == ([], "3 rounds deleted.")
    assert b"Quentin" not in stored_bytes(home)


def test_a_round_is_saved_as_png_and_gif_and_a_match_as_a_poster(visitor, pick, tmp_path):
    visitor.browser.shelf.choose(2)
    pick(tmp_path / "poster")
    visitor.press("Save a poster…")
    assert red_pixels(Image.open(tmp_path / "poster.png")) > 30_000
    visitor.open_round("house")
    pick(tmp_path / "house.png")
    visitor.press("PNG")
    assert red_pixels(Image.open(tmp_path / "house.png")) > 10_000
    pick(tmp_path / "house.gif")
    visitor.press("GIF")
    with Image.open(tmp_path / "house.gif") as gif:
        at_first = red_pixels(gif)
        gif.seek(gif.n_frames - 1)
        assert (at_first, gif.info["duration"]) == (0, 3000)
        assert red_pixels(gif) > 1_000


def test_any_word_stays_text_in_an_svg(qtbot, journal, pick, tmp_path):
    import_files(journal, [write_lines(tmp_path / "a", doodle("<b>R&D\x01</b>"))])
    visitor = Visitor(qtbot, journal)
    visitor.key(Qt.Key.Key_Return)
    pick(tmp_path / "a.svg")
    visitor.press("SVG")
    svg = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert "<b>R&D </b>" in "".join(svg.itertext())
    assert len(svg.findall(".//{*}path")) == 2


def test_an_import_becomes_an_album_to_leave_out_or_remove(visitor, journal, pick, tmp_path):
    pick(write_lines(tmp_path / "cousins.ndjson", doodle("sun"), doodle("moon")))
    visitor.press("Import…")
    assert (visitor.words, visitor.news) == (["moon", "sun"], "2 rounds added.")
    visitor.press("Leave out of training", QCheckBox)
    assert len(list(Library(journal).for_training())) == 4
    visitor.press("Import…")
    assert visitor.news == "0 rounds added. Already here: 2."
    visitor.press("Remove this import…")
    visitor.press("Yes, delete")
    assert visitor.words == ["tree", "zeppelin", "house", "cat"]


def test_a_picture_is_offered_for_import_and_its_doubtful_word_is_told(
    visitor, monkeypatch, tmp_path
):
    def choose(parent, title, folder, kinds):
        assert {"*.png", "*.jpg", "*.jpeg", "*.csv"} <= set(kinds.split())
        return [shutil.copy(HOUSE, tmp_path / "Untitled.png")], ""

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", choose)
    visitor.press("Import…")
    assert visitor.news.startswith("1 round added. Named only by their files")


def test_a_folders_import_names_the_files_that_were_passed_over(visitor, monkeypatch, tmp_path):
    (scans := tmp_path / "scans").mkdir()
    write_lines(scans / "cousins.ndjson", doodle("sun"))
    (scans / "cat.heic").touch()
    answers = iter(["", str(scans)])
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: next(answers))
    visitor.press("Import a folder…")
    assert visitor.news == ""
    visitor.press("Import a folder…")
    assert visitor.news.startswith("1 round added. Passed over: cat.heic (")


def test_a_bad_file_or_folder_is_explained(visitor, pick, tmp_path):
    file = pick(write_lines(tmp_path / "bad.ndjson", doodle(), {"word": "moon"}))
    visitor.press("Import…")
    assert visitor.news.startswith(f"Nothing was imported. {file}, line 2: ")
    pick(file / "inside.ndjson")
    visitor.press("Export…")
    visitor.press("For us")
    assert "cannot be written" in visitor.news


def test_the_window_answers_during_an_import_and_can_stop_it(visitor, journal, pick, tmp_path):
    pick(write_lines(tmp_path / "many.ndjson", *(doodle(x=x) for x in range(20_000))))
    visitor.browser.wants_import.emit()
    visitor.press("Stop")
    assert (visitor.news, Library(journal).count()) == ("Stopped. Nothing was changed.", 4)


def test_an_export_for_sharing_has_no_names(visitor, pick, tmp_path):
    file = pick(tmp_path / "shared.ndjson")
    visitor.press("Export…")
    visitor.press("For sharing")
    drawers = [json.loads(line)["drawer"] for line in file.read_text("utf-8").splitlines()]
    assert drawers == ["Player 1", "Player 2", "Player 1", None]


def test_an_export_holds_only_the_chosen_match_and_says_how_many_rounds(visitor, pick, tmp_path):
    file = pick(tmp_path / "shared.ndjson")
    visitor.browser.shelf.choose(2)
    visitor.press("Export…")
    assert "Export 3 rounds: who is it for?" in visitor.texts
    visitor.press("For sharing")
    cards = [json.loads(line)["word"] for line in file.read_text("utf-8").splitlines()]
    assert cards == ["cat", "house", "zeppelin"]
    assert visitor.news == "3 rounds saved as shared.ndjson."


def test_deleting_a_taught_words_last_round_offers_to_forget_it(visitor, qtbot, tmp_path, home):
    robots = visitor.robots
    robots.adopt(robots.add(write_robot(tmp_path / "ours.safetensors", "Zeppelin")))
    visitor.open_round("zeppelin")
    visitor.press("Delete this round…")
    visitor.press("Yes, delete")
    assert "Shall I forget “Zeppelin” too?" in visitor.texts
    with qtbot.waitSignal(visitor.screen.robot_changed):
        visitor.press("Yes, forget it")
    assert b"zeppelin" not in stored_bytes(home).lower()


@pytest.mark.parametrize(
    ("answer", "left"), [("Yes, and the retrained robots too", 1), ("Yes, but keep the robots", 2)]
)
def test_deleting_everything_offers_to_take_the_robots(visitor, tmp_path, home, answer, left):
    visitor.robots.add(write_robot(tmp_path / "ours.safetensors", "Zorblax"))
    visitor.settings.change(party=SETUP)
    visitor.press("Delete everything…")
    visitor.press(answer)
    assert (len(visitor.robots.all()), b"Zorblax" in stored_bytes(home)) == (left, left > 1)
    assert (visitor.settings.current.party, b"Quentin" in stored_bytes(home)) == (None, False)


def test_an_evening_that_is_only_in_memory_can_be_exported(qtbot, pick, tmp_path):
    with Journal(NOWHERE) as journal:
        play_solo(journal)
        visitor, file = Visitor(qtbot, journal), pick(tmp_path / "evening.ndjson")
        visitor.press("Export…")
        visitor.press("For us")
        visitor.screen.close()
    assert json.loads(file.read_text("utf-8"))["word"] == "tree"


def test_the_statistics_tell_a_screen_reader_what_they_show(visitor):
    visitor.press("Statistics")
    [race], (hardest, mix_ups) = visitor.showing(WinsChart), visitor.showing(Ranking)
    assert race.accessibleName().endswith("people 1, robot 0.")
    assert "house: missed 1 of 1." in hardest.accessibleName()
    assert "“mouse?” for house: 1 round." in mix_ups.accessibleName()
    visitor.screen.grab()
    visitor.key(Qt.Key.Key_Escape)
    assert visitor.browser.snapshots.hasFocus()


def test_a_match_that_began_with_an_inkless_foul_has_a_picture_on_its_cover(qtbot, journal):
    match = journal.begin_match("party", SETUP)
    foul = journal.begin_round(match, Deal(word="dog", seconds=60))
    journal.add(foul, End(t=0, outcome=Outcome.FOUL))
    play(journal, match, Deal(word="cat", seconds=60))
    visitor = Visitor(qtbot, journal)
    shelf = visitor.screen.findChild(AlbumShelf)
    tile = shelf.visualRect(shelf.model().index(1))

    def shows_red_ink():
        cover = ImageQt.fromqpixmap(shelf.viewport().grab(tile)).convert("RGB")
        assert any(r > g + 100 and r > b + 100 for _, (r, g, b) in cover.getcolors(10**6))

    qtbot.waitUntil(shows_red_ink)
