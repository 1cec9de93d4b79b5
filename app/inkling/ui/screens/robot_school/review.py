"""Doubtful rounds, one at a time: each teaches nothing until someone says that it may."""

from PySide6.QtWidgets import QLineEdit, QSizePolicy

from inkling.decks.deck import MOST_LETTERS
from inkling.journal.library import Library
from inkling.ui.canvas.picture import Picture
from inkling.ui.widgets.controls import Screen, button, column, grow, label, panel, row
from inkling.ui.widgets.face import Face, Mood
from inkling_model.errors import InklingError
from inkling_model.rounds.records import Record
from inkling_training.retraining.doubts import Doubt, doubt_about, may_be_misheard
from inkling_training.retraining.report import listed


class Review(Screen):
    """`waiting` holds the rounds' ids, and may still be growing."""

    def __init__(self, library: Library, waiting: list[str]) -> None:
        super().__init__()
        self._library, self._waiting, self._place = library, waiting, 0
        self._picture = Picture([])
        self._count, self._why = label(role="badge"), label(centred=True, wrap=True)
        self._word = label(role="title", centred=True, wrap=True)
        self._word.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.right_word = QLineEdit(maxLength=MOST_LETTERS)
        self.right_word.setPlaceholderText(self.tr("If not, type what it shows"))
        self.right_word.setAccessibleName(self.right_word.placeholderText())
        self.right_word.returnPressed.connect(self._confirm)
        self.first = button(self.tr("Learn from it  (Y)"), self._confirm, "primary")
        question = column(
            row(None, Face(120, Mood.THINKING), None),
            self._word,
            self._why,
            self.right_word,
            None,
            self.first,
            button(self.tr("Leave it out  (N)"), self._leave_out, "big"),
            button(self.tr("Decide later"), self._next),
        )
        desk = row(grow(self._picture, 3), grow(panel(question), 2), spacing=20)
        title = label(self.tr("Should I learn from this?"), "title")
        top = row(title, None, self._count, button(self.tr("Back"), self.done.emit))
        self.fill(column(top, desk))
        self.on_key("Y", self._confirm)
        self.on_key("N", self._leave_out)
        self._show()

    def _confirm(self) -> None:
        try:
            self._library.confirm(self._waiting[self._place], word=self.right_word.text())
        except InklingError as error:
            self._why.setText(str(error))
        else:
            self._next()

    def _leave_out(self) -> None:
        self._library.set_training(self._waiting[self._place], "left_out")
        self._next()

    def _next(self) -> None:
        if self._place + 1 == len(self._waiting):
            self.done.emit()
        else:
            self._place += 1
            self._show()

    def _show(self) -> None:
        entry = self._library.entry(self._waiting[self._place])
        self._count.setText(self.tr("{} of {}").format(self._place + 1, len(self._waiting)))
        self._word.setText(entry.record.deal.word)
        self._why.setText(self._reason(doubt_about(entry), entry.record))
        self.right_word.clear()
        self.right_word.setVisible(doubt_about(entry) == Doubt.FILE_NAME)
        self.first.setFocus()
        self._picture.inks = entry.record.inks
        self._picture.setAccessibleName(self.tr("A drawing of {}").format(entry.record.deal.word))
        self._picture.update()

    def _reason(self, doubt: Doubt | None, record: Record) -> str:
        unsure = [f"“{guess.word}”" for guess in record.guesses if may_be_misheard(guess)]
        reasons: dict[Doubt | None, str] = {
            Doubt.FOUL: self.tr("This round was called a foul."),
            Doubt.SKIPPED: self.tr("This card was skipped."),
            Doubt.CUT_OFF: self.tr("This round was never finished."),
            Doubt.NEAR_EMPTY: self.tr("There is hardly any ink."),
            Doubt.FILE_NAME: self.tr("Its word is only its file's name. Is that what it shows?"),
        }
        heard = self.tr("I am not sure that I heard {}. A guess can be corrected in the journal.")
        return f"{reasons.get(doubt, '')} {heard.format(listed(unsure)) if unsure else ''}".strip()
