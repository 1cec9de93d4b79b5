"""The question that a judge is asked, and a button for each answer on the scale."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from inkling.session.commands import Command, Rate
from inkling.session.views import Ballot
from inkling.ui.widgets.controls import button, column, grow, label, row


class BallotBox(QWidget):
    """`question` has a place for the judge's name. No answer is left on show for the next one."""

    def __init__(
        self, send: Callable[[Command], None], question: str, scale: Mapping[int, str]
    ) -> None:
        super().__init__()
        self._send, self._question, self._scale = send, question, scale
        self._ballot: Ballot | None = None
        self._scores: list[int] = []
        self._asking = label(role="heading", centred=True, wrap=True)
        self._choices = [button("", partial(self._choose, place)) for place in range(len(scale))]
        for place in range(len(scale)):
            key = QShortcut(QKeySequence(str(place + 1)), self, partial(self._choose, place))
            key.setAutoRepeat(False)
        self.setLayout(column(self._asking, row(*map(grow, self._choices)), spacing=8))
        # The keyboard rests on no answer, so that none is suggested or given by a stray Enter.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def ask(self, ballot: Ballot) -> None:
        if ballot == self._ballot:
            return
        self._ballot, self._scores = ballot, sorted(self._scale, reverse=ballot.backwards)
        self._asking.setText(self._question.format(ballot.judge))
        self.setAccessibleName(self._asking.text())
        for key, (choice, score) in enumerate(zip(self._choices, self._scores, strict=True), 1):
            choice.setText(self.tr("{}\n(key {})").format(self._scale[score], key))
        self.setFocus()

    def _choose(self, place: int) -> None:
        self._send(Rate(self._scores[place]))
