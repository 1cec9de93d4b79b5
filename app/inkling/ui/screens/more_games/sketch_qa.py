"""A match of Sketch-QA: everyone has a go at each sketch, and then they compare."""

from collections import Counter

from inkling.game import sketch_qa
from inkling.game.sketch_qa import Said
from inkling.ui.screens.more_games.preparation import Preparation
from inkling.ui.screens.more_games.results import Line, Results
from inkling.ui.screens.more_games.table import Game, Table
from inkling.ui.screens.more_games.viewing import ViewingScreen
from inkling.ui.screens.more_games.words import in_a_line, onward, sketch_place, tr, winners
from inkling.ui.widgets.face import Mood


def sketch_qa_game(table: Table, preparation: Preparation) -> Game:
    yield preparation
    match, goes, robot = table.new_match(), preparation.goes, tr("The robot")
    robot_plays = all(go.over for go in goes)
    scores = Counter[str]()
    for number, go in enumerate(goes, start=1):
        place, lines = sketch_place(tr("Sketch-QA"), number, len(goes)), []
        for viewer in table.players:
            screen = ViewingScreen(table, go, viewer=viewer, place=place, match=match)
            yield screen
            points = sketch_qa.viewers_points(screen.viewing.round.record)
            scores[viewer] += points
            lines.append(_line(viewer, screen.viewing.said, points))
        if robot_plays:
            scores[robot] += go.points
            lines.append(_line(robot, go.said, go.points)._replace(robot=True))
        if number == len(goes):
            table.household.journal.finish_match(match())
        headline = tr("It was: {}").format(go.sketch.word)
        yield Results(place, headline, lines, inks=go.sketch.inks, onward=onward(number, len(goes)))
    standings = [
        Line(name, score=tr("{} points").format(score), robot=name == robot)
        for name, score in scores.most_common()
    ]
    mood = Mood.SULKING if robot_plays and not standings[0].robot else Mood.CHEERING
    yield Results(tr("Sketch-QA"), winners(scores), standings, onward=tr("More games"), mood=mood)


def _line(name: str, said: list[Said], points: int) -> Line:
    steps = ((each.stroke, each.word) for each in said)
    return Line(name, in_a_line(steps), f"+{points}" if points else tr("missed"))
