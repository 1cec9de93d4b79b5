"""The window, and the ways from one screen to another."""

import math
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from inkling.game.setup import PartySetup
from inkling.ui import spacing, theme
from inkling.ui.household import Household
from inkling.ui.safekeeper import Safekeeper
from inkling.ui.screens.settings.models import ModelsScreen
from inkling.ui.screens.settings.screen import SettingsScreen
from inkling.ui.screens.solo.match import play_solo
from inkling.ui.screens.title import Actions, TitleScreen
from inkling.ui.widgets.controls import Screen
from inkling.ui.widgets.notice import Notice
from inkling_model.words.lexicon import lexicon

if TYPE_CHECKING:
    from inkling.ui.screens.robot_school.retrainer import Retrainer

WIDTH, HEIGHT = 1280, 720  # what the screens are designed for
SCALE_STEPS = 8  # restyling is slow, so the type grows in steps


class Window(QMainWindow):
    """Most screens are imported when they are first opened, so that it appears sooner."""

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.household = household
        self.page = Screen()
        self.notice = Notice(self)
        self._retrainer: Retrainer | None = None
        household.notice.connect(self.notice.tell)
        self.safekeeper = Safekeeper(
            self, household.journal, household.folder, show=self.show_screen, go_home=self.go_home
        )
        self.safekeeper.notice.connect(household.notice)
        QShortcut(QKeySequence("F11"), self, self._toggle_full_screen)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self.setWindowTitle("Inkling")
        self.setMinimumSize(WIDTH * 3 // 4, HEIGHT * 3 // 4)
        self.resize(WIDTH, HEIGHT)
        self._restyle()
        self.go_home()
        self.safekeeper.begin()
        QTimer.singleShot(50, self, self._wake)  # after the first frame is on the screen

    def show_screen(self, screen: Screen) -> None:
        self.page.leave()
        self.page = screen
        self.setCentralWidget(screen)
        screen.show()
        screen.first.setFocus()
        self.notice.raise_()
        if trouble := self.household.settings.trouble:
            self.household.settings.trouble = None
            self.notice.tell(trouble)

    def go_home(self) -> None:
        household = self.household
        household.microphone.sleep()
        household.robot.artist.stop()
        play: Actions = {
            self.tr("Play solo"): self._play_solo,
            self.tr("Party night"): self.set_up_party,
            self.tr("Guess my drawing"): self._open_artist,
        }
        if unfinished := household.journal.unfinished_party():
            match, setup = unfinished
            play[self.tr("Resume the party")] = partial(self._play_party, setup, resume=match)
        more: Actions = {
            self.tr("More games"): self._open_parlour,
            self.tr("Decks"): self._open_decks,
            self.tr("Journal"): self._open_journal,
            self.tr("Robot school"): self._open_robot_school,
            self.tr("Settings"): self._open_settings,
        }
        self.show_screen(TitleScreen(household, play=play, more=more))

    def set_up_party(self) -> None:
        from inkling.ui.screens.party.setup import SetupScreen

        household = self.household
        screen = SetupScreen(
            household.settings.current.party,
            decks=household.shelf.decks(),
            trained=household.trained_words(),
        )
        screen.ready.connect(self._start_party)
        self._visit(screen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._scale() != theme.scale:
            self._dress()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.leave()
        self.page = Screen()
        if not self.safekeeper.may_close():
            event.ignore()
            return
        if self._retrainer:
            self._retrainer.stop()
        self.household.close()

    def _wake(self) -> None:
        if self.isHidden():  # closed already
            return
        self.household.wake_robot()
        self.household.robot.find_voice()
        self.household.sounds.load()
        threading.Thread(target=lexicon, daemon=True).start()  # or the first verdict would stall

    def _visit(self, screen: Screen) -> None:
        screen.done.connect(self.go_home)
        self.show_screen(screen)

    def _play_solo(self) -> None:
        play_solo(self.household, show=self.show_screen, go_home=self.go_home)

    def _play_party(self, setup: PartySetup, *, resume: str | None = None) -> None:
        from inkling.ui.screens.party.match import play_party

        play_party(
            self.household, setup, resume=resume, show=self.show_screen, go_home=self.go_home
        )

    def _start_party(self, setup: PartySetup) -> None:
        self.household.settings.change(party=setup)
        play = partial(self._play_party, setup)
        if self.household.settings.current.microphone is None:
            self._ask_about_microphone(then=play)
        else:
            play()

    def _ask_about_microphone(self, *, then: Callable[[], None]) -> None:
        from inkling.ui.screens.settings.microphone import ask_about_microphone

        ask_about_microphone(self.household, show=self.show_screen, then=then)

    def _open_artist(self) -> None:
        from inkling.ui.screens.guess_my_drawing.menu import open_artist

        open_artist(self.household, show=self.show_screen, go_home=self.go_home)

    def _open_parlour(self) -> None:
        from inkling.ui.screens.more_games.menu import open_parlour

        open_parlour(self.household, show=self.show_screen, go_home=self.go_home)

    def _open_decks(self) -> None:
        from inkling.ui.screens.decks.screen import DecksScreen

        self._visit(DecksScreen(self.household.shelf, self.household.trained_words()))

    def _open_journal(self) -> None:
        from inkling.ui.screens.journal.screen import JournalScreen

        household = self.household
        screen = JournalScreen(household.journal, household.settings, household.robots)
        screen.robot_changed.connect(household.wake_robot)
        self._visit(screen)

    def _open_robot_school(self) -> None:
        from inkling.ui.screens.robot_school.retrainer import Retrainer
        from inkling.ui.screens.robot_school.screen import RobotSchoolScreen

        household = self.household
        if self._retrainer is None:
            self._retrainer = Retrainer(self)
            self._retrainer.robot_changed.connect(household.wake_robot)
        self._visit(
            RobotSchoolScreen(
                household.journal, household.settings, household.robots, self._retrainer
            )
        )

    def _open_settings(self) -> None:
        screen = SettingsScreen(self.household)
        screen.restyled.connect(self._restyle)
        screen.microphone_wanted.connect(
            partial(self._ask_about_microphone, then=self._open_settings)
        )
        screen.models_wanted.connect(
            lambda: self._open_in_settings(ModelsScreen(self.household.models))
        )
        screen.checkup_wanted.connect(self._open_checkup)
        self._visit(screen)

    def _open_checkup(self) -> None:
        from inkling.ui.screens.settings.checkup import CheckupScreen

        self._open_in_settings(CheckupScreen())

    def _open_in_settings(self, screen: Screen) -> None:
        screen.done.connect(self._open_settings)
        self.show_screen(screen)

    def _toggle_full_screen(self) -> None:
        self.household.settings.change(full_screen=not self.isFullScreen())
        self._restyle()
        if isinstance(self.page, SettingsScreen):
            self.page.full_screen.setChecked(self.isFullScreen())

    def _restyle(self) -> None:
        if self.isFullScreen() != self.household.settings.current.full_screen:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._dress()

    def _scale(self) -> float:
        fit = min(self.width() / WIDTH, self.height() / HEIGHT)
        return math.floor(fit * SCALE_STEPS + 0.2) / SCALE_STEPS

    def _dress(self) -> None:
        chosen = self.household.settings.current
        theme.apply(chosen.look, self._scale(), reduced_motion=chosen.reduced_motion)
        spacing.rescale(self)
        for widget in self.findChildren(QWidget):
            widget.updateGeometry()
