"""A solo match from its first card to its recap."""

from collections.abc import Callable
from functools import cache

from inkling.decks.shelf import CLASSIC
from inkling.game import solo
from inkling.ui.household import Household
from inkling.ui.solo.recap import SoloRecap
from inkling.ui.solo.round import SoloRound
from inkling.ui.widgets import Screen
from inkling_model.records import Deal, Record


def play_solo(
    household: Household, *, show: Callable[[Screen], None], go_home: Callable[[], None]
) -> None:
    journal, deck = household.journal, _deck(household)
    match = cache(journal.begin_match)
    best_before = journal.personal_best()
    records: list[Record] = []

    def next_card() -> None:
        (word,) = household.deal(deck)
        round = household.new_round(Deal(word=word, seconds=solo.SECONDS), match=match)
        screen = SoloRound(household, round, number=len(records) + 1, score=solo.score(records))
        records.append(round.record)
        if len(records) == solo.CARDS:
            screen.play.changed.connect(keep_score)
        screen.done.connect(next_card if len(records) < solo.CARDS else recap)
        screen.left.connect(go_home)
        show(screen)

    def keep_score() -> None:
        if records[-1].end:
            journal.finish_match(match(), score=solo.score(records))

    def recap() -> None:
        collection = journal.collection()
        screen = SoloRecap(
            records, best_before=best_before, collection=collection, deck=len({*deck, *collection})
        )
        screen.again.connect(lambda: play_solo(household, show=show, go_home=go_home))
        screen.done.connect(go_home)
        show(screen)

    next_card()


def _deck(household: Household) -> list[str]:
    """The classic cards that this robot knows, and the words that the household has taught it."""
    classic, trained = household.shelf.get(CLASSIC), household.trained_words()
    known = [word for word in (classic.words() if classic else []) if word in trained]
    return [*(known or trained), *household.robots.taught_words()]
