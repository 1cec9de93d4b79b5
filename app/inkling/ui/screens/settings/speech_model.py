"""Choosing a speech engine, and getting its model: by download, or from a folder."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from inkling.hearing.models import MODELS, Cancelled, SpeechModel
from inkling.settings import SettingsFile
from inkling.ui.widgets.controls import Picker, button, column, label, panel, row
from inkling_model.errors import InklingError


@dataclass
class Download:
    """Shared with the thread that does it, which never touches a widget."""

    model: SpeechModel
    share: float = 0.0
    cancelled: bool = False
    finished: bool = False
    trouble: str = ""

    def run(self) -> None:
        try:
            with suppress(Cancelled):
                self.model.download(self._progress)
        except InklingError as error:
            self.trouble = str(error)
        self.finished = True

    def _progress(self, fetched: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.share = fetched / max(total, 1)


class SpeechModelPanel(QWidget):
    """Saves each choice as it is made, and then says that it has `changed`."""

    changed = Signal()

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self._settings = settings
        self._download: Download | None = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._follow_download)

        engines = {
            "whisper": self.tr("Whisper (recommended)"),
            "vosk": self.tr("Vosk (smaller, for slow computers)"),
        }
        self.engine = Picker(self.tr("Speech engine"), engines, settings.current.engine)
        self.engine.currentIndexChanged.connect(lambda: self._choose(folder=None))
        self._status = label(wrap=True)
        self._trouble = label(role="bad", wrap=True)
        self._progress = QProgressBar()
        self._progress.setAccessibleName(self.tr("Download"))
        self.fetch = button("", self._start_download, "primary")
        self._cancel = button(self.tr("Cancel"), self.cancel)
        self._browse = button(self.tr("Choose a folder…"), self._pick_folder)
        self._forget = button(self.tr("Stop using this folder"), lambda: self._choose(folder=None))
        body = column(
            label(self.tr("Speech model"), "heading"),
            self.engine,
            self._status,
            self._trouble,
            self._progress,
            row(self.fetch, self._cancel, self._browse, self._forget, None),
            None,
        )
        self.setLayout(column(panel(body, margin=22)))
        self._show()

    @property
    def folder(self) -> Path | None:
        chosen = self._settings.current.engine_folder
        return Path(chosen) if chosen else None

    @property
    def has_model(self) -> bool:
        return self._model.is_present(self.folder)

    def cancel(self) -> None:
        if self._download:
            self._download.cancelled = True
            self._end_download()

    @property
    def _model(self) -> SpeechModel:
        return MODELS[self.engine.value]

    def _choose(self, *, folder: str | None) -> None:
        self._settings.change(engine=self.engine.value, engine_folder=folder)
        self._show()
        self.changed.emit()

    def _pick_folder(self) -> None:
        title = self.tr("The folder of a {} model").format(self._model.title)
        if chosen := QFileDialog.getExistingDirectory(self, title, str(Path.home())):
            try:
                self._model.find(Path(chosen))
            except InklingError as error:
                self._show(trouble=str(error))
            else:
                self._choose(folder=chosen)

    def _start_download(self) -> None:
        self._download = Download(self._model)
        threading.Thread(target=self._download.run, name="download", daemon=True).start()
        self._progress.setValue(0)
        self._timer.start()
        self._show()
        self._cancel.setFocus()

    def _follow_download(self) -> None:
        if download := self._download:
            self._progress.setValue(round(100 * download.share))
            if download.finished and download.trouble:
                self._end_download(trouble=download.trouble)
            elif download.finished:
                self._end_download()
                self._choose(folder=None)

    def _end_download(self, *, trouble: str = "") -> None:
        self._download = None
        self._timer.stop()
        self._show(trouble=trouble)
        self.fetch.setFocus()

    def _show(self, *, trouble: str = "") -> None:
        model, busy, present = self._model, self._download is not None, self.has_model
        if busy:
            status = self.tr("Downloading {size} MB from {host}…")
        elif present and self.folder:
            status = self.tr("Using the model in the folder “{folder}”.")
        elif present:
            status = self.tr("It is on this computer, and needs no internet.")
        elif self.folder:
            status = self.tr("The model is no longer in the folder “{folder}”.")
        else:
            status = self.tr(
                "To understand you, Inkling needs one download from {host}. "
                "After that it needs no internet."
            )
        name = self.folder.name if self.folder else ""
        self._status.setText(status.format(size=model.megabytes, host=model.host, folder=name))
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))
        self.fetch.setText(self.tr("Download {} MB").format(model.megabytes))
        self.fetch.setVisible(not busy and not present)
        self.engine.setEnabled(not busy)
        self._progress.setVisible(busy)
        self._cancel.setVisible(busy)
        self._browse.setVisible(not busy)
        self._forget.setVisible(not busy and present and self.folder is not None)
