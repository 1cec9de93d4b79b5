"""One question of a rating study."""

from inkling.session.views import StudyView
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.more_games.ballot import BallotBox
from inkling.ui.screens.more_games.page import Page
from inkling.ui.session_client import SessionClient
from inkling.ui.wording import tr


class StudyScreen(Page):
    def __init__(self, client: SessionClient, view: StudyView) -> None:
        if view.card is None:
            headline = tr("The robot’s best guess: {}").format(view.guess)
            question = tr("{}, how well does that fit?")
            scale = {
                1: tr("Not at all"),
                2: tr("A little"),
                3: tr("Fairly well"),
                4: tr("Perfectly"),
            }
        else:
            headline = tr("The card: {}.  The guess: {}.").format(view.card, view.guess)
            question = tr("{}, should that count?")
            scale = {
                -2: tr("−2  Surely not"),
                -1: tr("−1  Rather not"),
                0: tr("0  Can’t say"),
                1: tr("+1  Rather yes"),
                2: tr("+2  Surely yes"),
            }
        super().__init__(client, tr("Rating study · {} of {}").format(*view.place), headline)
        self.first = self.ballot = BallotBox(client.send, question, scale)
        self.arrange(Picture(view.inks), self.ballot)
        self.show_view(view)

    def show_view(self, view: StudyView) -> None:
        self.ballot.ask(view.ballot)
