"""The two rating studies: what each matching criterion accepts, and the robot's best guess."""

from collections.abc import Sequence

from inkling.game.sketch_qa import RobotsGo, StoredSketch
from inkling.journal.judging import Case
from inkling.session.context import Context
from inkling.session.games.preparation import Preparation
from inkling.session.games.voting import Vote
from inkling.session.session import Announcement, Game
from inkling.session.views import Ballot, Place, StudyView, ThanksView
from inkling_model.rounds.events import GuessRating, MatchRating

SCALES = {MatchRating: range(-2, 3), GuessRating: range(1, 5)}


def match_study(context: Context, cases: Sequence[Case]) -> Game:
    """Judges are not told which criterion accepted the guess, or who made it."""
    return _study(context, cases, MatchRating)


def best_guess_study(context: Context, cases: Sequence[Case]) -> Game:
    """Judges are not told the card."""
    goes = [RobotsGo(StoredSketch.of(case.entry), told=False) for case in cases]
    preparation = Preparation(context, goes)
    yield preparation
    if not preparation.failed:
        best = [
            case._replace(word=go.best) for case, go in zip(cases, goes, strict=True) if go.best
        ]
        yield from _study(context, best, GuessRating)


def _study(context: Context, cases: Sequence[Case], kind: type[MatchRating | GuessRating]) -> Game:
    def vote_on(case: Case, place: Place) -> Vote:
        record, inks = case.entry.record, case.entry.record.inks
        card = record.deal.word if kind is MatchRating else None

        def shown(judge: str) -> StudyView:
            ballot = Ballot(judge, backwards=False)
            return StudyView(place=place, inks=inks, guess=case.word, card=card, ballot=ballot)

        def cast(judge: str, score: int) -> None:
            t = record.end.t if record.end else 0
            context.journal.add(case.entry.id, kind(t=t, judge=judge, score=score, word=case.word))

        return Vote(case.judges, SCALES[kind], shown=shown, cast=cast)

    for number, case in enumerate(cases, start=1):
        yield vote_on(case, Place(number, len(cases)))
    yield Announcement(ThanksView(ratings=sum(len(case.judges) for case in cases)))
