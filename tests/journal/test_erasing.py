from inkling.journal import erasing
from inkling.journal.exchange import import_files
from inkling.journal.library import Library
from tests.journal.evenings import doodle, play_party, play_solo, stored_bytes, write_lines


def traces(home, *words):
    return [word for word in words if word.encode() in stored_bytes(home)]


def test_a_deleted_round_is_gone_from_the_file_and_its_log(journal, home):
    match, rounds = play_party(journal)
    journal.remember_dealt(["cat", "zeppelin"])
    secrets = ("zeppelin", "banana", rounds[2])
    assert traces(home, *secrets) == list(secrets)
    erasing.erase_round(journal, rounds[2])
    assert traces(home, *secrets) == []
    assert [record.deal.word for record in journal.records(match)] == ["cat", "house"]
    assert journal.dealt() == ["cat"]


def test_a_deleted_match_takes_its_names_along(journal, home):
    match, _ = play_party(journal)
    play_solo(journal)
    erasing.erase_match(journal, match)
    assert traces(home, "Quentin", "Marmots", "Xavier", "tree") == ["tree"]
    assert journal.unfinished_party() is None


def test_a_removed_import_is_gone_and_can_be_imported_again(journal, home, tmp_path):
    play_solo(journal)
    file = write_lines(tmp_path / "cousins.ndjson", *(doodle("walrus", x) for x in range(300)))
    [result] = import_files(journal, [file])
    erasing.erase_source(journal, result.source)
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
    erasing.erase_round(journal, rounds[1])
    assert [entry.id for entry in reading] == [rounds[2]]
