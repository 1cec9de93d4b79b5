"""The parlour's menu: what each of its buttons needs from the journal, and the game it starts."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtCore import Signal

from inkling.game import sketch_qa, turing
from inkling.game.cards import artists_cards
from inkling.game.sketch_qa import RobotsGo
from inkling.game.turing import Speller
from inkling.journal import judging
from inkling.journal.library import Library
from inkling.journal.sketches import latest_viewers, stored_sketches
from inkling.ui.household import Household
from inkling.ui.journal_tasks import import_rounds, open_report
from inkling.ui.screens.more_games.lobby import ARTIST, Lobby, Pictures
from inkling.ui.screens.more_games.preparation import Preparation
from inkling.ui.screens.more_games.sketch_qa import sketch_qa_game
from inkling.ui.screens.more_games.studies import best_guess_study, match_study
from inkling.ui.screens.more_games.table import Game, Table
from inkling.ui.screens.more_games.turing import from_the_journal, taking_turns
from inkling.ui.screens.settings.microphone import ask_about_microphone
from inkling.ui.widgets.controls import Screen, column
from inkling.ui.widgets.pages import Pages
from inkling_model.errors import InklingError

Found = TypeVar("Found")
Opening = Callable[[Table], Game]


def open_parlour(
    household: Household,
    *,
    show: Callable[[Screen], None],
    go_home: Callable[[], None],
    players: Sequence[str] = (),
    pictures: Pictures = ARTIST,
) -> None:
    def as_it_is_now() -> Callable[[], None]:
        reopen = partial(open_parlour, household, show=show, go_home=go_home)
        return partial(reopen, players=menu.lobby.players, pictures=menu.lobby.picker.value)

    def play(opening: Opening) -> None:
        table = Table(household, menu.lobby.players, show, back=as_it_is_now())
        table.play(opening(table))

    menu = ParlourMenu(household, players or latest_viewers(household.journal), pictures)
    menu.chosen.connect(play)
    menu.lobby.wants_microphone.connect(
        lambda: ask_about_microphone(household, show=show, then=as_it_is_now())
    )
    menu.done.connect(go_home)
    show(menu)


class ParlourMenu(Screen):
    chosen = Signal(object)  # an `Opening`

    def __init__(self, household: Household, players: Sequence[str], pictures: Pictures) -> None:
        super().__init__()
        self._household = household
        self.stage = stage = Pages(household.journal)
        self.lobby = lobby = Lobby(players, microphone=bool(household.settings.current.microphone))
        stage.add(lobby)
        self.fill(column(stage))
        stage.on(lobby.back, self.done.emit)
        stage.on(lobby.wants_sketch_qa, self._sketch_qa)
        stage.on(lobby.wants_turns, self._take_turns)
        stage.on(lobby.wants_old_guesses, self._judge_old_guesses)
        stage.on(lobby.wants_match_study, self._rate_matches)
        stage.on(lobby.wants_best_guess_study, self._rate_best_guesses)
        stage.on(lobby.wants_report, partial(open_report, stage))
        stage.on(lobby.wants_import, partial(import_rounds, stage, then=self._offer_pictures))
        self.on_key("Esc", lambda: stage.call_off() if stage.prompt else self.done.emit())
        self._offer_pictures(pictures)
        self.first = lobby.first
        stage.turn_to(lobby, focus=lobby.first)

    def _offer_pictures(self, chosen: Pictures) -> None:
        self.lobby.offer_pictures(Library(self._household.journal).sources(), chosen=chosen)

    def _sketch_qa(self) -> None:
        self._with_pictures(sketch_qa.SKETCHES, sketch_qa_game, robot_optional=True)

    def _take_turns(self) -> None:
        if len(self.lobby.players) < 2:
            raise InklingError(self.tr("Taking turns needs a guesser and a judge. Add a player."))
        game = partial(taking_turns, speller=Speller(self._household.trained_words()))
        self._with_pictures(turing.sketches_for(len(self.lobby.players)), game)

    def _judge_old_guesses(self) -> None:
        self._search(
            partial(judging.turing_cases, count=turing.SKETCHES),
            partial(from_the_journal, speller=Speller(self._household.trained_words())),
            if_none=self.tr(
                "There are no guesses that you have yet to see. Have someone else play Sketch-QA,"
                " or import a file that has guesses."
            ),
        )

    def _rate_matches(self) -> None:
        none = self.tr("There are no right or nearly right guesses left to rate. Play some more!")
        self._search(judging.match_cases, match_study, if_none=none)

    def _rate_best_guesses(self) -> None:
        none = self.tr("There are no pictures left to rate. Play some more!")
        self._search(judging.best_guess_cases, best_guess_study, if_none=none)

    def _with_pictures(
        self,
        count: int,
        game: Callable[[Table, Preparation], Game],
        *,
        robot_optional: bool = False,
    ) -> None:
        household, source = self._household, self.lobby.picker.value
        if isinstance(source, str):
            self.lobby.check_names()
            cards = household.deal(artists_cards(), count)
            self.chosen.emit(lambda table: game(table, Preparation(household, to_draw=cards)))
            return
        self._search(
            partial(stored_sketches, source=source, count=count),
            lambda table, sketches: game(
                table,
                Preparation(household, list(map(RobotsGo, sketches)), optional=robot_optional),
            ),
            if_none=self.tr(
                "There are no finished pictures of up to {} strokes there. Choose other pictures."
            ).format(sketch_qa.MOST_STROKES),
        )

    def _search(
        self,
        find: Callable[..., list[Found]],
        game: Callable[[Table, list[Found]], Game],
        *,
        if_none: str,
    ) -> None:
        """Look through the journal, and start the game with what is found."""
        self.lobby.check_names()
        look = partial(find, players=self.lobby.players, rng=Random())

        def start(outcome: Callable[[], list[Found]]) -> None:
            if not (found := outcome()):
                raise InklingError(if_none)
            self.chosen.emit(lambda table: game(table, found))

        self.stage.work(self.tr("Looking through the journal…"), look, then=start)
