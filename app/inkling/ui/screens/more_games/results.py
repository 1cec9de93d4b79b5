"""Who said what to a sketch, and at the end of a game, who won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLabel, QWidget

from inkling.session import views
from inkling.session.commands import Next
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.more_games.page import Page, guesser_name, sketch_place
from inkling.ui.screens.more_games.trail import Step, steps_of
from inkling.ui.session_client import SessionClient
from inkling.ui.widgets.controls import button, column, grow, label, panel, row, scrolling
from inkling.ui.widgets.face import Face, Mood
from inkling.ui.wording import tr
from inkling_model.rounds.events import Ink


class Line(NamedTuple):
    name: str
    detail: str = ""
    score: str = ""
    robot: bool = False


class Results(Page):
    """With no `inks`, the robot's face takes the picture's place."""

    def __init__(
        self,
        client: SessionClient,
        place: str,
        headline: str,
        lines: Sequence[Line],
        *,
        onward: str = "",
        inks: Sequence[Ink] = (),
        mood: Mood = Mood.CHEERING,
    ) -> None:
        super().__init__(client, place, headline)
        self.first = button(onward or tr("More games"), self.sending(Next()), "primary")
        beside = Picture(inks) if inks else row(None, Face(260, mood), None)
        body = row(
            grow(beside, 2),
            grow(scrolling(column(None, *map(_card, lines), None, spacing=6)), 3),
            spacing=18,
        )
        self.arrange(body, row(None, self.first))


def comparison(client: SessionClient, view: views.ComparisonView) -> Results:
    lines = [
        Line(
            _name(name),
            _in_a_line((each.stroke, each.word) for each in said),
            f"+{points}" if points else tr("missed"),
            robot=name is None,
        )
        for name, said, points in view.goes
    ]
    place, headline = sketch_place(tr("Sketch-QA"), view.place), tr("It was: {}").format(view.card)
    return Results(client, place, headline, lines, inks=view.inks, onward=_onward(view.place))


def standings(client: SessionClient, view: views.StandingsView) -> Results:
    lines = [
        Line(_name(name), score=tr("{} points").format(score), robot=name is None)
        for name, score in view.scores
    ]
    mood = Mood.SULKING if any(line.robot for line in lines[1:]) else Mood.CHEERING
    return Results(client, tr("Sketch-QA"), _winners(view.scores), lines, mood=mood)


def briefing(client: SessionClient, view: views.BriefingView) -> Results:
    how = tr(
        "You will see one sketch twice, with a person’s guesses and with the robot’s. Being sure"
        " wins or loses 2 points, and “probably” 1. Mind the buttons: they swap ends for some."
    )
    call = Line(tr("Judging: {}").format(", ".join(view.judges)), how)
    place = sketch_place(tr("Human or robot?"), view.place)
    return Results(client, place, tr("Judges, look now!"), [call], onward=tr("Show guesser A"))


def unmasking(client: SessionClient, view: views.UnmaskingView) -> Results:
    headline, lines = tr("Nothing to judge"), []
    for second, (robot, words) in zip((False, True), view.versions, strict=False):
        guesser = guesser_name(second=second)
        who = tr("the robot") if robot else view.person or tr("a person")
        was = tr("{} was {}").format(guesser, who)
        lines.append(Line(was, _in_a_line(steps_of(words)), robot=robot))
        if robot:
            headline = tr("{} was the robot!").format(guesser)
    lines += [Line(name, score=f"{n:+}") for name, n in view.scores.items()]
    lines = lines or [Line(tr("One of the two guessers never named a thing."))]
    place = sketch_place(tr("Human or robot?"), view.place)
    return Results(client, place, headline, lines, inks=view.inks, onward=_onward(view.place))


def verdicts(client: SessionClient, view: views.VerdictsView) -> Results:
    passed = tr("Taken for a person in {} of {} verdicts").format(view.fooled, view.of)
    lines = [Line(name, score=f"{n:+}") for name, n in view.scores]
    lines.append(Line(tr("The robot"), passed, robot=True))
    headline = _winners(view.scores) if view.scores else tr("Nothing was judged")
    mood = Mood.CHEERING if view.fooled else Mood.SULKING
    return Results(client, tr("Human or robot?"), headline, lines, mood=mood)


def thanks(client: SessionClient, view: views.ThanksView) -> Results:
    stored = tr("Ratings stored: {}").format(view.ratings)
    line = Line(stored, tr("The report shows them, with any from before."))
    return Results(client, tr("Rating study"), tr("Thank you!"), [line])


def _name(name: str | None) -> str:
    return tr("The robot") if name is None else name


def _onward(place: views.Place) -> str:
    return tr("See who won") if place.last else tr("Next sketch")


def _in_a_line(steps: Iterable[Step]) -> str:
    return ",  ".join(f"{word} ({stroke})" for stroke, word in steps) or tr("No guesses")


def _winners(scores: Sequence[tuple[str | None, int]]) -> str:
    best = [_name(name) for name, score in scores if score == scores[0][1]]
    return (tr("{} wins!") if len(best) == 1 else tr("A tie: {}")).format(", ".join(best))


def _card(line: Line) -> QWidget:
    words = column(_wrapping(line.name, "heading"), spacing=0)
    if line.detail:
        words.addWidget(_wrapping(line.detail, ""))
    parts = row(grow(words), label(line.score, "heading"))
    if line.robot:
        parts.insertWidget(0, Face(48))
    return panel(parts, margin=12)


def _wrapping(text: str, role: str) -> QLabel:
    made = label(text, role, wrap=True)
    made.setMinimumWidth(1)  # a very long word is cut off, and does not push the score away
    return made
