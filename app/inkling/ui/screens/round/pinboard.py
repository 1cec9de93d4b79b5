"""The robot's earlier tries at a card, pinned up at the edge of the paper."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkling.ui import theme
from inkling.ui.canvas.picture import Picture
from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import column, row
from inkling_model.rounds.events import Ink

MOST_PINNED = 3


class _Pinned(Picture):
    def __init__(self, inks: Sequence[Ink]) -> None:
        super().__init__(inks)
        self.setAccessibleName(self.tr("An earlier try"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(120), theme.px(120))


class Pinboard:
    def __init__(self, paper: QWidget) -> None:
        self.pictures: list[Picture] = []
        self._count = 0
        self._column = column(spacing=8)
        layout = row(column(self._column, None), None)
        set_margins(layout, 14)
        paper.setLayout(layout)

    def show_tries(self, tries: Sequence[Sequence[Ink]]) -> None:
        for inks in tries[self._count :]:
            self.pictures.append(_Pinned(inks))
            self._column.addWidget(self.pictures[-1])
            if len(self.pictures) > MOST_PINNED:
                self.pictures.pop(0).deleteLater()
        self._count = len(tries)
