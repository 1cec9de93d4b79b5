"""Reading through the journal as a Job, so that a large one never stalls the window."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from inkling.journal.journal import Journal
from inkling.journal.survey import survey
from inkling.ui.window_thread import post
from inkling.workers.job import Job


class Survey(QObject):
    """Counts the rounds, and collects the ids of the doubtful ones."""

    changed = Signal()

    def __init__(self, parent: QObject, journal: Journal) -> None:
        super().__init__(parent)
        self.rounds = 0
        self.doubtful: list[str] = []
        work = partial(survey, journal.database.path.parent)
        self.job = Job(work, post=post, on_progress=self._add, then=Job.result)

    def stop(self) -> None:
        self.job.kill()

    def _add(self, batch: tuple[int, list[str]]) -> None:
        self.rounds += batch[0]
        self.doubtful += batch[1]
        self.changed.emit()
