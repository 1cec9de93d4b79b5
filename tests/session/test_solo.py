import itertools

import pytest

from inkling.game.solo import options_of
from inkling.journal.amending import Amendment
from inkling.journal.library import Library
from inkling.robot.lines import Lines
from inkling.session import commands as do
from inkling.session.games.dropped_picture import TRIES, guess_picture
from inkling.session.games.solo import play_solo
from inkling.session.games.teaching import teach_word
from inkling.session.views import Phase
from inkling_model.levels import Level
from inkling_model.rounds.events import Outcome
from tests.game.viewers import sketch

SKIP = do.CallOff(Outcome.SKIPPED), do.Next()


def test_the_clock_starts_with_the_pen_and_stands_still_in_a_pause(table):
    table.play(play_solo).wait(5)
    assert (table.view.phase, table.view.time_left) == (Phase.READY, 60_000)
    table.draw()
    table.send(do.Pause(True))
    table.draw()
    table.wait(100)
    table.send(do.Pause(False))
    assert (table.view.time_left, len(table.view.inks)) == (59_700, 3)


def test_a_lone_player_draws_at_once_and_the_clock_waits_for_the_robot(table):
    table.guesser.awake = False
    table.play(play_solo).draw()
    assert (len(table.view.inks), table.view.time_left) == (3, 60_000)


def test_drawing_before_the_robot_wakes_scores_as_if_it_had_been_awake(table):
    def points(*, awake):
        table.guesser.awake, table.guesser.words = awake, []
        table.play(play_solo)
        for _ in range(20):
            table.draw()
        if not awake:
            table.wait(30)
        table.guesser.awake, table.guesser.words = True, [table.view.card]
        table.wait(2)
        return table.view.score.points

    assert points(awake=False) == pytest.approx(points(awake=True), abs=1)
    assert 0 < points(awake=False) < 90


def test_a_robot_that_wakes_very_late_still_gets_a_look(table):
    table.guesser.awake = False
    table.play(play_solo)
    for _ in range(220):
        table.draw()
    table.guesser.awake, table.guesser.words = True, [table.view.card]
    table.wait(3)
    assert (table.view.outcome, table.view.score.points) == (Outcome.GUESSED, 10)


def test_the_drawer_cannot_win_by_typing_the_card(table):
    table.play(play_solo).draw()
    table.send(do.Typed(table.view.card), do.GotIt())
    assert table.view.guesses == []


def test_the_robot_keeps_its_gap_and_never_repeats_itself(table):
    table.play(play_solo)
    table.guesser.words = ["goat", "goats", "frog", "camel"]
    table.draw()
    table.wait(2)
    table.guesser.words.remove("goats")
    table.wait(9)
    guesses = table.view.guesses
    assert [guess.word for guess in guesses] == ["goat", "frog", "camel"]
    assert all(b.t - a.t >= 1500 for a, b in itertools.pairwise(guesses))


def test_an_answer_about_ink_that_was_undone_is_not_spoken(table):
    answers, ask = [], table.guesser.ask
    table.guesser.ask = lambda *page, then, **rest: ask(
        *page, then=lambda answer: answers.append(lambda: then(answer)), **rest
    )
    table.play(play_solo)
    table.guesser.words = [table.view.card]
    table.draw()
    table.send(do.Undo())
    answers[-1]()
    assert table.view.guesses == []


def test_the_best_is_kept_as_soon_as_the_last_card_ends_and_play_again_knows_it(table):
    table.play(play_solo).send(*SKIP * 5)
    table.guesser.words = [card := table.view.card]
    table.draw()
    assert table.journal.personal_best() == table.view.score.total > 90
    table.send(do.Next())
    assert (table.view.best_before, table.view.collection) == (0, [card])
    table.send(do.Next(), *SKIP * 6)
    assert table.view.best_before == table.journal.personal_best()


def test_the_robot_draws_answers_a_guess_and_tries_another_way(table):
    table.play(play_solo, "guess").wait(2)
    assert (table.view.card, table.view.nib is not None) == (None, True)
    table.send(do.Clear(), do.PenDown(1, 1, "#000000", 8), do.Typed("xylophone"))
    table.wait(10)
    (first,) = table.view.earlier_tries
    assert len(first) == 3
    assert table.view.inks[0].xs != first[0].xs
    table.send(do.Typed(table.artist.asked[0].word))
    assert [kind for kind, _ in table.speaker.said if kind != Lines.FINISHED] == [
        Lines.MY_TURN,
        Lines.NOT_IT,
        Lines.ANOTHER_WAY,
        Lines.GUESSED_MINE,
    ]


@pytest.mark.parametrize("mode", ["guess", "turns"])
def test_a_correction_in_the_journal_changes_the_best_when_the_robot_draws(table, mode):
    table.play(play_solo, mode).wait(1)
    table.send(do.Typed(table.artist.asked[0].word), do.Next(), *SKIP * 5)
    options = options_of(mode, Level.NORMAL)
    assert table.journal.personal_best(mode, options) > 90
    won = next(Library(table.journal).for_export())
    Amendment(table.journal, won.id, lambda round: round.remove(0)).save()
    assert table.journal.personal_best(mode, options) == 0


def test_a_dropped_picture_is_guessed_and_leaves_no_score_or_round(table):
    table.guesser.words = ["tent", "house"]
    table.play(guess_picture, sketch("house").inks).wait(5)
    assert table.view.guesses == ["tent"]
    table.send(do.Next())
    table.wait(1)
    table.send(do.GotIt())
    assert table.speaker.said[-1] == (Lines.WON, "house")
    assert (Library(table.journal).count(), table.journal.personal_best()) == (0, 0)


def test_the_robot_gives_up_on_a_dropped_picture_in_the_end(table):
    table.guesser.words = list("abcdefgh")
    table.play(guess_picture, sketch("house").inks)
    for _ in range(8):
        table.wait(2)
        table.send(do.Next())
    assert (len(table.view.guesses), table.speaker.said[-1][0]) == (TRIES, Lines.NO_IDEA)


def test_a_taught_word_is_saved_a_drawing_at_a_time_and_blank_paper_is_refused(table):
    table.play(lambda context: teach_word(context.journal, "Biscuit", now=context.now))
    table.send(do.Next())
    assert table.view.too_little
    drawings = table.view.place.of
    for _ in range(drawings):
        table.draw()
        table.send(do.Undo(), do.Next())
    assert table.session.over
    saved = [(each.deal.word, len(each.inks), each.outcome) for each in table.stored()]
    assert saved == [("Biscuit", 2, Outcome.MISSED)] * drawings
