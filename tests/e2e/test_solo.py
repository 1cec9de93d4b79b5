import itertools
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from inkling.ui.canvas.easel import Swatch
from inkling.ui.play import Phase
from inkling.ui.screens.solo.round import SoloRound
from inkling.ui.widgets.face import Mood
from inkling_model.rounds.records import Deal
from tests.pictures import PICTURES


def deal(game, word="xylophone", seconds=600):
    """A solo round of a chosen card: by default, one that no picture here will win."""
    household = game.household
    round = household.new_round(
        Deal(word=word, seconds=seconds), match=household.journal.begin_match
    )
    game.window.show_screen(SoloRound(household, round, number=1, score=0))
    game.qtbot.wait(50)
    return round


def wait_for_an_answer(game):
    latest = game.page.play.answer
    game.wait(lambda: game.page.play.answer is not latest)


@pytest.fixture
def game(open_game):
    game = open_game()
    game.wait_for_robot()
    return game


def test_the_canvas_and_the_guess_command_rank_alike_at_two_window_sizes(game, inkling, tmp_path):
    best = set()
    for size, marker in (((1280, 720), "Black"), ((2300, 1350), "Thick")):
        game.window.resize(*size)
        round = deal(game)
        (swatch,) = (s for s in game.page.findChildren(Swatch) if s.accessibleName() == marker)
        swatch.click()
        game.draw(PICTURES["umbrella"])
        for _ in range(2):  # the first may have been asked for before the pen came up
            wait_for_an_answer(game)
        file = tmp_path / "drawn.ndjson"
        file.write_text(json.dumps({"drawing": [[ink.xs, ink.ys] for ink in round.page.inks]}))
        steps = json.loads(inkling("guess", file, "--json")[1])["steps"]
        assert list(game.page.play.answer.top) == steps[-1]["top"]
        best.add(steps[-1]["top"][0])
    assert best == {"umbrella"}


def test_the_robot_guesses_in_mid_stroke_and_the_stroke_can_be_finished(game):
    round = deal(game, "star")
    game.draw(PICTURES["star"], lift=False)
    game.wait_for_ending()
    assert (round.winner.stroke, round.page.inks) == (1, [])
    assert game.household.robot.mood == Mood.CHEERING
    QTest.mouseRelease(game.window.windowHandle(), Qt.MouseButton.LeftButton)
    assert len(round.page.inks) == 1


def test_the_robot_keeps_its_gap_and_never_repeats_itself(game):
    round = deal(game)
    game.draw(PICTURES["house"][:1])
    game.wait(lambda: len(round.guesses) >= 3)
    assert len({guess.word for guess in round.guesses}) == len(round.guesses)
    assert all(b.t - a.t >= 1500 for a, b in itertools.pairwise(round.guesses))
    assert round.guesses[-1].word in game.page.corner.bubble.words.text()


def test_the_clock_waits_for_the_pen_and_the_round_ends_when_it_runs_out(game):
    round = deal(game, "cat", seconds=1)
    game.qtbot.wait(1200)
    assert (game.page.play.phase, round.time_left) == (Phase.READY, 1000)
    game.draw([[(0.5, 0.5)]])
    game.wait_for_ending()
    assert "Time’s up!" in game.text()
    assert (round.guesses, game.household.robot.mood) == ([], Mood.SULKING)


def test_a_match_ends_in_a_recap_and_one_click_plays_again(stacked_deck, game):
    game.photograph("title")
    game.click("Play solo")
    won = game.page.round.deal.word
    game.draw(PICTURES[won])
    game.wait_for_ending()
    game.photograph("solo")
    for _ in range(5):
        game.click("Next card")
        game.press(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    game.click("See the recap")
    game.photograph("recap")
    assert "A new personal best!" in game.text()
    assert f" s  {won}" in game.text()
    assert "Your collection: 1 of" in game.text()
    game.click("Play again")
    assert "Card 1 of 6" in game.text()


def test_with_no_voice_the_bubble_carries_on_and_a_hint_says_why(open_game):
    game = open_game(muted=False)
    game.wait_for_robot()
    deal(game, "sun")
    game.draw(PICTURES["sun"])
    game.wait_for_ending()
    assert "sun" in game.page.corner.bubble.words.text()
    game.wait(lambda: "No voice is installed" in game.text())
    game.click("Voice: on")
    assert "No voice is installed" not in game.text()
    assert game.household.settings.current.muted
