"""Who guesses first, which cards are hardest, and what they are mistaken for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import Literal

from inkling.journal.browsing.catalogue import Listing
from inkling.journal.exchange import Progress
from inkling.journal.journal import Journal
from inkling.journal.rows import read_records
from inkling_model.rounds.events import Outcome
from inkling_model.rounds.records import Record
from inkling_model.words.referee import Verdict

MOST_PERIODS = 14
SHOWN = 5  # hard cards, and mix-ups

Period = Literal["day", "week", "month", "year"]
_Played = tuple[Listing, Record]
_STARTS: dict[Period, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


@dataclass(frozen=True)
class Wins:
    start: date
    people: int
    robot: int


@dataclass(frozen=True)
class HardCard:
    word: str
    played: int
    missed: int
    seconds: float  # that a round of it lasts, on average
    example: str  # the id of its longest round


@dataclass(frozen=True)
class MixUp:
    word: str
    guess: str
    rounds: int
    example: str


@dataclass(frozen=True)
class Statistics:
    period: Period
    wins: list[Wins]
    head_to_head: bool  # whether `wins` counts only the rounds in which both could guess
    hardest: list[HardCard]
    mix_ups: list[MixUp]


def statistics_of(
    journal: Journal, rounds: Iterable[Listing], *, progress: Progress = lambda done: None
) -> Statistics:
    """Of those that were played out with someone guessing: no fouls, skips or lessons."""
    played = list(_played_out(journal, rounds, progress))
    contested = [
        (listing, record)
        for listing, record in played
        if record.deal.robot_guesses and record.deal.audience != "nobody"
    ]
    period, wins = _wins(contested or played)
    # A card is hard if people find it hard to draw, and only their rounds are against the clock.
    drawn = [(listing, record) for listing, record in played if record.deal.drawn_by == "person"]
    return Statistics(period, wins, bool(contested), _hardest(drawn), _mix_ups(played))


def _played_out(
    journal: Journal, rounds: Iterable[Listing], progress: Progress
) -> Iterator[_Played]:
    for done, listing in enumerate(rounds):
        progress(done)
        with journal.database.transaction() as sql:
            found = read_records(sql, "id = ?", listing.id, ink=False)
        if found and was_played_out(found[0]) and listing.mode != "teach":
            yield listing, found[0]


def was_played_out(record: Record) -> bool:
    had_guessers = record.deal.robot_guesses or record.deal.audience != "nobody"
    return had_guessers and record.outcome in (Outcome.GUESSED, Outcome.MISSED)


def _wins(played: list[_Played]) -> tuple[Period, list[Wins]]:
    """By the shortest period at which they all fit the chart."""
    days = {listing.day for listing, _ in played}
    fitting = (name for name, of in _STARTS.items() if len(set(map(of, days))) <= MOST_PERIODS)
    period: Period = next(fitting, "year")
    start_of = _STARTS[period]
    won = Counter((start_of(listing.day), r.winner.by) for listing, r in played if r.winner)
    starts = sorted(set(map(start_of, days)))[-MOST_PERIODS:]
    return period, [Wins(start, won[start, "human"], won[start, "robot"]) for start in starts]


def _hardest(played: list[_Played]) -> list[HardCard]:
    by_word = defaultdict(list)
    for listing, record in played:
        seconds = record.winner.t / 1000 if record.winner else record.deal.seconds
        by_word[listing.word.casefold()].append(
            (record.outcome == Outcome.MISSED, seconds, listing)
        )
    cards = []
    for rounds in by_word.values():
        misses, times, _ = zip(*rounds, strict=True)
        longest = max(rounds, key=lambda round: round[:2])[2]
        cards.append(HardCard(longest.word, len(rounds), sum(misses), fmean(times), longest.id))
    # One more round is assumed to be won, so that three misses in three outrank one in one.
    cards.sort(key=lambda card: (card.missed / (card.played + 1), card.seconds), reverse=True)
    return cards[:SHOWN]


def _mix_ups(played: list[_Played]) -> list[MixUp]:
    examples = defaultdict(list)
    for listing, record in played:
        # The robot's one go at a Sketch-QA picture is in every viewer's round.
        guesses = (g for g in record.guesses if g.by == "human" or not record.deal.viewer)
        wrong = (g.word.casefold() for g in guesses if g.verdict != Verdict.CORRECT)
        for guess in dict.fromkeys(wrong):
            examples[listing.word.casefold(), guess].append(listing)
    commonest = sorted(examples.items(), key=lambda item: -len(item[1]))[:SHOWN]
    return [MixUp(seen[0].word, guess, len(seen), seen[0].id) for (_, guess), seen in commonest]
