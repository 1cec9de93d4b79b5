"""The end of a party match: the winner, the scores, and the evening's pictures."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from inkling.game.party import PartyMatch
from inkling.ui import theme
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.party.scoreboard import Scoreboard, drawer_of, name_of
from inkling.ui.spacing import set_gap
from inkling.ui.widgets.controls import Screen, boxed, button, column, grow, label, row, scrolling
from inkling.ui.widgets.face import Face, Mood
from inkling_model.rounds.records import Record


class FinalScreen(Screen):
    rematch = Signal()

    def __init__(self, match: PartyMatch) -> None:
        super().__init__()
        leader, *tied = match.leaders
        won = self.tr("Well played, {}!").format(name_of(leader, match.setup))
        self.headline = label(self.tr("It’s a draw!") if tied else won, "title", wrap=True)
        self.first = button(self.tr("Rematch"), self.rematch.emit, "primary")
        wall = QGridLayout()
        set_gap(wall, 12)
        drawn = [record for record in match.records if record.inks]
        across = 3 if len(drawn) <= 3 else 4 if len(drawn) <= 8 else 6
        for number, record in enumerate(drawn):
            wall.addWidget(_framed(record, height=720 // across), *divmod(number, across))
        for place in range(across):
            wall.setColumnStretch(place, 1)
        scores = Scoreboard(match.setup, match.scores, drawing=leader)
        top = row(
            Face(120, Mood.CHEERING), grow(self.headline), column(None, scores, None), spacing=20
        )
        home = button(self.tr("Home"), self.done.emit, "big")
        self.fill(
            column(top, grow(scrolling(column(None, wall, None))), row(None, home, self.first))
        )
        self.on_key("Esc", self.done.emit)


def _framed(record: Record, *, height: int) -> QWidget:
    picture = Picture(record.inks)
    picture.setFixedHeight(theme.px(height))
    word = label(record.deal.word, centred=True, wrap=True)
    drawer = label(drawer_of(record.deal), "quiet", centred=True, wrap=True)
    return boxed(column(picture, word, drawer, None, spacing=0))
