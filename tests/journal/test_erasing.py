import shutil

from inkling.errors import explain
from inkling.journal import erasing
from inkling.journal.exchange import import_files
from inkling.journal.journal import FILE_NAME, Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping.spare import missing_rounds, renew_spare, restore
from inkling.journal.safekeeping.unsaved import Unsaved
from inkling.settings import SettingsFile
from inkling_model.formats.round_files import read_entries
from tests.hardships import locked
from tests.journal.evenings import SETUP, doodle, play_party, play_solo, stored_bytes, write_lines


def traces(home, *words):
    stored = stored_bytes(home)
    return [word for word in words if word.encode() in stored]


def test_a_deleted_round_is_gone_from_the_file_and_its_log(journal, home):
    match, rounds = play_party(journal)
    journal.remember_dealt(["cat", "zeppelin"])
    secrets = ("zeppelin", "banana", rounds[2])
    assert traces(home, *secrets) == list(secrets)
    erasing.erase_rounds(journal, [rounds[2]])
    assert traces(home, *secrets) == []
    assert [record.deal.word for record in journal.records(match)] == ["cat", "house"]
    assert journal.dealt() == ["cat"]


def test_a_deleted_match_takes_its_names_along(journal, home):
    _, rounds = play_party(journal)
    play_solo(journal)
    erasing.erase_rounds(journal, rounds)
    assert traces(home, "Quentin", "Marmots", "Xavier", "tree") == ["tree"]
    assert journal.unfinished_party() is None


def test_a_removed_import_is_gone_and_can_be_imported_again(journal, home, tmp_path):
    play_solo(journal)
    file = write_lines(tmp_path / "cousins.ndjson", *(doodle("walrus", x) for x in range(300)))
    import_files(journal, [file])
    erasing.erase_rounds(journal, [entry.id for entry in read_entries(file)])
    assert (traces(home, "walrus", "cousins"), Library(journal).count()) == ([], 1)
    assert import_files(journal, [file])[0].added == 300


def test_after_deleting_everything_the_game_starts_afresh(journal, home):
    play_party(journal)
    play_solo(journal, "zebra")
    journal.remember_dealt(["zebra"])
    erasing.erase_everything(journal)
    assert traces(home, "zebra", "Quentin", "zeppelin") == []
    assert (journal.personal_best(), journal.dealt()) == (0, [])
    play_solo(journal)
    assert journal.collection() == ["tree"]


def test_a_round_can_be_deleted_while_the_robot_is_reading_the_journal(journal, home):
    _, rounds = play_party(journal)
    reading = Library(journal).for_training()
    next(reading)
    erasing.erase_rounds(journal, [rounds[1]])
    assert [entry.id for entry in reading] == [rounds[2]]


def test_a_deletion_reaches_the_spare_and_old_copies_and_takes_nothing_else_from_the_spare(home):
    with Journal(home) as journal:
        play_solo(journal, "walrus")
    shutil.copy(home / FILE_NAME, home / "journal.version-1-2026-01-01.sqlite")
    renew_spare(home)
    (home / FILE_NAME).unlink()
    with Journal(home) as journal:
        _, rounds = play_party(journal)
    shutil.copy(home / FILE_NAME, home / "journal.damaged-2026-02-02.sqlite")
    renew_spare(home)
    with Journal(home) as journal:
        assert erasing.erase_rounds(journal, [rounds[2]]) == {"zeppelin"}
        assert traces(home, "zeppelin", "banana") == []
        assert [copy.name[:15] for copy in erasing.old_copies(journal)] == ["journal.version"]
        assert (len(missing_rounds(journal)), restore(journal)) == (1, 1)


def test_deleting_everything_leaves_no_name_or_card_in_any_file(journal, home):
    play_party(journal)
    renew_spare(home)
    settings = SettingsFile(home / "settings.json")
    settings.change(party=SETUP, look="dark")
    shutil.copy(home / "settings.json", home / "settings.damaged-2026-02-02.json")
    (home / ".inkling-draft-x").mkdir()
    for name in (
        "damaged-2026-02-02.sqlite",
        "damaged-2026-02-02.sqlite-wal",
        "version-1-0.sqlite",
    ):
        journal.database.copy_to(home / f"journal.{name}")
    journal.database.copy_to(home / ".inkling-draft-x" / FILE_NAME)
    explain(KeyError("Quentin"))
    journal.database.on_delay = lambda news: None
    with locked(home):
        play_solo(journal, "walrus")
        Unsaved(journal, home).shelter()
    erasing.erase_remembered(journal, settings)
    erasing.erase_everything(journal)
    journal.database.catch_up()
    assert traces(home, "Quentin", "Marmots", "zeppelin", "walrus") == []
    assert SettingsFile(home / "settings.json").current.look == "dark"
