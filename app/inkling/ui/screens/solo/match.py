"""A solo match from its first card to its recap."""

from collections.abc import Callable
from functools import cache, partial

from inkling.decks.shelf import classic_words
from inkling.game import solo
from inkling.game.cards import artists_cards
from inkling.ui.household import Household
from inkling.ui.round_screen import RoundScreen
from inkling.ui.screens.solo.recap import SoloRecap
from inkling.ui.screens.solo.round import GuessingRound, SoloRound
from inkling.ui.widgets.controls import Screen
from inkling_model.levels import Level
from inkling_model.rounds.records import Record


def play_solo(
    household: Household,
    *,
    show: Callable[[Screen], None],
    go_home: Callable[[], None],
    mode: solo.Mode = "solo",
    level: Level = Level.NORMAL,
) -> None:
    """`level` is that of the robot's pictures, in the modes that have any."""
    journal, deck = household.journal, _deck(household)
    setup = options_of(mode, level)
    match = cache(partial(journal.begin_match, mode, setup))
    best_before = journal.personal_best(mode, setup)
    records: list[Record] = []

    def next_card() -> None:
        number = len(records) + 1
        screen = to_guess(number) if solo.robot_draws(mode, number) else to_draw(number)
        records.append(screen.round.record)
        if number == solo.CARDS:
            screen.play.changed.connect(keep_score)
        screen.done.connect(next_card if number < solo.CARDS else recap)
        screen.left.connect(go_home)
        show(screen)

    def to_draw(number: int) -> RoundScreen:
        (word,) = household.deal(deck)
        round = household.new_round(solo.to_draw(word), match=match)
        return SoloRound(household, round, number=number, score=solo.score(records))

    def to_guess(number: int) -> RoundScreen:
        cards = artists_cards()
        (word,) = household.deal(cards)
        household.microphone.wake(known=cards)
        round = household.new_round(solo.to_guess(word, level), match=match)
        screen = GuessingRound(
            household, round, number=number, score=solo.score(records), level=level, deck=cards
        )
        screen.stuck.connect(household.notice)
        screen.stuck.connect(screen.left)
        return screen

    def keep_score() -> None:
        if records[-1].end:
            journal.finish_match(match(), score=solo.score(records))

    def recap() -> None:
        screen = SoloRecap(records, best_before=best_before)
        if mode == "solo":
            collection = journal.collection()
            screen.show_collection(collection, deck=len({*deck, *collection}))
        screen.again.connect(
            partial(play_solo, household, show=show, go_home=go_home, mode=mode, level=level)
        )
        screen.done.connect(go_home)
        show(screen)

    next_card()


def options_of(mode: solo.Mode, level: Level) -> dict[str, str] | None:
    """What the journal keeps with a match, so that each level has its own best score."""
    return None if mode == "solo" else {"level": level.value}


def _deck(household: Household) -> list[str]:
    """The classic cards that this robot knows, and the words that the household has taught it."""
    trained = household.trained_words()
    known = [word for word in classic_words() if word in trained]
    return [*(known or trained), *household.robots.taught_words()]
