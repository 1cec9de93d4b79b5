"""A party match from its first card to its last screen."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from inkling.decks.shelf import CLASSIC
from inkling.game.cards import HAND, artists_cards, cards_for, cards_for_robot
from inkling.game.party import PartyMatch, Turn
from inkling.game.setup import PartySetup, Player
from inkling.ui.household import Household
from inkling.ui.screens.party.choosing import ChoosingScreen
from inkling.ui.screens.party.final import FinalScreen
from inkling.ui.screens.party.round import PartyRound
from inkling.ui.screens.party.turn import RobotsTurn, TurnHeader
from inkling.ui.widgets.controls import Screen


def play_party(
    household: Household,
    setup: PartySetup,
    *,
    show: Callable[[Screen], None],
    go_home: Callable[[], None],
    resume: str | None = None,
) -> None:
    """Start a match, or carry on the one whose id is `resume`."""
    journal = household.journal
    match_id = resume or journal.begin_match("party", setup)
    match = PartyMatch(setup, journal.records(match_id))
    decks = {deck.id: deck for deck in household.shelf.decks()}
    usual_deck = decks.get(setup.deck, decks[CLASSIC])  # one may have been deleted since

    def next_turn() -> None:
        turn = match.next_turn()
        if turn is None:
            finish()
        elif turn.player is None:
            announce_the_robot(turn)
        else:
            offer_cards(turn, turn.player)

    def offer_cards(turn: Turn, player: Player) -> None:
        deck = decks.get(player.deck or "", usual_deck)
        cards = cards_for(
            player,
            deck,
            setup,
            trained=household.trained_words(),
            robot_guesses=turn.robot_side is not None,
        )
        household.microphone.wake(known=deck.words())
        screen = ChoosingScreen(TurnHeader(match, turn), player, household.deal(cards, HAND))
        screen.chosen.connect(partial(draw, turn, deck.words()))
        screen.done.connect(go_home)
        show(screen)

    def announce_the_robot(turn: Turn) -> None:
        cards = cards_for_robot(usual_deck, setup, drawable=artists_cards())
        known = [*usual_deck.words(), *cards]
        household.microphone.wake(known=known)
        screen = RobotsTurn(match, turn, household.robot)
        screen.ready.connect(partial(draw, turn, known, *household.deal(cards)))
        screen.done.connect(go_home)
        show(screen)

    def draw(turn: Turn, deck: list[str], word: str) -> None:
        round = household.new_round(match.deal(turn, word), match=lambda: match_id)
        match.records.append(round.record)
        screen = PartyRound(household, round, match=match, turn=turn, deck=deck)
        screen.done.connect(next_turn)
        screen.stuck.connect(excuse_the_robot)
        screen.ended.connect(finish)
        screen.left.connect(go_home)
        show(screen)
        if turn.player:  # the robot's clock starts with its first stroke
            screen.play.run()

    def excuse_the_robot(trouble: str) -> None:
        household.notice.emit(trouble)
        match.setup = replace(setup, robot_draws=False)
        next_turn()

    def finish() -> None:
        journal.finish_match(match_id)
        screen = FinalScreen(match)
        screen.rematch.connect(partial(play_party, household, setup, show=show, go_home=go_home))
        screen.done.connect(go_home)
        show(screen)

    if setup.robot_draws_for is not None:
        household.robot.artist.wake()
    next_turn()
