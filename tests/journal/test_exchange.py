import json

import pytest
from msgspec.structs import replace

from inkling.journal.exchange import Exported, export_file, import_files
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.rows import add_event
from inkling_model.errors import InklingError
from inkling_model.formats.drawings import MOST_POINTS, MOST_STROKES
from inkling_model.formats.round_files import read_entries
from inkling_model.formats.round_limits import MOST_EVENTS, MOST_GUESSES
from inkling_model.rounds.events import End, Guess, Listening, Outcome
from inkling_model.rounds.records import Deal
from inkling_model.words.referee import Verdict
from tests.journal.evenings import doodle, play, play_party, play_solo, stroke, write_lines


def words(entries):
    return [entry.record.deal.word for entry in entries]


@pytest.mark.parametrize("name", ["all.ndjson", "all.ndjson.gz"])
def test_a_new_computer_gets_the_whole_journal_back(journal, tmp_path, name):
    _, rounds = play_party(journal)
    play_solo(journal)
    play(
        journal, journal.begin_match("teach"), Deal(word="Biscuit", seconds=0, robot_guesses=False)
    )
    journal.begin_round(journal.begin_match(), Deal(word="cut off", seconds=60))
    Library(journal).set_training(rounds[1], "left_out")
    Library(journal).set_training(rounds[2], "confirmed")
    assert export_file(journal, tmp_path / name).rounds == 6

    other = Journal(tmp_path / "other")
    import_files(other, [tmp_path / name])
    assert list(Library(other).for_training()) == list(Library(journal).for_training())
    assert (other.personal_best(), other.collection()) == (86, ["tree"])
    assert other.unfinished_party() is None


def test_importing_twice_or_ones_own_export_adds_nothing(journal, tmp_path):
    play_party(journal)
    file = write_lines(tmp_path / "a.ndjson", doodle(), doodle("moon"))
    assert import_files(journal, [file])[0].added == 2
    export_file(journal, tmp_path / "mine.ndjson", share=True)
    again = import_files(journal, [file, tmp_path / "mine.ndjson"])
    assert [(result.added, result.already_there) for result in again] == [(0, 2), (0, 5)]
    assert [source.name for source in Library(journal).sources()] == ["a.ndjson"]


def test_two_files_may_number_their_rounds_alike(journal, tmp_path):
    files = [write_lines(tmp_path / word, doodle(word, id=1)) for word in ("sun", "moon")]
    import_files(journal, files)
    import_files(journal, files)
    assert words(Library(journal).for_training()) == ["sun", "moon"]


def test_a_bad_line_in_any_file_leaves_the_journal_as_it_was(journal, tmp_path):
    good = write_lines(tmp_path / "good.ndjson", doodle())
    bad = write_lines(tmp_path / "bad.ndjson", doodle("moon"), {"word": "star"})
    with pytest.raises(InklingError, match=r"bad.ndjson, line 2: .*`drawing`"):
        import_files(journal, [good, bad])
    assert (Library(journal).count(), Library(journal).sources()) == (0, [])


@pytest.mark.parametrize("steps", [1, 3])
def test_an_import_that_is_stopped_adds_nothing(journal, tmp_path, steps):
    allowed = iter(range(steps))
    file = write_lines(tmp_path / "a.ndjson", doodle(), doodle("moon"))
    with pytest.raises(StopIteration):
        import_files(journal, [file], progress=lambda _: next(allowed))
    assert Library(journal).count() == 0


def test_a_copy_for_sharing_has_no_names_and_sets_no_personal_best(journal, tmp_path):
    play_party(journal)
    play_solo(journal)
    import_files(journal, [write_lines(tmp_path / "a", doodle(players=["Yorick"], key_id="7"))])
    export_file(journal, tmp_path / "shared.ndjson", share=True)
    text = (tmp_path / "shared.ndjson").read_text("utf-8")
    for name in ("Zoë", "zoes", "Quentin", "Xavier", "Yorick", "Marmots", "Narwhals"):
        assert name not in text
    lines = [json.loads(line) for line in text.splitlines()]
    assert [line["drawer"] for line in lines[:3]] == ["Player 1", "Player 2", "Player 1"]
    assert (lines[0]["players"], lines[-1]["key_id"]) == (["Player 1", "Player 3"], "7")

    other = Journal(tmp_path / "other")
    import_files(other, [tmp_path / "shared.ndjson"])
    assert (Library(other).count(), other.personal_best(), other.collection()) == (5, 0, [])


def test_a_source_left_out_teaches_nothing_here_or_through_an_export(journal, tmp_path):
    play_solo(journal)
    [result] = import_files(journal, [write_lines(tmp_path / "a", doodle())])
    library = Library(journal)
    library.leave_out_source(result.source, True)
    assert words(library.for_training()) == ["tree"]
    export_file(journal, tmp_path / "all")
    exported = list(read_entries(tmp_path / "all"))
    assert [entry.training for entry in exported] == ["auto", "left_out"]
    library.leave_out_source(result.source, False)
    assert list(library.for_training())[1] == replace(exported[1], training="auto")


def test_a_round_of_5000_strokes_comes_back_whole(journal, tmp_path):
    round = journal.begin_round(journal.begin_match(), Deal(word="rain", seconds=60))
    with journal.database.transaction() as sql:
        for number in range(5000):
            add_event(sql, round, stroke(10 * number, number % 700))
    assert export_file(journal, tmp_path / "all") == Exported(rounds=1, shortened=0)
    assert [entry.record for entry in read_entries(tmp_path / "all")] == [journal.record(round)]


@pytest.mark.parametrize("excess", ["strokes", "points", "guesses", "events", "letters"])
def test_a_round_past_any_limit_is_cut_short_and_the_file_can_be_read(journal, tmp_path, excess):
    ink, end = stroke(0, 5), End(t=9, outcome=Outcome.MISSED)
    guess = Guess(t=1, number=0, word="x", verdict=Verdict.WRONG, stroke=1, by="human", via="typed")
    half = [1] * (MOST_POINTS // 2 + 1)
    events = {
        "strokes": lambda: [ink] * MOST_STROKES,
        "points": lambda: [replace(ink, xs=half, ys=half, ts=half)] * 2,
        "guesses": lambda: [replace(guess, number=number) for number in range(MOST_GUESSES + 1)],
        "events": lambda: [Listening(t=1, on=True)] * MOST_EVENTS,
        "letters": lambda: [replace(guess, word="x" * 501, speaker="y" * 501)],
    }[excess]()
    deal = Deal(word="w" * (201 if excess == "letters" else 1), seconds=60)
    round = journal.begin_round(journal.begin_match(), deal)
    with journal.database.transaction() as sql:
        for event in (ink, *events, end):
            add_event(sql, round, event)
    assert export_file(journal, tmp_path / "all") == Exported(rounds=1, shortened=1)
    [entry] = read_entries(tmp_path / "all")
    assert (entry.record.inks[0], entry.record.end) == (ink, end)


def test_rounds_from_a_computer_whose_clock_was_never_set_can_be_read(journal, tmp_path):
    play_solo(journal)
    with journal.database.transaction() as sql:
        sql.execute("UPDATE rounds SET began = '1970-01-01T00:05:00+00:00'")
    export_file(journal, tmp_path / "all")
    assert words(read_entries(tmp_path / "all")) == ["tree"]


def test_an_export_is_not_given_a_name_under_which_it_would_be_read_as_a_picture(journal, tmp_path):
    with pytest.raises(InklingError, match="end its name in"):
        export_file(journal, tmp_path / "all.svg")


def test_an_export_never_overwrites_the_journal(journal, home):
    play_solo(journal)
    for name in ("journal.sqlite", "journal.sqlite-wal", "journal.spare.sqlite"):
        with pytest.raises(InklingError, match="is the journal itself"):
            export_file(journal, home / name)
    assert Library(journal).count() == 1
