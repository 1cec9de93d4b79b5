import os
import signal

from inkling.game.setup import Role
from inkling.models.catalogue import SECOND_LOOK
from inkling_model.levels import Level
from tests.e2e.party import start_party
from tests.pictures import OTHER_PICTURES, PICTURES
from tests.processes import holds


def robots_words(game):
    return [guess.word for guess in game.round.guesses if guess.by == "robot"]


def test_the_robot_gets_a_ghost_and_then_a_kite_after_its_second_look_is_killed(
    second_look, open_game
):
    game = open_game()
    game.wait_for_robot()
    for word in ("ghost", "kite"):
        game.deal(word)
        game.draw(OTHER_PICTURES[word])
        game.wait_for_ending()
        assert robots_words(game)[-1] == word
        game.photograph(f"second-look-{word}")
        worker = game.household.robot.guesser.second_look.worker
        assert not holds(worker.pid, "model.safetensors")
        os.kill(worker.pid, signal.SIGKILL)
    assert game.household.known_cards(["our blue van"]) == ["our blue van"]


def test_a_familys_own_card_is_guessed_at_a_party(second_look, open_game, home):
    card, rules = "the ghost in our attic", {"role": Role.HELPER, "level": Level.HARD}
    game = start_party(open_game, home, [card], rules=rules)
    game.wait_for_robot()
    game.start_round()
    game.wait(lambda: game.round.clock.running and game.household.robot.guesser.awake)
    game.draw(OTHER_PICTURES["ghost"])
    game.wait_for_ending()
    assert robots_words(game)[-1] == card


def test_a_damaged_second_look_costs_only_itself(open_game, tmp_path):
    for file in SECOND_LOOK.files:  # of the right size, and all zeros
        (tmp_path / file.name).touch()
        os.truncate(tmp_path / file.name, file.size)
    game = open_game(second_look_folder=str(tmp_path))
    game.wait(lambda: any("only its quick look" in notice for notice in game.notices))
    game.deal("house")
    game.draw(PICTURES["house"])
    game.wait_for_ending()
    assert robots_words(game)[-1] == "house"
