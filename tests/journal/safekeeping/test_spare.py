import shutil
import sqlite3
from contextlib import closing

import pytest

from inkling.journal.database import spare_of
from inkling.journal.exchange import import_files
from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping import rescue
from inkling.journal.safekeeping.spare import missing_rounds, renew_spare, restore
from tests.journal.evenings import doodle, play_party, play_solo, write_lines


def entries(journal):
    return list(Library(journal).for_export())


@pytest.fixture
def lost(home, tmp_path):
    """The rounds of a journal that has been removed from beside its spare."""
    with Journal(home) as journal:
        play_party(journal)
        import_files(journal, [write_lines(tmp_path / "cousins", doodle(), doodle("moon"))])
        played = entries(journal)
    renew_spare(home)
    (home / FILE_NAME).unlink()
    return played


def test_evenings_without_the_journal_leave_its_rounds_in_the_spare(home, lost, tmp_path):
    for word in ("tree", "star"):
        with Journal(home) as journal:
            play_solo(journal, word)
            import_files(journal, [write_lines(tmp_path / word, doodle(word))])
            since = entries(journal)
        renew_spare(home)
    with Journal(home) as journal:
        assert missing_rounds(journal) == {entry.id for entry in lost}
        assert restore(journal) == 5
        assert (entries(journal), missing_rounds(journal)) == (since + lost, set())
        sources = [(source.name, source.rounds) for source in Library(journal).sources()]
        assert sources == [("cousins", 2), ("star", 1), ("tree", 1)]
    (home / FILE_NAME).unlink()
    with Journal(home) as journal:
        assert restore(journal) == 9


def test_a_journal_swapped_for_an_older_one_gets_its_newer_rounds_back(home, tmp_path):
    with Journal(home) as journal:
        play_party(journal)
    shutil.copy(home / FILE_NAME, tmp_path)
    with Journal(home) as journal:
        play_solo(journal)
        played = entries(journal)
    renew_spare(home)
    shutil.copy(tmp_path / FILE_NAME, home)
    with Journal(home) as journal:
        assert (restore(journal), entries(journal)) == (1, played)


def test_a_big_journal_keeps_a_spare_too(home, monkeypatch):
    monkeypatch.setattr(rescue, "LARGE", 1)
    with Journal(home) as journal:
        play_party(journal)
    renew_spare(home)
    (home / FILE_NAME).unlink()
    with Journal(home) as journal:
        assert restore(journal) == 3


def test_a_spare_that_cannot_be_read_is_kept_beside_the_new_one(home, lost):
    spare = spare_of(home / FILE_NAME)
    spare.write_bytes(damaged := bytes(100) + spare.read_bytes()[100:])
    with Journal(home) as journal:
        play_solo(journal)
    renew_spare(home)
    assert [kept.read_bytes() for kept in home.glob("journal.damaged-*")] == [damaged]
    assert b"tree" in spare.read_bytes()


def test_a_newer_releases_spare_is_left_alone(home, lost):
    spare = spare_of(home / FILE_NAME)
    with closing(sqlite3.connect(spare)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = spare.read_bytes()
    with Journal(home) as journal:
        play_solo(journal)
    renew_spare(home)
    assert spare.read_bytes() == before
