"""Work on the journal that more than one screen offers: importing rounds, and the report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from inkling.journal.browsing.report import write_report
from inkling.journal.exchange import Imported, import_files
from inkling.ui.widgets.file_dialogs import DOCUMENTS
from inkling.ui.widgets.pages import Pages
from inkling.ui.wording import rounds_count, tr
from inkling_model.errors import InklingError

ENDINGS = "*.ndjson *.jsonl *.json *.svg *.svgz *.png *.jpg *.jpeg *.csv *.gz *.bz2 *.xz"


def import_rounds(pages: Pages, *, then: Callable[[int], object], folder: bool = False) -> None:
    """From files, or a whole `folder`. `then` is given the newest source, if any was added."""

    def report(outcome: Callable[[], list[Imported]]) -> None:
        try:
            results = outcome()
        except InklingError as error:
            pages.tell(tr("Nothing was imported. {}").format(error))
            return
        if sources := [result.source for result in results if result.source]:
            then(sources[-1])
        news = tr("{} added.").format(rounds_count(sum(result.added for result in results)))
        if known := sum(result.already_there for result in results):
            news += " " + tr("Already here: {:,}.").format(known)
        if doubtful := sum(result.doubtful for result in results):
            review = tr("Named only by their files, and waiting in Robot school for review: {:,}.")
            news += " " + review.format(doubtful)
        pages.tell(" ".join([news, *filter(None, (each.passed_over for each in results))]))

    kinds = tr("Rounds and pictures ({});;All files (*)").format(ENDINGS)
    start = QStandardPaths.writableLocation(DOCUMENTS)
    if folder:
        names = [QFileDialog.getExistingDirectory(pages, tr("Import a folder"), start)]
    else:
        names, _ = QFileDialog.getOpenFileNames(pages, tr("Import"), start, kinds)
    if paths := [Path(name) for name in names if name]:
        pages.work(tr("Reading the rounds…"), partial(import_files, paths=paths), then=report)


def open_report(pages: Pages) -> None:
    def show(outcome: Callable[[], Path]) -> None:
        path = outcome()
        if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            pages.tell(tr("The report is open in your browser. It is saved as {}").format(path))
        else:
            pages.tell(tr("No browser would open the report. It is saved as {}").format(path))

    pages.work(tr("Writing the report…"), write_report, then=show)
