"""What players see of keeping their rounds safe: a lasting warning, and two offers."""

import signal
import socket
from collections.abc import Callable
from pathlib import Path

import click
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSocketNotifier, QTimer, Signal
from PySide6.QtWidgets import QWidget

from inkling.journal.journal import Journal
from inkling.journal.safekeeping import spare
from inkling.journal.safekeeping.unsaved import Unsaved
from inkling.ui import theme
from inkling.ui.widgets.controls import Screen, column, label
from inkling.ui.widgets.file_dialogs import ask_where_to_save
from inkling.ui.widgets.prompts import Choice, Question
from inkling.ui.wording import rounds_count
from inkling_model.errors import InklingError

RETRY_EVERY = 2000  # ms
ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP")]


class Safekeeper(QObject):
    """The window calls `begin` once it shows its first screen, and `may_close` before closing."""

    notice = Signal(str)

    def __init__(
        self,
        window: QWidget,
        journal: Journal,
        folder: Path,
        *,
        show: Callable[[Screen], object],
        go_home: Callable[[], object],
    ) -> None:
        super().__init__(window)
        self._window, self._journal, self._show, self._go_home = window, journal, show, go_home
        self._unsaved = Unsaved(journal, folder)
        self._settled = False  # the players have said what becomes of the unsaved rounds
        self._told_to_end = False
        self.warning = label(role="warning", centred=True)
        self.warning.setParent(window)
        self.warning.hide()
        window.installEventFilter(self)
        self._timer = QTimer(self, interval=RETRY_EVERY)
        self._timer.timeout.connect(self._retry)

    def begin(self) -> None:
        self._timer.start()
        if count := self._unsaved.take_in():
            news = self.tr("{} that could not be saved last time: now in the journal.")
            self.notice.emit(news.format(rounds_count(count)))
        if missing := spare.missing_rounds(self._journal):
            self._ask(
                self.tr("Shall I bring your pictures back?"),
                self.tr(
                    "The journal has lost {}, which nobody deleted here. Its spare copy has"
                    " them, and will keep them until you say yes."
                ).format(rounds_count(len(missing))),
                (self.tr("Yes, bring them back"), self._restore),
                (self.tr("Not now"), self._go_home),
            )

    def may_close(self) -> bool:
        """If rounds would be lost, the players are asked instead."""
        if not self._settled and (cause := self._unsaved.retry()) and self._unsaved.count():
            if not self._told_to_end:
                self._offer_to_save(cause)
                return False
            path = self._unsaved.shelter()
            fate = f"are in {path} until the game next opens" if path else "are lost"
            click.echo(f"inkling: {cause} The unsaved rounds {fate}.", err=True)
        self._timer.stop()
        return True

    def close_on_signals(self) -> None:
        """A shutdown, or Ctrl+C, then saves as closing the window does. A second one kills."""
        # Python runs a handler only between its own statements, so the event loop must be woken.
        self._woken, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno())
        listener = QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self)
        listener.activated.connect(self._end)
        for each in ENDING_SIGNALS:
            if signal.getsignal(each) != signal.SIG_IGN:
                signal.signal(each, lambda number, _: signal.signal(number, signal.SIG_DFL))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place_warning()
        return False

    def _end(self) -> None:
        if self._woken.recv(1)[0] in ENDING_SIGNALS:
            self._told_to_end = True
            self._window.close()
            QCoreApplication.exit()

    def _retry(self) -> None:
        cause = self._unsaved.retry()
        if cause:
            text = self.tr("New rounds are not in the journal yet ({}). Inkling keeps trying.")
            reason = getattr(cause, "reason", None)
            self.warning.setText(
                text.format(reason)
                if reason
                else self.tr("New rounds are not saved. You can save them when you close Inkling.")
            )
            self._place_warning()
        elif self.warning.isVisible():
            self.notice.emit(self.tr("All is well again: every round is saved."))
        self.warning.setVisible(bool(cause))

    def _place_warning(self) -> None:
        """In the margin that every screen leaves, so that it covers and moves nothing."""
        height = theme.px(20)
        self.warning.setGeometry(0, self._window.height() - height, self._window.width(), height)
        self.warning.raise_()

    def _restore(self) -> None:
        try:
            news = self.tr("{} brought back.").format(rounds_count(spare.restore(self._journal)))
        except InklingError as error:
            news = str(error)
        self._go_home()
        self.notice.emit(news)

    def _offer_to_save(self, cause: InklingError) -> None:
        self._ask(
            self.tr("Not saved yet: {}").format(rounds_count(self._unsaved.count())),
            self.tr(
                "{} Save them somewhere else, such as on a memory stick, and import that file"
                " in the Journal later."
            ).format(cause),
            (self.tr("Save them somewhere else…"), self._save_elsewhere),
            (self.tr("Keep Inkling open"), self._go_home),
            (self.tr("Close and lose them"), self._close),
        )

    def _save_elsewhere(self) -> None:
        if path := ask_where_to_save(self._window, self.tr("Unsaved Inkling rounds"), "ndjson"):
            try:
                self._unsaved.save_as(path)
            except InklingError as error:
                self._offer_to_save(error)
            else:
                self._close()

    def _close(self) -> None:
        self._settled = True
        self._window.close()

    def _ask(self, question: str, detail: str, *choices: Choice) -> None:
        screen, page = Screen(), Question(question, detail, choices)
        screen.fill(column(page))
        screen.first = page.first
        screen.on_key("Esc", self._go_home)
        self._show(screen)
