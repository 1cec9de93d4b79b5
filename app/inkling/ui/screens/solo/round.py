"""One card of a solo match, drawn by the player or by the robot."""

from inkling.game.round import Round
from inkling.ui.household import Household
from inkling.ui.room.round import RoomRound
from inkling.ui.round_screen import RoundScreen
from inkling.ui.screens.solo.tally import Tally
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.headline import Headline
from inkling_model.guesser.speaking import Manner
from inkling_model.levels import Level


class SoloRound(RoundScreen):
    """The player draws. The clock starts when the pen first touches the paper."""

    def __init__(self, household: Household, round: Round, *, number: int, score: int) -> None:
        super().__init__(household, round, manner=Manner())
        card = Headline(self.tr("Draw: {}").format(round.deal.word))
        self._tally = Tally(self, card, number=number, score=score)
        self.arrange(top=self._tally.top, side=self._tally.side, pause_menu=[])
        self.easel.canvas.prompt(
            round.deal.word, self.tr("The clock starts when you start to draw")
        )
        household.robot.feel(Mood.WAITING, self.tr("Ready when you are!"))

    def refresh(self) -> None:
        super().refresh()
        self._tally.refresh()


class GuessingRound(RoomRound):
    """The robot draws, and whoever is there guesses."""

    def __init__(
        self,
        household: Household,
        round: Round,
        *,
        number: int,
        score: int,
        level: Level,
        deck: list[str],
    ) -> None:
        super().__init__(household, round, level=level, deck=deck, players=[])
        self.title = self.tr("What am I drawing?")
        self._tally = Tally(self, self.headline, number=number, score=score)
        self.arrange(top=self._tally.top, side=self._tally.side, pause_menu=[])

    def refresh(self) -> None:
        super().refresh()
        self._tally.refresh()
