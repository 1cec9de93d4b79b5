"""The wait while the robot draws the sketches, and has its go at each."""

from PySide6.QtWidgets import QProgressBar

from inkling.session.views import PreparingView
from inkling.ui.screens.more_games.page import Page
from inkling.ui.session_client import SessionClient
from inkling.ui.widgets.controls import column, row
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.robot_corner import HOSTING, RobotCorner


class PreparingScreen(Page):
    def __init__(self, client: SessionClient, view: PreparingView) -> None:
        super().__init__(client, "", self.tr("Getting the pictures ready…"))
        self._bar = QProgressBar(maximum=view.of)
        self._bar.setAccessibleName(self.headline.text())
        corner = RobotCorner(client.household.robot, size=HOSTING)
        self.arrange(row(None, column(None, corner, self._bar, None, spacing=24), None))
        client.household.robot.feel(Mood.THINKING, self.tr("No peeking!"))

    def show_view(self, view: PreparingView) -> None:
        self._bar.setValue(view.done)
