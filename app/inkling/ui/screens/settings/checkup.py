"""`inkling doctor` as a screen."""

import msgspec
from PySide6.QtCore import QProcess

from inkling.ui.errand import start_command
from inkling.ui.widgets.controls import Screen, button, column, grow, label, panel, row, scrolling


class Finding(msgspec.Struct):
    check: str
    ok: bool
    detail: str


class CheckupScreen(Screen):
    """The checks load torch and open devices, so they run in a process of their own."""

    def __init__(self) -> None:
        super().__init__()
        self._findings = column(spacing=6)
        self._state = label(self.tr("Checking…"), "badge")
        self.first = button(self.tr("Back"), self.done.emit, "primary")
        top = row(label(self.tr("This computer"), "title"), None, column(None, self._state, None))
        findings = scrolling(column(self._findings, None))
        self.fill(column(top, grow(findings), row(None, self.first)))
        self.on_key("Escape", self.done.emit)
        self._doctor = QProcess(self)
        self._doctor.readyReadStandardOutput.connect(self._read)
        self._doctor.finished.connect(self._finish)
        start_command(self._doctor, "doctor", "--json")

    def leave(self) -> None:
        self._doctor.kill()
        self._doctor.waitForFinished()

    def _read(self) -> None:
        while self._doctor.canReadLine():
            self._show(msgspec.json.decode(bytes(self._doctor.readLine().data()), type=Finding))

    def _show(self, finding: Finding) -> None:
        names = {
            "display": self.tr("Screen"),
            "robot": self.tr("Robot"),
            "journal": self.tr("Journal"),
            "voice": self.tr("Voice"),
            "microphone": self.tr("Microphone"),
            "speech model": self.tr("Speech model"),
            "gpu": self.tr("Graphics card"),
        }
        state = label(self.tr("Ready"), "good") if finding.ok else label(self.tr("Missing"), "bad")
        name = label(names.get(finding.check, finding.check.capitalize()))
        detail = label(finding.detail, "quiet", wrap=True)
        self._findings.addWidget(panel(row(grow(name, 2), grow(state), grow(detail, 9)), margin=12))

    def _finish(self) -> None:
        crashed = self._doctor.exitStatus() == QProcess.ExitStatus.CrashExit
        self._state.setText(self.tr("The check was cut off") if crashed else self.tr("All checked"))
