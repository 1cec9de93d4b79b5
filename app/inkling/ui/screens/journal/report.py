"""Having `inkling analyse` write its report on the journal, and opening that in the browser."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices

from inkling.journal.exchange import Progress
from inkling.journal.journal import REPORT_NAME, Journal
from inkling.ui.errand import start_command
from inkling.ui.screens.journal.captions import tr
from inkling.ui.screens.journal.stage import Stage
from inkling_model.errors import InklingError

GLANCE = 100  # ms between looks at whether the players have pressed Stop


def open_report(stage: Stage) -> None:
    def show(outcome: Callable[[], Path]) -> None:
        path = outcome()
        if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            stage.tell(tr("The report is open in your browser. It is saved as {}").format(path))
        else:
            stage.tell(tr("No browser would open the report. It is saved as {}").format(path))

    stage.work(tr("Writing the report…"), _write, then=show)


def _write(journal: Journal, progress: Progress) -> Path:
    """In a process of its own, since the robot plays every sketch for it."""
    path = journal.database.path.absolute().with_name(REPORT_NAME)
    process = QProcess()
    start_command(process, "analyse", "--report", str(path), "--force")
    try:
        while process.state() != QProcess.ProcessState.NotRunning:
            process.waitForFinished(GLANCE)
            progress(0)
    finally:
        process.kill()
        process.waitForFinished()
    unwell = process.error() in (QProcess.ProcessError.FailedToStart, QProcess.ProcessError.Crashed)
    if unwell or process.exitCode():
        lines = process.readAllStandardError().toStdString().splitlines() or [process.errorString()]
        raise InklingError(tr("There is no report: {}").format(lines[-1].removeprefix("inkling: ")))
    return path
