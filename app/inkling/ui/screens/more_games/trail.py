"""One guesser's words, each with its stroke."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

Step = tuple[int, str]


class Trail(QListWidget):
    """Newest first. It does not say whose they are."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "guesses")
        self.setAccessibleName(self.tr("Guesses"))
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(60)

    def show_steps(self, steps: Iterable[Step]) -> None:
        self.clear()
        self.addItems([self.tr("Stroke {}: {}").format(*step) for step in steps][::-1])


def steps_of(words: Iterable[str]) -> list[Step]:
    return [(stroke, word) for stroke, word in enumerate(words, start=1) if word]
