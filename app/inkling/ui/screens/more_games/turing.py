"""A match of “Human or robot?”, on fresh guesses or on the journal's."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random

from inkling.game import turing
from inkling.game.sketch_qa import RobotsGo, StoredSketch
from inkling.game.turing import Speller, Version
from inkling.journal.judging import Case, reversed_judges
from inkling.ui.screens.more_games.preparation import Preparation
from inkling.ui.screens.more_games.results import Line, Results
from inkling.ui.screens.more_games.showing import ShowingScreen
from inkling.ui.screens.more_games.table import Game, Table
from inkling.ui.screens.more_games.trail import steps_of
from inkling.ui.screens.more_games.viewing import ViewingScreen
from inkling.ui.screens.more_games.words import in_a_line, onward, sketch_place, tr, winners
from inkling.ui.widgets.face import Mood
from inkling_model.rounds.events import TuringRating
from inkling_model.rounds.records import Record
from inkling_model.rounds.sequences import sequence_of


def taking_turns(table: Table, preparation: Preparation, speller: Speller) -> Game:
    """Each player in turn guesses a sketch in secret, and the others judge."""
    yield preparation
    journal, match = table.household.journal, table.new_match()
    court = _Court(table, speller, sketches=len(preparation.goes))
    for go, viewer in zip(preparation.goes, cycle(table.players)):
        screen = ViewingScreen(table, go, viewer=viewer, place=court.next_sketch(), match=match)
        yield screen
        words = turing.by_stroke(screen.viewing.said, strokes=len(go.sketch.inks))
        judges = [name for name in table.players if name != viewer]
        yield from court.hear(journal.latest_round, screen.viewing.round.record, words, go, judges)
    journal.finish_match(match())
    yield court.standings()


def from_the_journal(table: Table, cases: Sequence[Case], speller: Speller) -> Game:
    """Where the person was not told right from wrong as they went, nor is the robot."""
    goes = [
        RobotsGo(StoredSketch.of(case.entry), told=case.entry.record.deal.viewer is not None)
        for case in cases
    ]
    yield Preparation(table.household, goes)
    court = _Court(table, speller, sketches=len(cases))
    for (entry, judges, _), go in zip(cases, goes, strict=True):
        court.next_sketch()
        yield from court.hear(entry.id, entry.record, sequence_of(entry).guesses, go, judges)
    yield court.standings()


class _Court:
    """Nothing is revealed, not even a score, until both versions of a sketch have been judged."""

    def __init__(self, table: Table, speller: Speller, *, sketches: int) -> None:
        self._journal, self._speller = table.household.journal, speller
        self._number, self._sketches = 0, sketches
        self._reversed = reversed_judges(self._journal)
        self._ratings: list[TuringRating] = []
        self._guessers = (tr("Guesser A"), tr("Guesser B"))

    @property
    def _place(self) -> str:
        return sketch_place(tr("Human or robot?"), self._number, self._sketches)

    def next_sketch(self) -> str:
        self._number += 1
        return self._place

    def hear(
        self,
        round_id: str,
        record: Record,
        words: Sequence[str | None],
        go: RobotsGo,
        judges: Sequence[str],
    ) -> Game:
        results = partial(Results, self._place, onward=onward(self._number, self._sketches))
        versions = turing.versions(words, go, speller=self._speller, rng=Random())
        if not versions:
            why = Line(tr("One of the two guessers never named a thing."))
            yield results(tr("Nothing to judge"), [why], inks=go.sketch.inks)
            return
        self._reversed = turing.reversals(judges, self._reversed)
        call = Line(tr("Judging: {}").format(", ".join(judges)), _briefing())
        yield Results(self._place, tr("Judges, look now!"), [call], onward=tr("Show guesser A"))
        before = len(self._ratings)
        for guesser, version in zip(self._guessers, versions, strict=True):
            screen = ShowingScreen(
                go.sketch,
                version.words,
                place=self._place,
                guesser=guesser,
                judges=judges,
                backwards_for=[name for name in judges if self._reversed[name]],
            )
            screen.ballot.cast.connect(partial(self._rate, round_id, record, version))
            yield screen
        robots = self._guessers[versions[1].by == "robot"]
        lines = self._unmasked(versions, record.deal.viewer or tr("a person"))
        lines += [Line(name, score=f"{n:+}") for name, n in _scores(self._ratings[before:]).items()]
        yield results(tr("{} was the robot!").format(robots), lines, inks=go.sketch.inks)

    def standings(self) -> Results:
        scores, robots = _scores(self._ratings), [r for r in self._ratings if r.by == "robot"]
        fooled = sum(rating.score > turing.UNSURE for rating in robots)
        passed = tr("Taken for a person in {} of {} verdicts").format(fooled, len(robots))
        lines = [Line(name, score=f"{n:+}") for name, n in scores.most_common()]
        return Results(
            tr("Human or robot?"),
            winners(scores) if scores else tr("Nothing was judged"),
            [*lines, Line(tr("The robot"), passed, robot=True)],
            onward=tr("More games"),
            mood=Mood.CHEERING if fooled else Mood.SULKING,
        )

    def _rate(
        self, round_id: str, record: Record, version: Version, judge: str, score: int
    ) -> None:
        rating = TuringRating(
            t=record.end.t if record.end else 0,
            judge=judge,
            score=score,
            by=version.by,
            words=version.words,
            reversed=self._reversed[judge],
        )
        self._ratings.append(rating)
        self._journal.add(round_id, rating)

    def _unmasked(self, versions: Sequence[Version], person: str) -> list[Line]:
        return [
            Line(
                tr("{} was {}").format(guesser, tr("the robot") if by == "robot" else person),
                in_a_line(steps_of(words)),
                robot=by == "robot",
            )
            for guesser, (by, words) in zip(self._guessers, versions, strict=True)
        ]


def _scores(ratings: Sequence[TuringRating]) -> Counter[str]:
    scores = Counter[str]()
    for rating in ratings:
        scores[rating.judge] += turing.points(rating)
    return scores


def _briefing() -> str:
    return tr(
        "You will see one sketch twice, with a person’s guesses and with the robot’s. Being sure"
        " wins or loses 2 points, and “probably” 1. Mind the buttons: they swap ends for some."
    )
