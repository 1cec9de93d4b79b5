"""What the Journal screen lists and searches: a few facts of every round, and none of the ink."""

import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

import msgspec

from inkling.journal.journal import Journal
from inkling_model.rounds.records import Deal

_deals = msgspec.json.Decoder(Deal)


class Listing(NamedTuple):
    """One round."""

    id: str
    match: str
    mode: str
    source: int | None
    day: date  # in local time
    word: str
    drawer: str | None
    others: str = ""  # who else it is found by: its viewer, or the robot that drew it


def listings(journal: Journal) -> list[Listing]:
    """Newest first."""
    with journal.database.transaction() as sql:
        rounds = sql.execute(
            "SELECT rounds.id, match, mode, source, began, word, deal"
            " FROM rounds JOIN matches ON matches.id = match ORDER BY began DESC, rounds.place DESC"
        ).fetchall()
    return [
        Listing(id, match, mode, source, local_day(began), word, *_names(_deals.decode(deal)))
        for id, match, mode, source, began, word, deal in rounds
    ]


def local_day(instant: str) -> date:
    return datetime.fromisoformat(instant).astimezone().date()


def search(
    rounds: Iterable[Listing], text: str, *, drawer: str | None = None, day: date | None = None
) -> list[Listing]:
    """The rounds in which each typed word starts a word of the card, a name or the date."""
    # A number must match whole, or the 2 of "2 May" would find every day of 2026.
    terms = [f" {term} " if term.isdigit() else f" {term}" for term in plain(text).split()]
    spelled = cache(lambda day: plain(f"{day:%A} {day.day} {day:%B %Y} {day}"))
    cached = cache(plain)

    def matches(round: Listing) -> bool:
        names = f"{cached(round.drawer or '')} {cached(round.others)}"
        words = f" {cached(round.word)} {names} {spelled(round.day)} "
        return all(term in words for term in terms)

    return [
        round
        for round in rounds
        if drawer in (None, round.drawer) and day in (None, round.day)
        if not terms or matches(round)
    ]


def _names(deal: Deal) -> tuple[str | None, str]:
    robot = "robot" if deal.drawn_by == "robot" else None
    return deal.drawer, " ".join(filter(None, (deal.viewer, robot)))


def plain(text: str) -> str:
    """Without case or accents, so that zoe finds Zoë."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace(",", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
