"""“Human or robot?”, on fresh guesses or on the journal's."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from inkling.game import turing
from inkling.game.sketch_qa import RobotsGo, StoredSketch
from inkling.game.turing import Speller, Version
from inkling.journal.judging import Case, reversed_judges
from inkling.session.context import Context
from inkling.session.games.preparation import Preparation
from inkling.session.games.sketch_qa import ViewingScene
from inkling.session.games.voting import Vote
from inkling.session.session import Announcement, Game
from inkling.session.views import (
    Ballot,
    BriefingView,
    Place,
    ShowingView,
    UnmaskingView,
    VerdictsView,
)
from inkling_model.rounds.events import TuringRating
from inkling_model.rounds.records import Record
from inkling_model.rounds.sequences import sequence_of

SCALE = range(1, 6)


def take_turns(
    context: Context, players: Sequence[str], sketches: Sequence[StoredSketch] = ()
) -> Game:
    """Each player in turn guesses a sketch in secret, and the others judge."""
    preparation = Preparation.of(context, sketches, or_draw=turing.sketches_for(len(players)))
    yield preparation
    if preparation.failed:
        return
    match, judging, goes = context.new_match("sketch_qa"), _Judging(context), preparation.goes
    for number, (go, viewer) in enumerate(zip(goes, cycle(players)), start=1):
        place = Place(number, len(goes))
        scene = ViewingScene(context, go, viewer, place, match=match, game="human_or_robot")
        yield scene
        words = turing.by_stroke(scene.viewing.said, strokes=len(go.sketch.inks))
        round_id, record = context.journal.latest_round, scene.viewing.round.record
        judges = [name for name in players if name != viewer]
        yield from judging.of(round_id, record, words, go, judges=judges, place=place)
    context.journal.finish_match(match())
    yield judging.verdicts()


def judge_old_guesses(context: Context, cases: Sequence[Case]) -> Game:
    """Where the person was not told right from wrong as they went, nor is the robot."""
    goes = [
        RobotsGo(StoredSketch.of(case.entry), told=case.entry.record.deal.viewer is not None)
        for case in cases
    ]
    preparation = Preparation(context, goes)
    yield preparation
    if preparation.failed:
        return
    judging = _Judging(context)
    for number, ((entry, judges, _), go) in enumerate(zip(cases, goes, strict=True), start=1):
        words, place = sequence_of(entry).guesses, Place(number, len(cases))
        yield from judging.of(entry.id, entry.record, words, go, judges=judges, place=place)
    yield judging.verdicts()


class _Judging:
    """Nothing is revealed, not even a score, until both versions of a sketch have been judged."""

    def __init__(self, context: Context) -> None:
        self._context, self._speller = context, Speller(context.known_words())
        self._reversed = reversed_judges(context.journal)
        self._ratings: list[TuringRating] = []

    def of(
        self,
        round_id: str,
        record: Record,
        words: Sequence[str | None],
        go: RobotsGo,
        *,
        judges: list[str],
        place: Place,
    ) -> Game:
        def vote_on(version: Version, *, second: bool) -> Vote:
            def shown(judge: str) -> ShowingView:
                return ShowingView(
                    place=place,
                    second=second,
                    card=go.sketch.word,
                    inks=inks,
                    words=version.words,
                    pace=turing.pace(len(inks)),
                    ballot=Ballot(judge, backwards=self._reversed[judge]),
                )

            def cast(judge: str, score: int) -> None:
                rating = TuringRating(
                    t=record.end.t if record.end else 0,
                    judge=judge,
                    score=score,
                    by=version.by,
                    words=version.words,
                    reversed=self._reversed[judge],
                )
                self._ratings.append(rating)
                self._context.journal.add(round_id, rating)

            return Vote(judges, SCALE, shown=shown, cast=cast)

        inks, before = go.sketch.on_the_page(), len(self._ratings)
        versions = turing.versions(words, go, speller=self._speller, rng=self._context.rng)
        if versions:
            self._reversed = turing.reversals(judges, self._reversed)
            yield Announcement(BriefingView(place=place, judges=judges))
            yield vote_on(versions[0], second=False)
            yield vote_on(versions[1], second=True)
        yield Announcement(
            UnmaskingView(
                place=place,
                inks=inks,
                person=record.deal.viewer,
                versions=[(version.by == "robot", version.words) for version in versions],
                scores=_scores(self._ratings[before:]),
            )
        )

    def verdicts(self) -> Announcement:
        robots = [rating for rating in self._ratings if rating.by == "robot"]
        fooled = sum(rating.score > turing.UNSURE for rating in robots)
        scores = _scores(self._ratings).most_common()
        return Announcement(VerdictsView(scores=scores, fooled=fooled, of=len(robots)))


def _scores(ratings: Sequence[TuringRating]) -> Counter[str]:
    scores = Counter[str]()
    for rating in ratings:
        scores[rating.judge] += turing.points(rating)
    return scores
