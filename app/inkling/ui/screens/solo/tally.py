"""What every card of a solo match shows: its number, the score, the skip and how it ended."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from inkling.game import solo
from inkling.ui.play import Phase
from inkling.ui.round_screen import RoundScreen
from inkling.ui.widgets.controls import Item, button, column, grow, label, panel, row
from inkling_model.rounds.events import Outcome


class Tally(QObject):
    """`top` and `side` are for the screen to arrange."""

    def __init__(self, screen: RoundScreen, headline: QWidget, *, number: int, score: int) -> None:
        super().__init__(screen)
        self._screen, self._score_before = screen, score
        self._score = label(role="heading")
        self._result = label(role="heading", centred=True, wrap=True)
        self._skip = button(self.tr("Skip this card  (Ctrl+K)"), self._give_up)
        last = number == solo.CARDS
        self._onward = self.tr("See the recap") if last else self.tr("Next card")
        self._next = button("", screen.move_on, "primary")
        self._ending = panel(column(self._result, self._next))
        count = label(self.tr("Card {} of {}").format(number, solo.CARDS), "quiet")
        self.top = row(grow(column(count, headline, spacing=0)), self._score, spacing=24)
        self.side: list[Item] = [self._skip, self._ending]
        screen.on_key("Ctrl+K", self._give_up)

    def refresh(self) -> None:
        screen, round = self._screen, self._screen.round
        over = screen.play.phase == Phase.OVER
        self._skip.setHidden(over)
        self._ending.setVisible(over)
        if over:
            round.settle()
            self._result.setText(self._verdict())
            self._next.setText(self._onward if round.outcome else self.tr("Carry on"))
            screen.first = self._next
            self._next.setFocus()
        score = self._score_before + solo.points(round.record)
        self._score.setText(self.tr("{} points").format(score))

    def _verdict(self) -> str:
        round = self._screen.round
        if round.winner:
            text = self.tr("Guessed in {:.1f} s\n+{} points")
            return text.format(round.winner.t / 1000, solo.points(round.record))
        if round.outcome is None:
            return self.tr("There is time left")
        return self.tr("Skipped") if round.outcome == Outcome.SKIPPED else self.tr("Time’s up!")

    def _give_up(self) -> None:
        if self._screen.play.phase != Phase.OVER:
            self._screen.round.call_off(Outcome.SKIPPED)
            self._screen.play.review()
