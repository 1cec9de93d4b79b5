"""The words that a household has added, each with a way to forget it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkling.errors import explain
from inkling.journal.journal import Journal
from inkling.robot.forgetting import forget
from inkling.robot.versions import SUFFIX, Robots
from inkling.ui.widgets.controls import (
    Button,
    Screen,
    boxed,
    button,
    column,
    grow,
    label,
    panel,
    row,
    scrolling,
)
from inkling.ui.widgets.file_dialogs import ask_where_to_save
from inkling.ui.wording import rounds_count
from inkling_model.errors import InklingError


class OwnWords(Screen):
    """Those of every robot; or, before the robot with the name `sharing` is shared, its own."""

    robot_changed = Signal()

    def __init__(self, robots: Robots, journal: Journal, *, sharing: str | None = None) -> None:
        super().__init__()
        self._robots, self._journal, self._sharing = robots, journal, sharing
        self._doomed: str | None = None  # the word whose button has been pressed once
        self._list, self._said = scrolling(column()), label(wrap=True)
        self.first = back = button(self.tr("Back"), self.done.emit)
        if sharing is None:
            top = row(label(self.tr("Our own words"), "title"), None, back)
            about = self.tr("A word that you forget is taken out of every robot here.")
        else:
            self.first = button(self.tr("Share it…"), partial(self._try, self._share), "primary")
            top = row(label(self.tr("Before you share it"), "title"), None, self.first, back)
            about = self.tr("Whoever gets this robot can read these words. It holds no drawings.")
        self.fill(column(top, label(about, "quiet", wrap=True), self._said, self._list))
        self._refresh()

    def _refresh(self) -> None:
        knower = self._robots.named(self._sharing).own_words if self._sharing else None
        words = self._robots.own_words() if knower is None else knower
        cards = [*map(self._card, words)] or [label(self.tr("No words of your own."), "heading")]
        self._list.takeWidget().deleteLater()  # not at once: one of its buttons may be at work
        self._list.setWidget(boxed(column(*cards, None)))

    def _card(self, word: str) -> QWidget:
        action: Button = button(self.tr("Forget"), lambda: self._forget(word, action))
        action.setAccessibleName(self.tr("Forget {}").format(word))
        return panel(row(grow(label(word, "heading", wrap=True)), action), margin=10)

    def _forget(self, word: str, action: Button) -> None:
        def do() -> str:
            rounds = forget([word], robots=self._robots, journal=self._journal)
            self.robot_changed.emit()
            self._refresh()
            self.first.setFocus()
            news = self.tr("No robot knows “{}” any more.").format(word)
            left_out = self.tr("Left out of training from now on: {}.").format(rounds_count(rounds))
            return f"{news} {left_out}" if rounds else news

        if self._doomed == word:
            self._try(do)
        else:
            self._doomed = word
            action.setText(self.tr("Forget for good?"))

    def _share(self) -> str:
        robot = self._robots.named(self._sharing or "")
        if not (path := ask_where_to_save(self, robot.name, SUFFIX.removeprefix("."))):
            return ""
        self._robots.share(robot, path)
        return self.tr("Saved as {}.").format(path)

    def _try(self, action: Callable[[], str]) -> None:
        try:
            self._said.setText(action())
        except (InklingError, OSError) as error:
            self._said.setText(self.tr("That did not work: {}.").format(explain(error)))
