"""Everything in the gallery that starts with choosing a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog

from inkling.journal.catalogue import Listing
from inkling.journal.exchange import Imported, Progress, export_file, import_files
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.ui.screens.journal import captions
from inkling.ui.screens.journal.stage import Stage
from inkling_model.errors import InklingError
from inkling_model.files import stem_for, write_atomically
from inkling_model.rounds.records import Entry

PICTURES = QStandardPaths.StandardLocation.PicturesLocation
DOCUMENTS = QStandardPaths.StandardLocation.DocumentsLocation


class Files(QObject):
    imported = Signal(int)  # with the newest source

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def import_rounds(self) -> None:
        kinds = self.tr(
            "Rounds (*.ndjson *.jsonl *.json *.svg *.svgz *.gz *.bz2 *.xz);;All files (*)"
        )
        folder = QStandardPaths.writableLocation(DOCUMENTS)
        names, _ = QFileDialog.getOpenFileNames(self._stage, self.tr("Import"), folder, kinds)
        if paths := [Path(name) for name in names]:
            self._stage.work(
                self.tr("Reading the rounds…"),
                lambda journal, progress: import_files(journal, paths, progress=progress),
                then=self._report_import,
            )

    def export_rounds(self, count: int) -> None:
        self._stage.ask(
            self.tr("Who is the export for?"),
            self.tr("A copy for sharing says “Player 1” and “Team 1” in place of your names."),
            (self.tr("For us"), lambda: self._export(count, share=False)),
            (self.tr("For sharing"), lambda: self._export(count, share=True)),
            (self.tr("Cancel"), lambda: None),
        )

    def save_round(self, entry: Entry, kind: str) -> None:
        def make(_: Journal, progress: Progress) -> bytes:
            from inkling.ui.screens.journal import picture_export

            if kind == "gif":
                return picture_export.gif(entry, progress)
            return picture_export.svg(entry) if kind == "svg" else picture_export.png(entry)

        self._save_picture(entry.record.deal.word, kind, make)

    def save_poster(self, rounds: list[Listing], *, title: str) -> None:
        def make(journal: Journal, progress: Progress) -> bytes:
            from inkling.ui.screens.journal import picture_export

            shown = rounds[: picture_export.MOST_ON_POSTER]
            entries = [Library(journal).entry(round.id) for round in shown]
            score = captions.match_score(journal, entries[0])
            return picture_export.poster(entries, title=title, score=score, progress=progress)

        self._save_picture(title, "png", make)

    def _report_import(self, outcome: Callable[[], list[Imported]]) -> None:
        try:
            results = outcome()
        except InklingError as error:
            self._stage.tell(self.tr("Nothing was imported. {}").format(error))
            return
        if sources := [result.source for result in results if result.source]:
            self.imported.emit(sources[-1])
        added = captions.rounds_count(sum(result.added for result in results))
        news = self.tr("{} added.").format(added)
        if known := sum(result.already_there for result in results):
            news += " " + self.tr("Already here: {:,}.").format(known)
        self._stage.tell(news)

    def _export(self, count: int, *, share: bool) -> None:
        name = self.tr("Inkling rounds to share") if share else self.tr("Inkling rounds")
        if path := self._choose(DOCUMENTS, name, "ndjson"):
            self._stage.work(
                self.tr("Writing the rounds…"),
                lambda journal, step: export_file(journal, path, share=share, progress=step),
                then=lambda outcome: self._report_saved(outcome, path),
                total=count,
            )

    def _save_picture(
        self, name: str, kind: str, make: Callable[[Journal, Progress], bytes]
    ) -> None:
        if path := self._choose(PICTURES, name, kind):
            self._stage.work(
                self.tr("Making the picture…"),
                lambda journal, progress: write_atomically(path, make(journal, progress)),
                then=lambda outcome: self._report_saved(outcome, path),
            )

    def _report_saved(self, outcome: Callable[[], object], path: Path) -> None:
        outcome()
        self._stage.tell(self.tr("Saved as {}.").format(path.name))

    def _choose(self, place: QStandardPaths.StandardLocation, name: str, kind: str) -> Path | None:
        stem = stem_for(name, otherwise="Inkling")
        offered = str(Path(QStandardPaths.writableLocation(place), f"{stem}.{kind}"))
        kinds = f"{kind.upper()} (*.{kind})"
        chosen, _ = QFileDialog.getSaveFileName(self._stage, self.tr("Save"), offered, kinds)
        if not chosen:
            return None
        # Some pickers add no ending. One is added here unless that would overwrite a file unasked.
        path, whole = Path(chosen), Path(f"{chosen}.{kind}")
        return path if path.suffix or whole.exists() else whole
