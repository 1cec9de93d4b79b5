"""Choosing a game in which the robot draws, while it shows what it can do."""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from inkling.game.cards import artists_cards
from inkling.game.solo import Mode
from inkling.robot.artist_client import Artwork, Commission
from inkling.ui import theme
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.household import Household
from inkling.ui.levels import level_names
from inkling.ui.screens.guess_my_drawing.hand import Hand
from inkling.ui.screens.settings.microphone import ask_about_microphone
from inkling.ui.screens.solo.match import options_of, play_solo
from inkling.ui.widgets.controls import Screen, button, column, grow, label, one_of, panel, row
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.robot_corner import RobotCorner
from inkling_model.levels import Level
from inkling_model.words.grammar import with_article


def open_artist(
    household: Household, *, show: Callable[[Screen], None], go_home: Callable[[], None]
) -> None:
    def play(mode: Mode) -> None:
        level = household.settings.current.artist_level
        play_solo(household, show=show, go_home=go_home, mode=mode, level=level)

    household.microphone.wake(known=artists_cards())  # to be ready by the first card
    menu = ArtistMenu(household)
    menu.chosen.connect(play)
    reopen = partial(open_artist, household, show=show, go_home=go_home)
    menu.microphone_wanted.connect(partial(ask_about_microphone, household, show=show, then=reopen))
    menu.done.connect(go_home)
    show(menu)


class ArtistMenu(Screen):
    chosen = Signal(str)  # a Mode
    microphone_wanted = Signal()

    def __init__(self, household: Household) -> None:
        super().__init__()
        self._household = household
        self._left = False
        self._level_note = label(centred=True, wrap=True)
        self._bests = {mode: label(centred=True, wrap=True) for mode in ("guess", "turns")}
        self.canvas = Canvas(lambda: round(1000 * time.monotonic()))
        self._hand = Hand(self.canvas)
        self.first = button(self.tr("You guess"), partial(self.chosen.emit, "guess"), "primary")
        turns = button(self.tr("Take turns"), partial(self.chosen.emit, "turns"), "big")
        level = household.settings.current.artist_level
        levels = one_of(level_names(), level, self._choose, spacing=8)
        choices = column(
            panel(column(None, levels, self._level_note, None)),
            panel(column(None, self.first, self._bests["guess"], None)),
            panel(column(None, turns, self._bests["turns"], None)),
        )
        middle = row(
            grow(column(RobotCorner(household.robot), self.canvas), 3), grow(choices, 2), spacing=24
        )
        self.fill(column(label(self.tr("Guess my drawing"), "title"), grow(middle), self._bottom()))
        self.on_key("Esc", self.done.emit)
        self._describe()
        self._warm_up()

    def leave(self) -> None:
        self._left = True
        self._hand.stop()

    def _bottom(self) -> QLayout:
        if self._household.settings.current.microphone:
            how, offer = self.tr("Shout your guesses, or type them."), self.tr("Microphone…")
        else:
            how, offer = self.tr("Guesses are typed."), self.tr("Guess by voice…")
        back = button(self.tr("Back"), self.done.emit)
        return row(back, None, label(how, "quiet"), button(offer, self.microphone_wanted.emit))

    def _choose(self, level: Level) -> None:
        self._household.settings.change(artist_level=level)
        self._describe()

    def _describe(self) -> None:
        level = self._household.settings.current.artist_level
        notes = {
            Level.EASY: self.tr("Easy: pictures give themselves away early, with letter hints."),
            Level.NORMAL: self.tr("Normal: pictures become clear as they grow."),
            Level.HARD: self.tr("Hard: pictures keep their secret until the last strokes."),
        }
        self._level_note.setText(notes[level])
        games: dict[Mode, str] = {
            "guess": self.tr("The robot draws six cards, for one of you or the whole room."),
            "turns": self.tr("The robot draws, then you do. You share the score."),
        }
        for mode, about in games.items():
            best = self._household.journal.personal_best(mode, options_of(mode, level))
            record = self.tr("\nBest at this level: {} points").format(best) if best else ""
            self._bests[mode].setText(about + record)

    def _warm_up(self) -> None:
        rng, robot = Random(), self._household.robot
        word = rng.choice(artists_cards())
        robot.feel(Mood.THINKING, self.tr("Let me warm up…"))
        commission = Commission(word, Level.EASY, seed=rng.getrandbits(31))
        robot.artist.commission(commission, then=self._show_off)
        boast = self.tr("That’s {}. Ready to guess?").format(with_article(word))
        self._hand.finished.connect(partial(robot.feel, Mood.CHEERING, boast))

    def _show_off(self, work: Artwork) -> None:
        if self._left:
            return
        if work.trouble:
            self._household.robot.feel(Mood.SULKING, self.tr("I can’t draw today"))
            self._household.notice.emit(work.trouble)
        elif theme.still:
            self.canvas.show_inks(work.inks)
            self._hand.finished.emit()
        else:
            self._hand.draw(work.inks)
