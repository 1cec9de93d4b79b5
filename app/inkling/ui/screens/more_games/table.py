"""What every parlour game is given: who is playing, and the ways on and back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from inkling.ui.household import Household
from inkling.ui.screens.more_games.page import Page
from inkling.ui.widgets.controls import Screen

Game = Iterator[Page]
"""A game gives its next page when the one before is done."""


@dataclass(frozen=True)
class Table:
    household: Household
    players: list[str]
    show: Callable[[Screen], None]
    back: Callable[[], None]  # to the menu

    def play(self, game: Game) -> None:
        if page := next(game, None):
            page.done.connect(partial(self.play, game))
            page.left.connect(self.back)
            self.show(page)
        else:
            self.back()

    def new_match(self) -> Callable[[], str]:
        """Gives the id of a match that enters the journal when it is first asked for."""
        return cache(partial(self.household.journal.begin_match, "sketch_qa"))
