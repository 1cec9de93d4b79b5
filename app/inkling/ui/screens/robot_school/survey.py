"""Reading through the journal a little at a time, so that a large one never stalls the window."""

from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from inkling.journal.library import Library
from inkling_training.retraining.doubts import doubt_about

AT_A_TIME = 20


class Survey(QObject):
    """Counts the rounds, and collects the ids of the doubtful ones."""

    changed = Signal()

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self.rounds = 0
        self.doubtful: list[str] = []
        self._entries = library.for_training()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_on)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _read_on(self) -> None:
        self._timer.stop()  # and it stays so if the journal cannot be read
        entries = list(islice(self._entries, AT_A_TIME))
        self.rounds += sum(e.training != "left_out" and bool(e.record.inks) for e in entries)
        self.doubtful += [entry.id for entry in entries if doubt_about(entry)]
        if entries:
            self._timer.start()
        self.changed.emit()
