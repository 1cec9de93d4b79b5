"""Pages on which the robot asks a question, or works while the window stays alive."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QProgressBar, QWidget

from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import Item, button, column, grow, label, row
from inkling.ui.widgets.face import Face, Mood

Choice = tuple[str, Callable[[], object]]

ROW = 55  # letters' worth of big buttons


class Question(QWidget):
    """The first choice is the safe one, and has the keyboard."""

    def __init__(self, question: str, detail: str, choices: Sequence[Choice]) -> None:
        super().__init__()
        buttons = [
            button(text, action, "big" if place else "primary")
            for place, (text, action) in enumerate(choices)
        ]
        self.first = buttons[0]
        fits_a_row = sum(len(text) + 5 for text, _ in choices) <= ROW
        answers = row(None, (row if fits_a_row else column)(*buttons), None)
        _centre(self, Mood.WAITING, question, label(detail, centred=True, wrap=True), answers)


class Waiting(QWidget):
    """Shown while a Job runs. `stop` is None for one that has to finish."""

    def __init__(self, title: str, *, total: int, stop: Callable[[], object] | None) -> None:
        super().__init__()
        self._bar = QProgressBar(maximum=total)
        self._bar.setAccessibleName(title)
        self._count = label(role="quiet", centred=True)
        self.first: QWidget = button(self.tr("Stop"), stop, "big") if stop else QWidget()
        bar = row(None, grow(self._bar), None)
        _centre(self, Mood.THINKING, title, bar, self._count, row(None, self.first, None))

    def show_progress(self, done: int) -> None:
        if self._bar.maximum():
            self._bar.setValue(done)
        elif done:
            self._count.setText(f"{done:,}")


def _centre(page: QWidget, mood: Mood, heading: str, *rest: Item) -> None:
    face = row(None, Face(150, mood), None)
    title = label(heading, "title", centred=True, wrap=True)
    layout = column(None, face, title, *rest, None, spacing=20)
    set_margins(layout, 100, 0)
    page.setLayout(layout)
