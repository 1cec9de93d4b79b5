"""Taking a picture file that is dropped on the window, and tracing it in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from inkling.session.games.dropped_picture import trace
from inkling.ui.window_thread import post
from inkling.workers.job import Job
from inkling_model.errors import InklingError
from inkling_model.rounds.events import Ink


class PictureDrop(QObject):
    """A picture is `welcome` only where it interrupts nothing, so none can enter a round."""

    read = Signal(object)  # its strokes
    notice = Signal(str)

    def __init__(self, window: QWidget, *, welcome: Callable[[], bool]) -> None:
        super().__init__(window)
        self._welcome = welcome
        self._job: Job[list[Ink]] | None = None
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # which a drag that enters or moves is too
            return False
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._take(Path(files[0]))
        return bool(files)

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    def _take(self, path: Path) -> None:
        if self._welcome():
            self.stop()
            self.notice.emit(self.tr("Looking at your picture…"))
            self._job = Job(partial(trace, path), post=post, then=self._finish)
        else:
            self.notice.emit(self.tr("Drop a picture on the first screen, and I’ll guess it."))

    def _finish(self, job: Job[list[Ink]]) -> None:
        try:
            inks = job.result()
        except InklingError as error:
            self.notice.emit(str(error))
        else:
            if self._welcome():
                self.read.emit(inks)
