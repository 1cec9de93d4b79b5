"""The guesses of a replay so far, and the means to put one right."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from inkling.session.commands import Correct, Overrule, Remove
from inkling.ui import theme
from inkling.ui.screens.journal.captions import guesser
from inkling.ui.screens.journal.painting import PEOPLE_COLOUR, paint_box
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling.ui.widgets.face import face_icon, icon_of
from inkling_model.formats.drawings import MOST_LETTERS
from inkling_model.rounds.events import Guess
from inkling_model.words.referee import Verdict


class GuessColumn(QWidget):
    amended = Signal(object)  # with an Amend command
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._guesses: list[Guess] = []
        self._icons = {"human": _person_icon(), "robot": face_icon()}
        self.list = QListWidget()
        self.list.setProperty("role", "guesses")
        self.list.setAccessibleName(self.tr("Guesses"))
        self.list.setIconSize(QSize(theme.px(34), theme.px(34)))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(lambda: self._describe())
        self._note = label(role="quiet", wrap=True)
        self.word = QLineEdit(maxLength=MOST_LETTERS)
        self.word.setProperty("role", "small")
        self.word.setAccessibleName(self.tr("What was really said"))
        self.word.returnPressed.connect(self._correct)
        self._correction = boxed(row(self.word, button(self.tr("Correct"), self._correct, "small")))
        self._overrule_button = button("", self._overrule, "small")
        remove = button(self.tr("Not a guess"), self._remove, "small")
        self._rulings = boxed(row(self._overrule_button, remove))
        self.setLayout(column(self.list, self._note, self._correction, self._rulings, spacing=8))
        self._describe()

    @property
    def _chosen(self) -> Guess:
        return self._guesses[self.list.currentRow()]

    def show_guesses(self, guesses: list[Guess]) -> None:
        if guesses == self._guesses:
            return
        self.list.setCurrentRow(-1)
        self.list.clear()
        self._guesses = guesses
        marks = {Verdict.CORRECT: self.tr("{}!  (right)"), Verdict.CLOSE: self.tr("{}?  (close)")}
        for guess in guesses:
            text = marks.get(guess.verdict, self.tr("{}?")).format(guess.word)
            item = QListWidgetItem(self._icons[guess.by], text, self.list)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, guesser(guess))
        self.list.scrollToBottom()
        self._describe()

    def refuse_correction(self) -> None:
        self._note.setText(self.tr("Type what was said, in words fit for the album."))

    def _describe(self) -> None:
        any_chosen = self.list.currentRow() >= 0
        self._rulings.setVisible(any_chosen)
        self._correction.setVisible(any_chosen and self._chosen.by == "human")
        if not any_chosen:
            hint = self.tr("Was a guess misheard? Choose it to put it right.")
            self._note.setText(hint if self._guesses else self.tr("No guesses."))
            return
        guess = self._chosen
        note = self.tr("{}, at stroke {}.").format(guesser(guess), guess.stroke)
        if guess.heard_as:
            note += " " + self.tr("First heard as “{}”.").format(guess.heard_as)
        self._note.setText(note)
        self.word.setText(guess.word)
        right = guess.verdict == Verdict.CORRECT
        self._overrule_button.setText(self.tr("It was wrong") if right else self.tr("It was right"))
        self.picked.emit()

    def _correct(self) -> None:
        if self.word.text().split() != self._chosen.word.split():
            self.amended.emit(Correct(self._chosen.number, self.word.text()))

    def _overrule(self) -> None:
        guess = self._chosen
        self.amended.emit(Overrule(guess.number, right=guess.verdict != Verdict.CORRECT))

    def _remove(self) -> None:
        self.amended.emit(Remove(self._chosen.number))


def _person_icon() -> QIcon:
    def paint(painter: QPainter) -> None:
        paint_box(painter, QRectF(29, 8, 42, 42), PEOPLE_COLOUR, radius=21)
        paint_box(painter, QRectF(15, 56, 70, 38), PEOPLE_COLOUR, radius=19)

    return icon_of(paint)
