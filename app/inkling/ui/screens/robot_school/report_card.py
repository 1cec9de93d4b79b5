"""Before and after: in plain words, as a chart, and in drawings that it now gets right."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from inkling.ui import theme
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.robot_school.board import Board, Chart, chalked
from inkling.ui.widgets.controls import (
    Screen,
    boxed,
    button,
    column,
    grow,
    label,
    panel,
    row,
    scrolling,
)
from inkling.ui.widgets.face import Face, Mood
from inkling_model.rounds.events import Ink
from inkling_training.retraining.report import Report, Win


class ReportCard(Screen):
    def __init__(self, report: Report, *, roll_back: Callable[[], object]) -> None:
        super().__init__()
        headline, *sentences = report.sentences
        face = Face(84, Mood.CHEERING if report.adopted else Mood.WAITING)
        self.first = button(self.tr("Done"), self.done.emit, "primary")
        undo = [button(self.tr("Roll back"), roll_back)] if report.adopted else []
        page = column(row(face, label(headline, "heading", wrap=True), spacing=16))
        if report.scores:
            words = scrolling(column(*(label(text, wrap=True) for text in sentences), None))
            chart = Board(column(Chart(report.scores)))
            page.addLayout(row(grow(chart), grow(panel(column(words))), spacing=16), stretch=5)
        else:
            lines = (chalked(text, "heading") for text in sentences or [self.tr("Play some more!")])
            page.addWidget(Board(column(None, *lines, None, spacing=20)))
        if report.wins:
            page.addLayout(row(*map(self._shown, report.wins), None), stretch=2)
        tested = (
            self.tr("Tested on drawings that it had not learned from.") if report.scores else ""
        )
        page.addLayout(row(label(tested, "quiet"), None, *undo, self.first))
        self.fill(page)

    def _shown(self, win: Win) -> QBoxLayout:
        inks = [
            Ink(t=0, xs=[*map(float, xs)], ys=[*map(float, ys)], ts=[], colour=theme.NIGHT, width=6)
            for xs, ys in win.drawing
        ]
        picture = Picture(inks)
        picture.setAccessibleName(self.tr("A drawing of {}").format(win.word))
        now = label(f"{win.word}!", "good", centred=True)
        before = label(self.tr("was “{}”").format(win.mistaken_for), "quiet", centred=True)
        for text in (now, before):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        card = boxed(column(picture, now, before, spacing=0))
        card.setFixedWidth(theme.px(190))
        return column(card)
