"""The first page of More games: who is playing, with which pictures, and at what."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from inkling.game.sketch_qa import MOST_VIEWERS
from inkling.journal.library import Source
from inkling.ui.widgets.controls import Picker, button, column, grow, label, panel, row
from inkling.ui.widgets.face import Face, Mood
from inkling.ui.widgets.name_box import name_box, name_in
from inkling_model.errors import InklingError

ARTIST = "artist"
Pictures = str | int | None
"""The `ARTIST`, an import by its id, or None for the rounds that were played here."""


class Lobby(QWidget):
    back = Signal()
    wants_sketch_qa = Signal()
    wants_turns = Signal()
    wants_old_guesses = Signal()
    wants_match_study = Signal()
    wants_best_guess_study = Signal()
    wants_report = Signal()
    wants_import = Signal()
    wants_microphone = Signal()

    def __init__(self, players: Sequence[str], *, microphone: bool) -> None:
        super().__init__()
        self.names: list[QLineEdit] = []
        self._list = column(spacing=5)
        self._add = button(self.tr("Add a player"), self._add_newcomer, "small")
        self._remove = button(self.tr("Remove the last"), self._remove_last, "small")
        self.picker = Picker[Pictures](self.tr("Pictures"), {}, None)
        self.first = button(self.tr("Play Sketch-QA"), self.wants_sketch_qa.emit, "primary")
        for name in players[:MOST_VIEWERS] or [""]:
            self._add_player(name)
        middle = row(grow(self._choices()), grow(self._games(), 2), spacing=18)
        voice = self.tr("Microphone…") if microphone else self.tr("Guess by voice…")
        heading = row(
            button(self.tr("Back"), self.back.emit),
            label(self.tr("More games"), "title"),
            None,
            button(voice, self.wants_microphone.emit),
            button(self.tr("How we guess: the report"), self.wants_report.emit),
            spacing=16,
        )
        self.setLayout(column(heading, grow(middle)))

    @property
    def players(self) -> list[str]:
        return list(map(name_in, self.names))

    def check_names(self) -> None:
        """Scores and ratings go by name."""
        names = [self.tr("The robot").casefold()]
        for name in self.players:
            if name.casefold() in names:
                raise InklingError(self.tr("“{}” is taken. Choose another name.").format(name))
            names.append(name.casefold())

    def offer_pictures(self, sources: Sequence[Source], *, chosen: Pictures) -> None:
        options: dict[Pictures, str] = {
            ARTIST: self.tr("The robot draws them"),
            None: self.tr("From our journal"),
        }
        self.picker.set_options(options | {source.id: source.name for source in sources}, chosen)
        self.setTabOrder(self._remove, self.picker)

    def _choices(self) -> QLayout:
        who = label(self.tr("Who is playing?"), "heading")
        file = button(self.tr("Import a file…"), self.wants_import.emit, "small")
        pictures = row(label(self.tr("Pictures"), "heading"), None, file)
        return column(
            grow(panel(column(who, self._list, row(self._add, self._remove), None, spacing=8))),
            panel(column(pictures, self.picker, spacing=8)),
        )

    def _games(self) -> QLayout:
        def game(name: str, about: str, mood: Mood, *ways: QWidget) -> QWidget:
            words = label(name, "heading"), label(about, wrap=True)
            parts = row(grow(column(*words, None, row(*ways, None), spacing=6)), Face(140, mood))
            return panel(parts)

        return column(
            grow(
                game(
                    self.tr("Sketch-QA"),
                    self.tr(
                        "A sketch appears one stroke at a time. Guess, or ask for the next stroke."
                        " Who needs the fewest: one of you, or the robot?"
                    ),
                    Mood.THINKING,
                    self.first,
                )
            ),
            grow(
                game(
                    self.tr("Human or robot?"),
                    self.tr(
                        "One of you guesses a sketch in secret, and so does the robot."
                        " The others see both sets of guesses. Can they tell whose is whose?"
                    ),
                    Mood.CHEERING,
                    button(self.tr("Take turns"), self.wants_turns.emit, "big"),
                    button(self.tr("Judge old guesses"), self.wants_old_guesses.emit, "big"),
                )
            ),
            row(
                label(self.tr("Rating studies, for the report:"), "quiet"),
                button(self.tr("Should it count?"), self.wants_match_study.emit, "small"),
                button(self.tr("Rate the best guess"), self.wants_best_guess_study.emit, "small"),
                None,
            ),
        )

    def _add_newcomer(self) -> None:
        self._add_player("")
        self.setTabOrder(self.names[-2], self.names[-1])
        self.names[-1].setFocus()

    def _add_player(self, name: str) -> None:
        unnamed = self.tr("Guest {}").format(len(self.names) + 1)
        self.names.append(name_box(name or unnamed, unnamed=unnamed))
        self._list.addWidget(self.names[-1])
        self._count()

    def _remove_last(self) -> None:
        self.names.pop().deleteLater()
        self._count()

    def _count(self) -> None:
        self._add.setEnabled(len(self.names) < MOST_VIEWERS)
        self._remove.setEnabled(len(self.names) > 1)
