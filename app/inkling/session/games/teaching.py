"""Teaching a word: each drawing is saved as it is handed in, as a round of one match."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from inkling.game.round import Round
from inkling.journal.journal import Journal
from inkling.session.commands import Command, Next, Player
from inkling.session.pen import Pen
from inkling.session.session import Game, Scene
from inkling.session.views import LessonView, Place
from inkling_model.rounds.events import Ink
from inkling_model.rounds.records import Deal
from inkling_model.sketch.strokes import sketch_of
from inkling_training.retraining.doubts import is_near_empty
from inkling_training.retraining.examples import ROUNDS_FOR_A_WORD


def teach_word(journal: Journal, word: str, *, now: Callable[[], float]) -> Game:
    match, handed_in = cache(partial(journal.begin_match, "teach")), list[list[Ink]]()
    for _ in range(ROUNDS_FOR_A_WORD):
        round = Round(Deal(word=word, seconds=0, robot_guesses=False), now=now)
        round.clock.start()
        yield Lesson(round, handed_in=list(handed_in))
        round.settle()
        deal = replace(round.deal, seconds=round.clock.reading // 1000 + 1)
        round_id = journal.begin_round(match(), deal)
        for event in round.record.events:
            journal.add(round_id, event)
        handed_in.append(round.page.inks)


class Lesson(Scene):
    def __init__(self, round: Round, *, handed_in: list[list[Ink]]) -> None:
        self._round, self._pen, self._handed_in = round, Pen(round), handed_in
        self._too_little = False

    def view(self, player: Player) -> LessonView:
        return LessonView(
            word=self._round.deal.word,
            place=Place(len(self._handed_in) + 1, ROUNDS_FOR_A_WORD),
            inks=list(self._round.page.inks),
            pen=self._pen.ink,
            handed_in=self._handed_in,
            too_little=self._too_little,
        )

    def handle(self, player: Player, command: Command) -> None:
        self._pen.handle(command)
        if isinstance(command, Next):
            self._pen.lift()
            inks = self._round.page.inks
            self._too_little = not inks or is_near_empty(sketch_of(inks))
            self.done = not self._too_little
