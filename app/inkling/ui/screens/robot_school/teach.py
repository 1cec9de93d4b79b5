"""Teach a word: name a thing, and draw it a few times."""

import time
from functools import cache, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from inkling.game.stopwatch import Stopwatch
from inkling.journal.journal import Journal
from inkling.ui import theme
from inkling.ui.canvas.easel import Easel
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.robot_school.board import Board, chalked
from inkling.ui.widgets.controls import Screen, button, column, grow, label, row
from inkling.ui.widgets.face import Face
from inkling_model.rounds.events import Clear, End, Event, Outcome, Page, Undo
from inkling_model.rounds.records import Deal, Record
from inkling_model.sketch.strokes import sketch_of
from inkling_model.words.profanity import is_profane
from inkling_training.retraining.doubts import is_near_empty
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
        word = " ".join(self._word.text().split())
        if not any(letter.isalnum() for letter in word):
            self._hint.setText(self.tr("Type the word first."))
        elif is_profane(word):
            self._hint.setText(self.tr("I would rather not say that aloud."))
        elif key(word) in map(key, self._known):
            known = self.tr("I know “{}” already! Play it, and I’ll learn how you draw it.")
            self._hint.setText(known.format(word))
        else:
            self.chosen.emit(word)


class DrawWord(Screen):
    """Each drawing enters the journal as it is handed in, as a round of one teaching match."""

    taught = Signal()

    def __init__(self, journal: Journal, word: str) -> None:
        super().__init__()
        self._journal, self._word = journal, word
        self._match = cache(partial(journal.begin_match, "teach"))
        self._clock, self._events = Stopwatch(time.monotonic), list[Event]()
        self._handed_in = 0
        self._easel = Easel(lambda: self._clock.reading)
        self._easel.canvas.pen_up.connect(self._add)
        self._easel.undo.connect(lambda: self._add(Undo(t=self._clock.reading)))
        self._easel.clear.connect(lambda: self._add(Clear(t=self._clock.reading)))
        self._slots = [Picture([]) for _ in range(ROUNDS_FOR_A_WORD)]
        self._hint = label(role="quiet")
        self.first = self._next = button("", self._hand_in, "primary")
        title = label(self.tr("Draw “{}”").format(word), "title")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        desk = row(grow(self._easel, 8), grow(column(*self._slots, spacing=8)), spacing=16)
        top = row(
            grow(column(title, self._hint, spacing=0)),
            self._next,
            button(self.tr("Back"), self.done.emit),
        )
        self.fill(column(top, desk))
        self.on_key("Return", self._hand_in)
        self._fresh_page()

    def _add(self, event: Event) -> None:
        self._events.append(event)
        self._easel.canvas.show_inks(Page(self._events).inks)

    def _fresh_page(self) -> None:
        self._clock, self._events = Stopwatch(time.monotonic), []
        self._clock.start()
        self._easel.canvas.show_inks([])
        count = self.tr("{} of {}").format(self._handed_in + 1, ROUNDS_FOR_A_WORD)
        self._easel.canvas.prompt(count, self.tr("Draw it as you would in a game"))
        self._hint.setText(self.tr("If you take turns, I’ll know it from any of you."))
        last = self._handed_in + 1 == ROUNDS_FOR_A_WORD
        self._next.setText(self.tr("Learn it!") if last else self.tr("Next drawing"))

    def _hand_in(self) -> None:
        self._easel.canvas.lift_pen()
        now = self._clock.reading
        deal = Deal(word=self._word, seconds=now // 1000 + 1, robot_guesses=False)
        record = Record(deal, [*self._events, End(t=now, outcome=Outcome.MISSED)])
        if not record.inks or is_near_empty(sketch_of(record.inks)):
            self._hint.setText(self.tr("I need a little more ink than that."))
            return
        round = self._journal.begin_round(self._match(), deal)
        for event in record.events:
            self._journal.add(round, event)
        self._slots[self._handed_in].inks = record.inks
        self._slots[self._handed_in].update()
        self._handed_in += 1
        if self._handed_in == ROUNDS_FOR_A_WORD:
            self.taught.emit()
        else:
            self._fresh_page()
