"""The host's controls for the chosen guess: correct it, overrule it, credit it or remove it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from inkling.game.round import Round
from inkling.ui.widgets.controls import Picker, button, column, grow, row
from inkling_model.rounds.events import Guess
from inkling_model.words.profanity import is_profane
from inkling_model.words.referee import Verdict

MOST_LETTERS = 100  # in a typed guess


class HostBar(QWidget):
    amended = Signal()

    def __init__(self, round: Round, *, players: Sequence[str]) -> None:
        super().__init__()
        self._round = round
        self._guess: Guess | None = None
        self.word = QLineEdit(maxLength=MOST_LETTERS)
        self.word.setProperty("role", "small")
        self.word.setAccessibleName(self.tr("What was really said"))
        self.word.returnPressed.connect(self._correct)
        self._speakers: dict[str | None, str] = {None: self.tr("Who said it?")}
        self._speakers |= {name: name for name in players}
        self.speaker = Picker(self.tr("Who said it"), self._speakers, None, "small")
        self.speaker.activated.connect(self._assign)
        self.overrule = button("", self._overrule, "small")
        self.remove = button(self.tr("Remove"), self._remove, "small")
        self._fix = button(self.tr("Correct"), self._correct, "small")
        last = row(grow(self.speaker), self.overrule, self.remove, spacing=6)
        self.setLayout(column(row(self.word, self._fix, spacing=6), last, spacing=6))
        self.speaker.setVisible(bool(players))
        self.hide()

    def show_guess(self, guess: Guess | None) -> None:
        self.setVisible(guess is not None)
        if guess is not None and guess != self._guess:
            self.word.setText(guess.word)
            self.speaker.setCurrentText(self._speakers.get(guess.speaker, self._speakers[None]))
            self.overrule.setText(self.tr("Wrong") if self._counts(guess) else self.tr("Right"))
            for control in (self.word, self._fix, self.speaker):
                control.setEnabled(guess.by == "human")
        self._guess = guess

    def _counts(self, guess: Guess) -> bool:
        return guess.verdict == Verdict.CORRECT and not self._round.too_early(guess)

    def _correct(self) -> None:
        word = " ".join(self.word.text().split())
        if self._guess and word and word != self._guess.word and not is_profane(word):
            self._round.correct(self._guess.number, word)
        self.amended.emit()

    def _overrule(self) -> None:
        if self._guess:
            verdict = Verdict.WRONG if self._counts(self._guess) else Verdict.CORRECT
            self._round.overrule(self._guess.number, verdict)
        self.amended.emit()

    def _assign(self) -> None:
        if self._guess:
            self._round.assign(self._guess.number, self.speaker.value)
        self.amended.emit()

    def _remove(self) -> None:
        if self._guess:
            self._round.remove(self._guess.number)
        self.amended.emit()
