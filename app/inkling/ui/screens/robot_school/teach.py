"""Teach a word: name a thing, and draw it a few times."""

import time
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from inkling.journal.journal import Journal
from inkling.journal.library import tidy_word
from inkling.session.commands import HOST, Command, Next
from inkling.session.games.teaching import teach_word
from inkling.session.session import Session
from inkling.session.views import LessonView
from inkling.ui import theme
from inkling.ui.canvas.easel import Easel
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.robot_school.board import Board, chalked
from inkling.ui.widgets.controls import Screen, button, column, grow, label, row
from inkling.ui.widgets.face import Face
from inkling_model.errors import InklingError
from inkling_training.retraining.examples import ROUNDS_FOR_A_WORD, key

MOST_LETTERS = 40


class AskWord(Screen):
    chosen = Signal(str)

    def __init__(self, shipped_words: list[str]) -> None:
        super().__init__()
        self._known = shipped_words
        self.first = self._word = QLineEdit(maxLength=MOST_LETTERS)
        self._word.setAccessibleName(self.tr("The word to teach"))
        self._word.setPlaceholderText(self.tr("A pet’s name, a toy, anything you can draw"))
        self._word.setMinimumWidth(theme.px(460))
        self._word.returnPressed.connect(self._choose)
        self._hint = chalked(
            self.tr("Draw it {} times, and I’ll learn it.").format(ROUNDS_FOR_A_WORD)
        )
        board = column(
            None,
            row(None, Face(150), None),
            chalked(self.tr("What shall I learn?"), "title"),
            self._hint,
            row(None, self._word, None),
            None,
            row(None, button(self.tr("Start drawing"), self._choose, "primary"), None),
            spacing=16,
        )
        back = button(self.tr("Back"), self.done.emit)
        self.fill(column(row(label(self.tr("Teach a word"), "title"), None, back), Board(board)))

    def _choose(self) -> None:
        try:
            word = tidy_word(self._word.text())
        except InklingError as error:
            self._hint.setText(str(error))
            return
        if key(word) in map(key, self._known):
            known = self.tr("I know “{}” already! Play it, and I’ll learn how you draw it.")
            self._hint.setText(known.format(word))
        else:
            self.chosen.emit(word)


class DrawWord(Screen):
    taught = Signal()

    def __init__(self, journal: Journal, word: str) -> None:
        super().__init__()
        self._session = Session(teach_word(journal, word, now=time.monotonic))
        self._easel = Easel(self._send)
        self._slots = [Picture([]) for _ in range(ROUNDS_FOR_A_WORD)]
        self._hint = label(role="quiet")
        self.first = self._next = button("", partial(self._send, Next()), "primary")
        title = label(self.tr("Draw “{}”").format(word), "title")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        desk = row(grow(self._easel, 8), grow(column(*self._slots, spacing=8)), spacing=16)
        top = row(
            grow(column(title, self._hint, spacing=0)),
            self._next,
            button(self.tr("Back"), self.done.emit),
        )
        self.fill(column(top, desk))
        self.on_key("Return", self._next.click)
        self._show_view()

    def _send(self, command: Command) -> None:
        if not self._session.over:
            self._session.send(HOST, command)
            (self.taught.emit if self._session.over else self._show_view)()

    def _show_view(self) -> None:
        view, canvas = self._session.view(), self._easel.canvas
        assert isinstance(view, LessonView)
        canvas.show_inks(view.inks, view.pen)
        if view.inks or view.pen:
            canvas.prompt()
        else:
            count = self.tr("{} of {}").format(*view.place)
            canvas.prompt(count, self.tr("Draw it as you would in a game"))
        for slot, inks in zip(self._slots, view.handed_in, strict=False):
            if slot.inks is not inks:
                slot.inks = inks
                slot.update()
        more_ink = self.tr("I need a little more ink than that.")
        advice = self.tr("If you take turns, I’ll know it from any of you.")
        self._hint.setText(more_ink if view.too_little else advice)
        self._next.setText(self.tr("Learn it!") if view.place.last else self.tr("Next drawing"))
