"""The two rating studies: what each matching criterion accepts, and the robot's best guess."""

from collections.abc import Mapping, Sequence
from functools import partial

from inkling.game.sketch_qa import RobotsGo, StoredSketch
from inkling.journal.judging import Case
from inkling.ui.canvas.picture import Picture
from inkling.ui.screens.more_games.ballot import Ballot
from inkling.ui.screens.more_games.page import Page
from inkling.ui.screens.more_games.preparation import Preparation
from inkling.ui.screens.more_games.results import Line, Results
from inkling.ui.screens.more_games.table import Game, Table
from inkling.ui.screens.more_games.words import tr
from inkling_model.rounds.events import GuessRating, MatchRating


def match_study(table: Table, cases: Sequence[Case]) -> Game:
    """Judges are not told which criterion accepted the guess, or who made it."""
    scale = {
        -2: tr("−2  Surely not"),
        -1: tr("−1  Rather not"),
        0: tr("0  Can’t say"),
        1: tr("+1  Rather yes"),
        2: tr("+2  Surely yes"),
    }
    headline, question = tr("The card: {card}.  The guess: {guess}."), tr("{}, should that count?")
    return _study(table, cases, MatchRating, scale, headline=headline, question=question)


def best_guess_study(table: Table, cases: Sequence[Case]) -> Game:
    """Judges are not told the card."""
    goes = [RobotsGo(StoredSketch.of(case.entry), told=False) for case in cases]
    yield Preparation(table.household, goes)
    cases = [case._replace(word=go.best) for case, go in zip(cases, goes, strict=True) if go.best]
    scale = {1: tr("Not at all"), 2: tr("A little"), 3: tr("Fairly well"), 4: tr("Perfectly")}
    headline, question = tr("The robot’s best guess: {guess}"), tr("{}, how well does that fit?")
    yield from _study(table, cases, GuessRating, scale, headline=headline, question=question)


def _study(
    table: Table,
    cases: Sequence[Case],
    kind: type[MatchRating | GuessRating],
    scale: Mapping[int, str],
    *,
    headline: str,
    question: str,
) -> Game:
    def rate(case: Case, judge: str, score: int) -> None:
        end = case.entry.record.end
        rating = kind(t=end.t if end else 0, judge=judge, score=score, word=case.word)
        table.household.journal.add(case.entry.id, rating)

    for number, case in enumerate(cases, start=1):
        record = case.entry.record
        place = tr("Rating study · {} of {}").format(number, len(cases))
        page = Page(place, headline.format(card=record.deal.word, guess=case.word))
        page.first = ballot = Ballot(question, scale, judges=case.judges)
        ballot.cast.connect(partial(rate, case))
        ballot.closed.connect(page.done)
        page.arrange(Picture(record.inks), ballot)
        yield page
    stored = tr("Ratings stored: {}").format(sum(len(case.judges) for case in cases))
    thanks = Line(stored, tr("The report shows them, with any from before."))
    yield Results(tr("Rating study"), tr("Thank you!"), [thanks], onward=tr("More games"))
