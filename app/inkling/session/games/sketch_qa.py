"""Sketch-QA: everyone has a go at each sketch, and then they compare."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from inkling.game import sketch_qa
from inkling.game.sketch_qa import RobotsGo, StoredSketch, Viewing
from inkling.session import commands as do
from inkling.session.commands import Command, Player, Seat
from inkling.session.context import Context
from inkling.session.games.preparation import Preparation
from inkling.session.session import Announcement, Game, Scene
from inkling.session.views import ComparisonView, Go, Phase, Place, StandingsView, ViewingView
from inkling_model.rounds.events import Guess
from inkling_model.words.referee import Verdict, same_guess
from inkling_model.words.typed import typed_guesses


def play_sketch_qa(
    context: Context, players: Sequence[str], sketches: Sequence[StoredSketch] = ()
) -> Game:
    """With stored sketches, people can play even if the robot cannot."""
    preparation = Preparation.of(context, sketches, or_draw=sketch_qa.SKETCHES)
    yield preparation
    if preparation.failed and not sketches:
        return
    match, scores = context.new_match("sketch_qa"), Counter[str | None]()
    for number, go in enumerate(preparation.goes, start=1):
        place, goes = Place(number, len(preparation.goes)), []
        for name in players:
            scene = ViewingScene(context, go, name, place, match=match, alone=len(players) == 1)
            yield scene
            points = sketch_qa.viewers_points(scene.viewing.round.record)
            goes.append(Go(name, scene.viewing.said, points))
        if not preparation.failed:
            goes.append(Go(None, go.said, go.points))
        scores.update({each.name: each.points for each in goes})
        if place.last:
            context.journal.finish_match(match())
        sketch = go.sketch
        yield Announcement(
            ComparisonView(place=place, card=sketch.word, inks=sketch.inks, goes=goes)
        )
    yield Announcement(StandingsView(scores=scores.most_common()))


class ViewingScene(Scene):
    """One person's go. The robot's guesses stay hidden, since they would be hints."""

    def __init__(
        self,
        context: Context,
        go: RobotsGo,
        viewer: str,
        place: Place,
        *,
        match: Callable[[], str],
        alone: bool = False,
        game: Literal["sketch_qa", "human_or_robot"] = "sketch_qa",
    ) -> None:
        round = context.new_round(go.sketch.deal(viewer, robot_guesses=go.over), match=match)
        self.viewing = Viewing(round, go.sketch, go.said if go.over else ())
        self._listener, self._viewer, self._place = context.listener, viewer, place
        self._alone, self._game, self._inks = alone, game, go.sketch.on_the_page()
        self._known = [*context.known_words(), go.sketch.word]
        self._remark: tuple[Literal["wrong", "close", "tried"], str] | None = None
        context.listener.wake(known=self._known)

    @property
    def phase(self) -> Phase:
        playing = Phase.RUNNING if self.viewing.shown else Phase.READY
        return Phase.OVER if self.viewing.over else playing

    def seat_of(self, player: str) -> Seat:
        return Seat.GUESSER if player == self._viewer else Seat.ONLOOKER

    def view(self, player: Player) -> ViewingView:
        """The others look away from the shared screen, and their own views show nothing."""
        viewing, strokes = self.viewing, len(self._inks)
        theirs = player is None or player == self._viewer
        if viewing.over:
            shown, points = strokes, sketch_qa.viewers_points(viewing.round.record)
        else:
            shown, points = viewing.shown, sketch_qa.points(viewing.shown, of=strokes)
        return ViewingView(
            game=self._game,
            place=self._place,
            viewer=self._viewer,
            alone=self._alone,
            phase=self.phase,
            inks=self._inks[:shown] if theirs else [],
            strokes=strokes,
            tries_left=viewing.tries_left(viewing.shown),
            points=points if theirs else 0,
            said=viewing.said if theirs else [],
            remark=self._remark if theirs else None,
            card=viewing.sketch.word if theirs and viewing.over else None,
        )

    def handle(self, player: Player, command: Command) -> None:
        viewing, before = self.viewing, self.phase
        match before, command:
            case Phase.READY, do.Next():
                viewing.begin()
            case Phase.OVER, do.Next():
                self.done = True
            case Phase.RUNNING, do.NextStroke() | do.GiveUp():
                if viewing.finished_picture == isinstance(command, do.GiveUp):
                    self._remark = None
                    viewing.move_on()
            case Phase.RUNNING, do.Typed(text):  # a list counts as its first word
                for word in typed_guesses(text, known=self._known)[:1]:
                    self._remark_on(word, viewing.guess(word, via="typed"))
            case Phase.RUNNING, do.Spoken(word, began, engine, confidence):
                guess = viewing.guess(
                    word, via="voice", began=began, engine=engine, confidence=confidence
                )
                self._remark_on(word, guess)
        if self.phase != before:
            self._listener.follow_clock(self.phase == Phase.RUNNING)

    def close(self) -> None:
        self.viewing.round.clock.stop()
        self._listener.follow_clock(False)

    def _remark_on(self, word: str, guess: Guess | None) -> None:
        if self.viewing.over:
            self._remark = None
        elif guess:
            self._remark = ("close" if guess.verdict == Verdict.CLOSE else "wrong", word)
        elif any(same_guess(word, said.word) for said in self.viewing.said):
            self._remark = ("tried", word)
