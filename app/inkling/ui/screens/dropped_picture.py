"""A picture from a file, and the robot's guesses at it."""

from inkling.session.commands import GotIt, Next
from inkling.session.views import PictureView
from inkling.ui.canvas.picture import Picture
from inkling.ui.session_client import SceneScreen, SessionClient
from inkling.ui.widgets.controls import boxed, button, column, label, row
from inkling.ui.widgets.face import Mood
from inkling.ui.widgets.robot_corner import RobotCorner


class DroppedPictureScreen(SceneScreen):
    def __init__(self, client: SessionClient, view: PictureView) -> None:
        super().__init__(client)
        self._view, self._robot = view, client.household.robot
        self._tried = label(role="quiet", wrap=True)
        self._yes = button(self.tr("That’s it!"), self.sending(GotIt()), "primary")
        self._no = button(self.tr("No, guess again"), self.sending(Next()), "big")
        self._home = button(self.tr("Home"), self.done.emit)
        corner = RobotCorner(self._robot)
        side = boxed(column(corner, self._tried, None, self._yes, self._no, self._home))
        side.setProperty("role", "side")
        title = label(self.tr("What’s in your picture?"), "title")
        self.fill(column(title, row(Picture(view.inks), side, spacing=18)))
        self.on_key("Esc", self.done.emit)
        self._show(view)

    def show_view(self, view: PictureView) -> None:
        if view != self._view:
            self._view = view
            self._show(view)

    def _show(self, view: PictureView) -> None:
        earlier = ", ".join(view.guesses[:-1])
        self._tried.setText(earlier and self.tr("Not: {}").format(earlier))
        for answer in (self._yes, self._no):
            answer.setEnabled(view.asking)
        if view.asking or view.over:
            (self._yes if view.asking else self._home).setFocus()
        else:
            self._robot.feel(Mood.THINKING, self.tr("Let me see…"))
            self.setFocus()
