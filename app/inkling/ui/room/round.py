"""A round in which people guess. The word is nowhere on the screen until it is over."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from inkling.game.hints import hint
from inkling.game.round import Round
from inkling.game.setup import manner_at
from inkling.ui.household import Household
from inkling.ui.play import Phase
from inkling.ui.room.guess_box import GuessBox
from inkling.ui.room.held_key import HeldSpace
from inkling.ui.room.host_bar import HostBar
from inkling.ui.room.microphone_light import MicrophoneLight
from inkling.ui.round_screen import RoundScreen
from inkling.ui.screens.guess_my_drawing.performance import Performance
from inkling.ui.widgets.controls import Item, boxed, column
from inkling.ui.widgets.headline import Headline
from inkling_model.levels import Level
from inkling_model.words.typed import typed_guesses


class RoomRound(RoundScreen):
    """`title` heads the screen while there is no hint. `stuck` says why the robot cannot draw."""

    stuck = Signal(str)

    def __init__(
        self,
        household: Household,
        round: Round,
        *,
        level: Level,
        deck: list[str],
        players: list[str],
    ) -> None:
        super().__init__(household, round, manner=manner_at(level, seconds=round.deal.seconds))
        self.title, self._deck = "", deck
        self.headline = Headline()
        self.light = MicrophoneLight(household.microphone)
        self.box = self.first = GuessBox()
        self.host_bar = HostBar(round, players=players)
        self.controls = column(self.light, self.box, spacing=8)
        self._live = boxed(self.controls)
        self.performance: Performance | None = None
        if round.deal.drawn_by == "robot":
            canvas = self.easel.canvas
            self.performance = Performance(household, self.play, canvas=canvas, level=level)
            self.performance.failed.connect(self.stuck)
            self.covered.connect(self.performance.hold)
        self.box.typed.connect(self._type)
        self.guesses.itemSelectionChanged.connect(self._show_chosen_guess)
        self.host_bar.amended.connect(self._after_amendment)
        self.on_key("F9", self.light.toggle_mute)

    def arrange(self, *, top: QLayout, side: list[Item], pause_menu: list[Item]) -> None:
        super().arrange(top=top, side=[self.host_bar, self._live, *side], pause_menu=pause_menu)
        talk_key = HeldSpace(self, wanted=self._space_is_for_talking)
        talk_key.held.connect(self.household.microphone.hold_talk_key)

    def tick(self) -> None:
        super().tick()
        self.light.refresh()
        deal = self.round.deal
        if self.play.phase == Phase.OVER and self.round.outcome:
            self.headline.setText(self.tr("It was: {}").format(deal.word))
        elif deal.hints:
            used = 1 - self.round.time_left / (1000 * deal.seconds)
            self.headline.setText(hint(deal.word, time_used=used))
        else:
            self.headline.setText(self.title)

    def refresh(self) -> None:
        super().refresh()
        self._show_chosen_guess()
        self._live.setHidden(self.play.phase == Phase.OVER)
        self.first = self.box

    def leave(self) -> None:
        if self.performance:
            self.performance.leave()
        super().leave()

    def _show_chosen_guess(self) -> None:
        self.host_bar.show_guess(self.guesses.chosen)

    def _space_is_for_talking(self) -> bool:
        typing = bool(self.box.text()) or self.host_bar.word.hasFocus()
        return self.household.microphone.push_to_talk and self.round.clock.running and not typing

    def _type(self, text: str, began: float) -> None:
        self.play.type(typed_guesses(text, known=self._deck), began=began)

    def _after_amendment(self) -> None:
        self.guesses.clearSelection()
        self.play.review()
        self.first.setFocus()
