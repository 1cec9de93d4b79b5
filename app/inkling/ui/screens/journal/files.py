"""Everything in the gallery that starts with choosing a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from inkling.journal.catalogue import Listing
from inkling.journal.exchange import Progress, export_file
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.ui.screens.journal import captions
from inkling.ui.widgets.file_dialogs import PICTURES, ask_where_to_save
from inkling.ui.widgets.pages import Pages
from inkling_model.files import write_atomically
from inkling_model.rounds.records import Entry


class Files(QObject):
    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self._pages = pages

    def export_rounds(self, count: int) -> None:
        self._pages.ask(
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

    def _export(self, count: int, *, share: bool) -> None:
        name = self.tr("Inkling rounds to share") if share else self.tr("Inkling rounds")
        if path := ask_where_to_save(self._pages, name, "ndjson"):
            self._pages.work(
                self.tr("Writing the rounds…"),
                partial(export_file, path=path, share=share),
                then=lambda outcome: self._report_saved(outcome, path),
                total=count,
            )

    def _save_picture(
        self, name: str, kind: str, make: Callable[[Journal, Progress], bytes]
    ) -> None:
        if path := ask_where_to_save(self._pages, name, kind, PICTURES):
            self._pages.work(
                self.tr("Making the picture…"),
                lambda journal, progress: write_atomically(path, make(journal, progress)),
                then=lambda outcome: self._report_saved(outcome, path),
            )

    def _report_saved(self, outcome: Callable[[], object], path: Path) -> None:
        outcome()
        self._pages.tell(self.tr("Saved as {}.").format(path.name))
