"""With a full disk or a read-only home, players are told, lose nothing, and can play on."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from inkling.decks.deck import Card, Difficulty
from inkling.decks.shelf import Shelf
from inkling.errors import explain
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping.rescue import journal_for_play
from inkling.journal.safekeeping.spare import renew_spare
from inkling.robot.versions import Robots
from inkling.settings import SettingsFile
from inkling_model.errors import InklingError
from tests.hardships import contents, full_disk, read_only
from tests.journal.evenings import doodle, play_party, play_solo, write_lines

either_hardship = pytest.mark.parametrize("hardship", [full_disk, read_only])


@pytest.fixture
def home(monkeypatch):
    """With one evening played, and outside pytest's folder, which only its owner may enter."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        home = Path(folder, "home")
        monkeypatch.setenv("INKLING_HOME", str(home))
        journal = Journal(home)
        play_party(journal)
        journal.database.close()
        yield home


@either_hardship
def test_play_goes_on_and_its_rounds_are_saved_once_they_can_be(home, hardship):
    told = []
    with hardship(home):
        journal = journal_for_play(home, tell=told.append)
        assert Library(journal).count() == 3
        play_solo(journal, "tree")
    [news] = told
    assert re.search("(disk is full|read-only).*You can play on", news)
    play_solo(journal, "sun")
    journal.database.close()
    rounds = [entry.record for entry in Library(Journal(home)).for_export()]
    assert [each.deal.word for each in rounds] == ["cat", "house", "zeppelin", "tree", "sun"]
    assert (len(rounds[3].inks), rounds[3].winner.word) == (2, "tree")


def test_a_disk_that_fills_in_mid_evening_loses_nothing_if_there_is_room_by_its_end(home):
    told = []
    journal = journal_for_play(home, tell=told.append)
    with full_disk(home):
        play_solo(journal)
    journal.database.close()
    assert (len(told), "disk is full" in told[0]) == (1, True)
    assert Journal(home).collection() == ["tree"]


@either_hardship
def test_a_first_evening_can_be_played_with_nowhere_to_keep_it(home, hardship):
    told = []
    with hardship(home):
        journal = journal_for_play(home / "new", tell=told.append)
        play_solo(journal)
    assert journal.collection() == ["tree"]
    assert "You can play on" in told[0]
    journal.database.close()


@either_hardship
def test_nothing_that_was_saved_is_harmed_by_a_save_that_fails(home, hardship):
    settings, shelf = SettingsFile(home / "settings.json"), Shelf(home / "decks")
    robots, cards = Robots(home / "robots"), [Card("cat", Difficulty.EASY)]
    settings.change(look="dark")
    deck = shelf.save("Ours", cards)
    robots.adopt(robots.current())
    before = contents(home)
    with hardship(home):
        settings.change(look="light")
        with pytest.raises(InklingError, match="deck could not be saved"):
            shelf.save("Renamed", cards, replacing=deck.id)
        with pytest.raises(OSError) as failure:
            robots.adopt(robots.current())
        renew_spare(home)
    assert (settings.current.look, "cannot be saved" in settings.trouble) == ("light", True)
    assert explain(failure.value).startswith(f"{home / 'robots/robots.json'}: ")
    assert contents(home) == before


@either_hardship
@pytest.mark.parametrize("command", ["import", "export"])
def test_a_command_that_cannot_write_says_so_in_one_line(home, inkling, hardship, command):
    file = write_lines(home / "rounds.ndjson", doodle())
    inkling(command, "--help")  # whose modules only root may be able to read
    before = contents(home)
    with hardship(home):
        status, out, err = inkling(command, file, *["--force"] * (command == "export"))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert re.search(f"{re.escape(str(home))}.* cannot be written", err)
    assert contents(home) == before
