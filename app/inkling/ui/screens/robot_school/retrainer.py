"""Runs `inkling retrain` as a process of its own, so that the game stays playable meanwhile."""

import os

import msgspec
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from inkling.home import home
from inkling.robot.versions import Robots
from inkling.ui.errand import start_command
from inkling_training.retraining.pedigree import Goal
from inkling_training.retraining.report import Progress, Report, Stage


class Retrainer(QObject):
    """`progress` is None unless it runs. A `report` or a `failure` waits until it is collected."""

    changed = Signal()
    robot_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.progress: Progress | None = None
        self.report: Report | None = None
        self.failure: str | None = None
        self._last_words = self._robot_before = ""
        self._process = QProcess(self)
        self._process.setReadChannel(QProcess.ProcessChannel.StandardError)
        self._process.readyReadStandardError.connect(self._listen)
        self._process.finished.connect(self._finish)
        self._process.errorOccurred.connect(self._notice_no_start)

    def start(self, goal: Goal) -> None:
        """Begin, or begin again with whatever the journal has gained."""
        self.stop()
        self.progress, self.report, self.failure = Progress(Stage.READING, 0), None, None
        self._last_words, self._robot_before = "", _current_robot()
        environment = QProcessEnvironment.systemEnvironment()
        if not environment.contains("OMP_NUM_THREADS"):  # leave cores for the game
            environment.insert("OMP_NUM_THREADS", str(max((os.cpu_count() or 1) // 2, 1)))
        self._process.setProcessEnvironment(environment)
        self.changed.emit()
        start_command(self._process, "retrain", "--json", "--background", "--goal", goal)

    def stop(self) -> None:
        """A kill is safe at any moment: a robot is adopted by one atomic write."""
        if self.progress:
            self.progress = None
            self._process.kill()
            self._process.waitForFinished()

    def _listen(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            try:
                self.progress = self.progress and msgspec.json.decode(line, type=Progress)
            except (msgspec.DecodeError, UnicodeDecodeError):
                self._last_words = line.decode(errors="replace").strip() or self._last_words
        if self.progress:
            self.changed.emit()

    def _notice_no_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._last_words = self._process.errorString()
            self._finish()

    def _finish(self) -> None:
        said = bytes(self._process.readAllStandardOutput().data())
        if self.progress:  # and so it was not cancelled
            self.progress = None
            try:
                self.report = msgspec.json.decode(said, type=Report)
            except msgspec.DecodeError:
                cause = self._last_words.removeprefix("inkling: ")
                self.failure = cause or self.tr("it was ended from outside")
        if _current_robot() != self._robot_before:
            self.robot_changed.emit()
        self.changed.emit()


def _current_robot() -> str:
    return Robots(home() / "robots").current().id
