"""`inkling doctor` as a screen."""

from functools import partial

from inkling.checks import Check, report_checks
from inkling.home import home
from inkling.ui.widgets.controls import Screen, button, column, grow, label, panel, row, scrolling
from inkling.ui.window_thread import post
from inkling.workers.job import Job
from inkling_model.errors import InklingError


class CheckupScreen(Screen):
    """The checks load torch and open devices, so they run as a Job."""

    def __init__(self) -> None:
        super().__init__()
        self._findings = column(spacing=6)
        self._state = label(self.tr("Checking…"), "badge")
        self.first = button(self.tr("Back"), self.done.emit, "primary")
        top = row(label(self.tr("This computer"), "title"), None, column(None, self._state, None))
        findings = scrolling(column(self._findings, None))
        self.fill(column(top, grow(findings), row(None, self.first)))
        self.on_key("Escape", self.done.emit)
        work = partial(report_checks, home())
        self._job = Job(work, post=post, on_progress=self._show, then=self._finish)

    def leave(self) -> None:
        self._job.kill()

    def _show(self, finding: Check) -> None:
        names = {
            "display": self.tr("Screen"),
            "robot": self.tr("Robot"),
            "journal": self.tr("Journal"),
            "voice": self.tr("Voice"),
            "microphone": self.tr("Microphone"),
            "speech model": self.tr("Speech model"),
            "second look": self.tr("Any word"),
            "gpu": self.tr("Graphics card"),
        }
        state = label(self.tr("Ready"), "good") if finding.ok else label(self.tr("Missing"), "bad")
        name = label(names.get(finding.name, finding.name.capitalize()))
        detail = label(finding.detail, "quiet", wrap=True)
        self._findings.addWidget(panel(row(grow(name, 2), grow(state), grow(detail, 9)), margin=12))

    def _finish(self, job: Job[None]) -> None:
        try:
            job.result()
        except InklingError:
            self._state.setText(self.tr("The check was cut off"))
        else:
            self._state.setText(self.tr("All checked"))
