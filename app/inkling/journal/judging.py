"""What judges are asked about past rounds, and what they have answered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from more_itertools import interleave_longest, unique_everseen

from inkling.journal.exchange import Progress
from inkling.journal.journal import Journal
from inkling.journal.sketches import acquaintance, is_showable, picture_id, shuffled
from inkling_model.rounds.events import GuessRating, MatchRating
from inkling_model.rounds.records import Entry
from inkling_model.words.criteria import Criterion, strictest
from inkling_model.words.profanity import is_profane

QUESTIONS = 12  # in one sitting of a rating study
MOST_SEARCHED = 1000  # rounds, for guesses that a criterion accepts

_HAS = "EXISTS (SELECT 1 FROM events WHERE round = rounds.id AND kind = '{}')"


class Case(NamedTuple):
    """A round to be judged, and those of the players who may judge it."""

    entry: Entry
    judges: list[str]
    word: str = ""  # the guess in question, if it is about one


def reversed_judges(journal: Journal) -> dict[str, bool]:
    """For everyone who has judged “Human or robot?”, whether their scale ran backwards."""
    with journal.database.transaction() as sql:
        ways = sql.execute(
            "SELECT json_extract(event, '$.judge'), json_extract(event, '$.reversed')"
            " FROM events WHERE kind = 'TuringRating' ORDER BY id"
        )
        return {name: bool(way) for name, way in ways}


def turing_cases(
    journal: Journal, players: Sequence[str], *, count: int, rng: Random, progress: Progress
) -> list[Case]:
    """Sketches that a person guessed stroke by stroke, for judges who have not met them.

    A party's rounds will not do: the drawer stops at the right guess, which gives it away.
    """
    met = acquaintance(journal, players, progress=progress)
    by_stroke = "(json_extract(deal, '$.viewer') NOT NULL OR mode = 'unknown')"
    guessed = (
        entry
        for entry in shuffled(journal, f"{by_stroke} AND {_HAS.format('Guess')}", rng, progress)
        if is_showable(entry) and any(guess.by == "human" for guess in entry.record.guesses)
    )
    cases = (
        Case(entry, [name for name in players if name not in met[picture_id(entry)]])
        for entry in unique_everseen(guessed, key=picture_id)
    )
    return list(islice((case for case in cases if case.judges), count))


def match_cases(
    journal: Journal, players: Sequence[str], *, rng: Random, progress: Progress
) -> list[Case]:
    """Guesses that a criterion accepts for their card, shared evenly among the criteria."""
    rated = defaultdict(set)
    for entry in shuffled(journal, _HAS.format("MatchRating"), rng, progress):
        for rating in entry.record.ratings:
            if isinstance(rating, MatchRating):
                rated[_pair(Case(entry, [], rating.word))].add(rating.judge)
    by_criterion: dict[Criterion, list[Case]] = defaultdict(list)
    for case in unique_everseen(_guesses(journal, rng, progress), key=_pair):
        judges = [name for name in players if name not in rated[_pair(case)]]
        if judges and (criterion := strictest(*_pair(case))):
            by_criterion[criterion].append(case._replace(judges=judges))
    cases = list(islice(interleave_longest(*by_criterion.values()), QUESTIONS))
    return rng.sample(cases, len(cases))


def best_guess_cases(
    journal: Journal, players: Sequence[str], *, rng: Random, progress: Progress
) -> list[Case]:
    """Pictures at which the robot's best guess has yet to be rated."""
    rated: dict[str, set[str]] = defaultdict(set)
    for entry in shuffled(journal, _HAS.format("GuessRating"), rng, progress):
        ratings = (each for each in entry.record.ratings if isinstance(each, GuessRating))
        rated[picture_id(entry)].update(rating.judge for rating in ratings)
    pictures = filter(is_showable, shuffled(journal, "TRUE", rng, progress))
    cases = (
        Case(entry, [name for name in players if name not in rated[picture_id(entry)]])
        for entry in unique_everseen(pictures, key=picture_id)
    )
    return list(islice((case for case in cases if case.judges), QUESTIONS))


def _guesses(journal: Journal, rng: Random, progress: Progress) -> Iterator[Case]:
    for entry in islice(shuffled(journal, _HAS.format("Guess"), rng, progress), MOST_SEARCHED):
        if is_showable(entry):
            words = (guess.word for guess in entry.record.guesses)
            yield from (Case(entry, [], word) for word in words if not is_profane(word))


def _pair(case: Case) -> tuple[str, str]:
    return case.word.casefold(), case.entry.record.deal.word.casefold()
