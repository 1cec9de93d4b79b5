"""A screen's pages, and interrupting one with a question or with work on the journal."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, SignalInstance
from PySide6.QtWidgets import QStackedLayout, QWidget

from inkling.journal.journal import Journal, with_journal
from inkling.ui.widgets.controls import column, grow, label
from inkling.ui.widgets.prompts import Choice, Question, Waiting
from inkling.ui.window_thread import post
from inkling.workers.job import Job
from inkling_model.errors import InklingError

Result = TypeVar("Result")

_Flag = QEventLoop.ProcessEventsFlag
WAIT_WITHOUT_INPUT = _Flag.WaitForMoreEvents | _Flag.ExcludeUserInputEvents


class Pages(QWidget):
    """Shows one page, or a prompt in its place, above a line of news."""

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.prompt: QWidget | None = None
        self.news = label(role="notice", wrap=True)
        self.news.setMinimumWidth(1)  # a long path must not widen the window
        self._journal = journal
        self._job: Job[Any] | None = None
        self._can_stop = True
        self._pages = QStackedLayout()
        self._page: QWidget = self
        self._focus: QWidget = self
        layout = column(grow(self._pages), self.news)
        self.setLayout(layout)

    def add(self, *pages: QWidget) -> None:
        for page in pages:
            self._pages.addWidget(page)

    def turn_to(self, page: QWidget, *, focus: QWidget) -> None:
        self._page, self._focus = page, focus
        self._show(page, focus)

    def tell(self, news: str) -> None:
        self.news.setText(news)
        self.news.setVisible(bool(news))

    @contextmanager
    def telling_failures(self) -> Iterator[None]:
        try:
            yield
        except CancelledError:
            self.tell(self.tr("Stopped. Nothing was changed."))
        except InklingError as error:
            self.tell(str(error))
        except OSError as error:
            self.tell(self.tr("That did not work: {}.").format(error.strerror or error))

    def on(self, signal: SignalInstance, action: Callable[..., object]) -> None:
        """Connect a signal, so that a failure of its action becomes a line of news."""

        def act(*arguments: object) -> None:
            with self.telling_failures():
                action(*arguments)

        signal.connect(act)

    def interrupt(self, prompt: QWidget, *, focus: QWidget) -> None:
        self.resume()
        self.prompt = prompt
        self.add(prompt)
        self._show(prompt, focus)

    def resume(self) -> None:
        """Back to the page that was interrupted."""
        if prompt := self.prompt:
            self.prompt = None
            self._show(self._page, self._focus)
            self._pages.removeWidget(prompt)
            prompt.deleteLater()

    def call_off(self) -> None:
        """Stop the work, or drop the question."""
        if not isinstance(self.prompt, Waiting):
            self.resume()
        elif self._job and self._can_stop:
            self._job.cancel()

    def ask(self, question: str, detail: str, *choices: Choice) -> None:
        page = Question(question, detail, [(t, partial(self._answer, do)) for t, do in choices])
        self.interrupt(page, focus=page.first)

    def work(
        self,
        title: str,
        work: Callable[..., Result],
        *,
        then: Callable[[Callable[[], Result]], object],
        total: int = 0,
        can_stop: bool = True,
    ) -> None:
        """Run `work(journal, progress=…)`, which must be picklable, as a Job.

        `then` is given a function that returns the result, or raises what the work raised.
        """
        if self._journal.database.in_memory:  # which holds one evening, and no Job could open
            with self.telling_failures():
                result = work(self._journal, progress=lambda done: None)
                then(lambda: result)
            return
        page = Waiting(title, total=total, stop=self.call_off if can_stop else None)
        self._can_stop, self._job = (
            can_stop,
            Job(
                partial(with_journal, self._journal.database.path.parent, work),
                post=post,
                then=lambda job: self._answer(partial(then, job.result)),
                on_progress=page.show_progress,
            ),
        )
        self.interrupt(page, focus=page.first)
        page.destroyed.connect(lambda _=None, job=self._job: job.stop())

    def leave(self) -> None:
        """The screen is going away. Work that cannot be stopped is waited for."""
        while self._job and self._job.running and not self._can_stop:
            QCoreApplication.processEvents(WAIT_WITHOUT_INPUT)
        if self._job:
            self._job.stop()

    def _answer(self, action: Callable[[], object]) -> None:
        self.resume()
        with self.telling_failures():
            action()

    def _show(self, page: QWidget, focus: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        focus.setFocus()
        self.tell("")
