"""A screen's pages, and interrupting one with a question or with work on the journal."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QStackedLayout, QWidget

from inkling.journal.journal import Journal
from inkling.ui.widgets.controls import column, grow, label
from inkling.ui.widgets.prompts import Choice, Chore, Question
from inkling_model.errors import InklingError

Result = TypeVar("Result")


class Pages(QWidget):
    """Shows one page, or a prompt in its place, above a line of news."""

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.prompt: QWidget | None = None
        self.news = label(role="notice", wrap=True)
        self.news.setMinimumWidth(1)  # a long path must not widen the window
        self._journal = journal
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
        """Stop the chore, or drop the question."""
        if isinstance(self.prompt, Chore):
            self.prompt.stop()
        else:
            self.resume()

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
        """`then` is given a function that returns the result, or raises what the work raised."""
        chore = Chore(
            title, work, folder=self._journal.database.path.parent, total=total, can_stop=can_stop
        )
        chore.finished.connect(partial(self._answer, partial(then, chore.future.result)))
        self.interrupt(chore, focus=chore.first)

    def _answer(self, action: Callable[[], object]) -> None:
        self.resume()
        with self.telling_failures():
            action()

    def _show(self, page: QWidget, focus: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        focus.setFocus()
        self.tell("")
