"""Pages on which the robot asks a question, or works while the window stays alive."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from inkling.journal.journal import Journal
from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import Item, button, column, grow, label, row
from inkling.ui.widgets.face import Face, Mood

Result = TypeVar("Result")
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


class Chore(QWidget, Generic[Result]):
    """Does `work` on another thread, with a connection of its own to the journal in `folder`."""

    finished = Signal()

    def __init__(
        self,
        title: str,
        work: Callable[..., Result],
        *,
        folder: Path,
        total: int = 0,
        can_stop: bool = True,
    ) -> None:
        super().__init__()
        self._done = 0
        self._stopped = stopped = Event()
        self._bar = QProgressBar(maximum=total)
        self._bar.setAccessibleName(title)
        self._count = label(role="quiet", centred=True)
        self.first = button(self.tr("Stop"), self.stop, "big")
        self.first.setEnabled(can_stop)
        bar = row(None, grow(self._bar), None)
        _centre(self, Mood.THINKING, title, bar, self._count, row(None, self.first, None))
        self.first.setVisible(can_stop)
        # Closing the window must not leave the program waiting for a long import.
        self.destroyed.connect(lambda: stopped.set())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        worker = ThreadPoolExecutor(max_workers=1)
        self.future: Future[Result] = worker.submit(self._work, work, folder)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        """The work then ends with a `CancelledError`, the next time it reports progress."""
        self._stopped.set()

    def _work(self, work: Callable[..., Result], folder: Path) -> Result:
        with Journal(folder) as journal:
            return work(journal, progress=self._progress)

    def _progress(self, done: int) -> None:
        if self._stopped.is_set():
            raise CancelledError
        self._done = done

    def _look(self) -> None:
        if self._bar.maximum():
            self._bar.setValue(self._done)
        elif self._done:
            self._count.setText(f"{self._done:,}")
        if self.future.done():
            self._timer.stop()
            self.finished.emit()


def _centre(page: QWidget, mood: Mood, heading: str, *rest: Item) -> None:
    face = row(None, Face(150, mood), None)
    title = label(heading, "title", centred=True, wrap=True)
    layout = column(None, face, title, *rest, None, spacing=20)
    set_margins(layout, 100, 0)
    page.setLayout(layout)
