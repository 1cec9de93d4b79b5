"""Turning the gallery's pages, and interrupting one with a question or a chore."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QStackedLayout, QWidget

from inkling.journal.exchange import Progress
from inkling.journal.journal import Journal
from inkling.ui.screens.journal.prompts import Choice, Chore, Question
from inkling.ui.widgets.controls import column, grow, label
from inkling_model.errors import InklingError

Result = TypeVar("Result")


class Stage(QWidget):
    """Shows one page, or an interlude in its place, above a line of news."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.interlude: QWidget | None = None
        self.news = label(role="notice", wrap=True)
        self.news.setMinimumWidth(1)  # a long path must not widen the window
        self._folder = folder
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

    def interrupt(self, interlude: QWidget, *, focus: QWidget) -> None:
        self.resume()
        self.interlude = interlude
        self.add(interlude)
        self._show(interlude, focus)

    def resume(self) -> None:
        """Back to the page that was interrupted."""
        if interlude := self.interlude:
            self.interlude = None
            self._show(self._page, self._focus)
            self._pages.removeWidget(interlude)
            interlude.deleteLater()

    def call_off(self) -> None:
        """Stop the chore, or drop the question."""
        if isinstance(self.interlude, Chore):
            self.interlude.stop()
        else:
            self.resume()

    def ask(self, question: str, detail: str, *choices: Choice) -> None:
        page = Question(question, detail, [(t, partial(self._answer, do)) for t, do in choices])
        self.interrupt(page, focus=page.first)

    def work(
        self,
        title: str,
        work: Callable[[Journal, Progress], Result],
        *,
        then: Callable[[Callable[[], Result]], object],
        total: int = 0,
        can_stop: bool = True,
    ) -> None:
        """`then` is given a function that returns the result, or raises what the work raised."""
        chore = Chore(title, work, folder=self._folder, total=total, can_stop=can_stop)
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
