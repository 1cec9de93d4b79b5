"""A party match from its first card to its last screen."""

from collections.abc import Callable
from functools import partial

from inkling.decks.shelf import CLASSIC
from inkling.game.cards import HAND, cards_for
from inkling.game.party import PartyMatch, Turn
from inkling.game.setup import PartySetup
from inkling.ui.household import Household
from inkling.ui.party.choosing import ChoosingScreen
from inkling.ui.party.final import FinalScreen
from inkling.ui.party.round import PartyRound
from inkling.ui.widgets import Screen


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
    match_id = resume or journal.begin_match(setup)
    match = PartyMatch(setup, journal.records(match_id))
    decks = {deck.id: deck for deck in household.shelf.decks()}
    usual_deck = decks.get(setup.deck, decks[CLASSIC])  # one may have been deleted since

    def next_turn() -> None:
        turn = match.next_turn()
        if turn is None:
            finish()
            return
        deck = decks.get(turn.player.deck or "", usual_deck)
        cards = cards_for(
            turn.player,
            deck,
            setup,
            trained=household.trained_words(),
            robot_guesses=turn.robot_side is not None,
        )
        household.ears.wake(known=deck.words())
        screen = ChoosingScreen(match, turn, household.deal(cards, HAND))
        screen.chosen.connect(partial(draw, turn, deck.words()))
        screen.done.connect(go_home)
        show(screen)

    def draw(turn: Turn, deck: list[str], word: str) -> None:
        round = household.new_round(match.deal(turn, word), match=lambda: match_id)
        match.records.append(round.record)
        screen = PartyRound(household, round, match=match, turn=turn, deck=deck)
        screen.done.connect(next_turn)
        screen.ended.connect(finish)
        screen.left.connect(go_home)
        show(screen)
        screen.play.run()

    def finish() -> None:
        journal.finish_match(match_id)
        screen = FinalScreen(match)
        screen.rematch.connect(partial(play_party, household, setup, show=show, go_home=go_home))
        screen.done.connect(go_home)
        show(screen)

    next_turn()
