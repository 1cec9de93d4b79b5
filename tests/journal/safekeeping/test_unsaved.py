import pytest

from inkling.journal.exchange import import_files
from inkling.journal.journal import Journal
from inkling.journal.safekeeping.rescue import journal_for_play
from inkling.journal.safekeeping.unsaved import Unsaved, shelters
from inkling_model.rounds.events import End, Outcome
from inkling_model.rounds.records import Deal
from tests.hardships import full_disk, locked
from tests.journal.evenings import play_party, play_solo, stroke, words


@pytest.fixture
def journal(home):
    with journal_for_play(home, tell=lambda news: None) as opened:
        yield opened


def test_a_round_that_was_half_stored_is_whole_after_saving_elsewhere_and_importing(
    journal, home, tmp_path
):
    play_party(journal)
    round = journal.begin_round(journal.begin_match(), Deal(word="kite", seconds=60))
    events = [stroke(1000, 10), stroke(2000, 20), End(t=3000, outcome=Outcome.MISSED)]
    journal.add(round, events[0])
    unsaved = Unsaved(journal, home)
    with locked(home):
        for event in events[1:]:
            journal.add(round, event)
        play_solo(journal)
        assert (unsaved.retry().reason, unsaved.count()) == ("another program is writing to it", 2)
        unsaved.save_as(tmp_path / "stick.ndjson")
    journal.database.waiting.clear()
    assert import_files(journal, [tmp_path / "stick.ndjson"])[0].added == 2
    assert words(journal) == ["cat", "house", "zeppelin", "kite", "tree"]
    assert journal.record(round).events == events


def test_rounds_that_were_sheltered_come_back_once_and_leave_nothing_behind(journal, home):
    unsaved = Unsaved(journal, home)
    with locked(home):
        play_solo(journal)
        assert unsaved.shelter().exists()
    journal.database.waiting.clear()
    assert (unsaved.take_in(), unsaved.take_in()) == (1, 0)
    assert (words(journal), shelters(home)) == (["tree"], [])


def test_a_first_evening_on_a_full_disk_moves_to_the_disk_once_there_is_room(home):
    with full_disk(home):
        journal = journal_for_play(home, tell=lambda news: None)
        unsaved = Unsaved(journal, home)
        play_solo(journal)
        match = journal.begin_match()
        assert "disk is full" in unsaved.retry().reason
    assert unsaved.retry() is None
    journal.begin_round(match, Deal(word="kite", seconds=60))
    journal.database.close()
    with Journal(home) as reopened:
        assert words(reopened) == ["tree", "kite"]
