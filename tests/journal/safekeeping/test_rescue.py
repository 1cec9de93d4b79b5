import sqlite3
from contextlib import closing
from random import Random

import pytest

from inkling.journal import database
from inkling.journal.erasing import erase_everything
from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping.rescue import journal_for_play
from inkling.journal.safekeeping.spare import renew_spare
from inkling.journal.schema import STEPS
from inkling_model.errors import InklingError
from tests.journal.evenings import play_party, play_solo

PAGE = 4096


def rounds_in(journal):
    with journal:
        return {entry.id: entry for entry in Library(journal).for_export()}


def evening(home):
    """Open the game's journal and close it again. Gives its rounds, and what players are told."""
    told = []
    return rounds_in(journal_for_play(home, tell=told.append)), " ".join(told)


@pytest.fixture
def played(home):
    journal = Journal(home)
    for _ in range(10):
        play_party(journal)
    return rounds_in(journal)


@pytest.fixture
def file(home, played):
    return home / FILE_NAME


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda good: b"", id="emptied"),
        pytest.param(lambda good: good[: len(good) // 2 + 7], id="cut short"),
        pytest.param(lambda good: bytes(PAGE) + good[PAGE:], id="first page lost"),
        pytest.param(lambda good: good[:-PAGE] + Random(0).randbytes(PAGE), id="last page garbled"),
        pytest.param(lambda good: b"Dear diary", id="overwritten"),
    ],
)
def test_a_damaged_journal_is_kept_and_its_spare_brings_every_round_back(home, played, file, spoil):
    renew_spare(home)
    damaged = spoil(file.read_bytes())
    file.write_bytes(damaged)
    rounds, told = evening(home)
    [kept] = home.glob("*.damaged-*")
    assert (rounds, kept.read_bytes()) == (played, damaged)
    assert f"Rounds rescued: 30. The damaged file is kept as {kept}" in told
    assert evening(home) == (played, "")


def test_with_no_spare_whatever_page_is_lost_the_game_opens_and_no_round_is_altered(
    tmp_path, played, file
):
    good, rescued = file.read_bytes(), []
    for start in range(0, len(good), PAGE):
        home = tmp_path / str(start)
        home.mkdir()
        (home / FILE_NAME).write_bytes(good[:start] + bytes(PAGE) + good[start + PAGE :])
        rounds, told = evening(home)
        assert "The damaged file is kept" in told
        assert rounds.items() <= played.items()
        rescued.append(len(rounds))
    assert sorted(rescued)[len(rescued) // 2] >= 0.8 * len(played)


def test_damage_that_a_command_meets_is_named_and_put_right_by_the_game(
    home, played, file, inkling, tmp_path
):
    renew_spare(home)
    file.write_bytes(file.read_bytes().replace(b'{"kind":"undo"', b'#"kind":"undo"', 1))
    status, _, err = inkling("export", tmp_path / "all.ndjson")
    assert (status, err.count("\n"), "is damaged" in err) == (1, 1, True)
    assert not (tmp_path / "all.ndjson").exists()
    assert evening(home)[0] == played


def test_a_damaged_journal_never_replaces_a_sound_spare(home, file):
    renew_spare(home)
    spare = database.spare_of(file).read_bytes()
    file.write_bytes(file.read_bytes()[:-PAGE] + bytes(PAGE))
    renew_spare(home)
    assert database.spare_of(file).read_bytes() == spare


def test_what_was_deleted_is_not_left_in_the_spare(home, played):
    renew_spare(home)
    journal = Journal(home)
    erase_everything(journal)
    assert not any(b"zeppelin" in path.read_bytes() for path in home.iterdir())


def test_a_newer_journal_is_left_untouched_and_the_evening_is_played_without_it(home, file):
    with closing(sqlite3.connect(file)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    with pytest.raises(InklingError, match="newer Inkling"):
        Journal(home)
    told = []
    journal = journal_for_play(home, tell=told.append)
    play_solo(journal)
    renew_spare(home)
    assert (len(rounds_in(journal)), "newer Inkling" in told[0]) == (1, True)
    assert (list(home.iterdir()), file.read_bytes()) == ([file], before)


def test_the_journal_is_backed_up_before_it_is_brought_up_to_date(
    home, played, tmp_path, monkeypatch
):
    with monkeypatch.context() as later:
        later.setattr(database, "STEPS", [*STEPS, "ALTER TABLE rounds ADD COLUMN stars INTEGER"])
        assert rounds_in(Journal(home)) == rounds_in(Journal(home)) == played
    [backup] = home.glob(f"journal.version-{len(STEPS)}-*")
    backup.rename(tmp_path / FILE_NAME)
    assert rounds_in(Journal(tmp_path)) == played


def test_an_upgrade_that_fails_half_way_changes_nothing(home, played, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(database, "STEPS", [*STEPS, "DELETE FROM events; DROP TABLE missing"])
        with pytest.raises(InklingError, match="cannot be used"):
            Journal(home)
    assert rounds_in(Journal(home)) == played
