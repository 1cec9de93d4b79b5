"""One card of a solo match."""

from inkling.game import solo
from inkling.game.round import Round
from inkling.ui.face import Mood
from inkling.ui.headline import Headline
from inkling.ui.household import Household
from inkling.ui.play import Phase
from inkling.ui.round_screen import RoundScreen
from inkling.ui.widgets import button, column, label, panel, row
from inkling_model.events import Outcome
from inkling_model.speaking import Manner


class SoloRound(RoundScreen):
    """The clock starts when the pen first touches the paper."""

    def __init__(self, household: Household, round: Round, *, number: int, score: int) -> None:
        super().__init__(household, round, manner=Manner())
        self._score_before = score
        self._score = label(role="heading")
        self._result = label(role="heading", centred=True, wrap=True)
        self._skip = button(self.tr("Skip this card  (Ctrl+K)"), self._give_up)
        onward = self.tr("See the recap") if number == solo.CARDS else self.tr("Next card")
        self._next = button(onward, self.done.emit, "primary")
        self._ending = panel(column(self._result, self._next))
        card = column(
            label(self.tr("Card {} of {}").format(number, solo.CARDS), "quiet"),
            Headline(self.tr("Draw: {}").format(round.deal.word)),
            spacing=0,
        )
        top = row(card, self._score, spacing=24)
        top.setStretch(0, 1)
        self.arrange(top=top, side=[self._skip, self._ending], pause_menu=[])
        self.on_key("Ctrl+K", self._give_up)
        self.easel.canvas.prompt(
            round.deal.word, self.tr("The clock starts when you start to draw")
        )
        household.robot.feel(Mood.WAITING, self.tr("Ready when you are!"))

    def refresh(self) -> None:
        super().refresh()
        over = self.play.phase == Phase.OVER
        self._skip.setHidden(over)
        self._ending.setVisible(over)
        if over:
            self.round.settle()
            self._result.setText(self._verdict())
            self.first = self._next
            self._next.setFocus()
        score = self._score_before + solo.points(self.round.record)
        self._score.setText(self.tr("{} points").format(score))

    def _verdict(self) -> str:
        if winner := self.round.winner:
            text = self.tr("Guessed in {:.1f} s\n+{} points")
            return text.format(winner.t / 1000, solo.points(self.round.record))
        skipped = self.round.outcome == Outcome.SKIPPED
        return self.tr("Skipped") if skipped else self.tr("Time’s up!")

    def _give_up(self) -> None:
        if self.play.phase != Phase.OVER:
            self.round.call_off(Outcome.SKIPPED)
            self.play.review()
