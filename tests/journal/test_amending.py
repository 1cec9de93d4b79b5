from inkling.game.party import PartyMatch
from inkling.journal.amending import Amendment
from inkling.journal.erasing import erase_rounds
from inkling_model.rounds.events import End, Outcome
from inkling_model.words.referee import Verdict
from tests.journal.evenings import SETUP, play_party, play_solo


def scores(journal, match):
    return PartyMatch(SETUP, journal.records(match)).scores


def test_a_misheard_right_guess_wins_the_round_for_the_drawers_team(journal):
    match, rounds = play_party(journal)
    Amendment(journal, rounds[1], lambda round: round.correct(0, "house")).save()
    record = journal.record(rounds[1])
    assert (record.winner.word, record.winner.heard_as, record.winner.t) == ("house", "mouse", 4000)
    assert (record.end.t, scores(journal, match)) == (4000, [1, 1])


def test_in_an_all_play_the_host_says_whose_point_it_is(journal):
    match, rounds = play_party(journal)
    amendment = Amendment(journal, rounds[2], lambda round: round.correct(0, "zeppelin"))
    assert (list(amendment.sides), scores(journal, match)) == ([0, 1], [1, 0])
    amendment.save(1)
    assert scores(journal, match) == [1, 1]


def test_the_host_is_asked_too_when_an_earlier_round_has_been_deleted(journal):
    _, rounds = play_party(journal)
    erase_rounds(journal, rounds[:1])
    assert list(Amendment(journal, rounds[1], lambda r: r.correct(0, "house")).sides) == [0, 1]


def test_correcting_a_wrong_guess_keeps_the_point_and_removing_the_winner_loses_it(journal):
    match, rounds = play_party(journal)
    Amendment(journal, rounds[0], lambda round: round.correct(0, "frog")).save()
    assert scores(journal, match) == [1, 0]
    Amendment(journal, rounds[0], lambda round: round.remove(2)).save()
    record = journal.record(rounds[0])
    assert [guess.word for guess in record.guesses] == ["frog", "lion"]
    assert (record.outcome, scores(journal, match)) == (Outcome.MISSED, [0, 0])


def test_a_foul_stays_a_foul(journal):
    match, rounds = play_party(journal)
    journal.add(rounds[1], End(t=5000, outcome=Outcome.FOUL))
    Amendment(journal, rounds[1], lambda round: round.correct(0, "house")).save()
    assert (journal.record(rounds[1]).outcome, scores(journal, match)) == (Outcome.FOUL, [1, 0])


def test_the_personal_best_and_the_collection_follow_a_ruling(journal):
    _, id = play_solo(journal)
    assert journal.personal_best() == 86
    Amendment(journal, id, lambda round: round.overrule(1, Verdict.WRONG)).save()
    assert (journal.personal_best(), journal.collection()) == (0, [])
    Amendment(journal, id, lambda round: round.overrule(0, Verdict.CORRECT)).save()
    assert (journal.personal_best(), journal.collection()) == (88, ["tree"])
