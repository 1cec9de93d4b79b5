"""A question that each judge answers in turn, on a scale."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from inkling.ui.widgets.controls import button, column, grow, label, row


class Ballot(QWidget):
    """`question` has a place for the judge's name. No answer is left on show for the next one."""

    cast = Signal(str, int)  # by a judge, with the score that the chosen words stand for
    closed = Signal()

    def __init__(
        self,
        question: str,
        scale: Mapping[int, str],
        *,
        judges: Sequence[str],
        backwards_for: Collection[str] = (),
    ) -> None:
        super().__init__()
        self._question, self._scale, self._backwards_for = question, scale, backwards_for
        self._waiting = list(judges)
        self._asking = label(role="heading", centred=True, wrap=True)
        self._choices = [button("", partial(self._choose, place)) for place in range(len(scale))]
        for place in range(len(scale)):
            key = QShortcut(QKeySequence(str(place + 1)), self, partial(self._choose, place))
            key.setAutoRepeat(False)
        self.setLayout(column(self._asking, row(*map(grow, self._choices)), spacing=8))
        # The keyboard rests on no answer, so that none is suggested or given by a stray Enter.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._ask()

    @property
    def _scores(self) -> list[int]:
        return sorted(self._scale, reverse=self._waiting[0] in self._backwards_for)

    def _ask(self) -> None:
        self._asking.setText(self._question.format(self._waiting[0]))
        self.setAccessibleName(self._asking.text())
        for key, (choice, score) in enumerate(zip(self._choices, self._scores, strict=True), 1):
            choice.setText(self.tr("{}\n(key {})").format(self._scale[score], key))

    def _choose(self, place: int) -> None:
        self.cast.emit(self._waiting[0], self._scores[place])
        del self._waiting[0]
        if self._waiting:
            self._ask()
            self.setFocus()
        else:
            self.setEnabled(False)
            self.closed.emit()
