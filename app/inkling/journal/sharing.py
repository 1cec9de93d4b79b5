"""Taking a household's names out of its rounds, before they are given to someone else."""

from collections import defaultdict
from typing import Any

import msgspec
from msgspec.structs import replace

from inkling.game.setup import PartySetup, Team
from inkling.journal.rows import party_of
from inkling_model.rounds.events import Event, Guess, Rating
from inkling_model.rounds.records import Entry, Record

# Any other field that came with an imported round might hold a name.
QUICK_DRAW_FIELDS = ("key_id", "countrycode", "timestamp", "recognized")


class Disguise:
    """Gives each player a number, which is the same in every round."""

    def __init__(self) -> None:
        self._aliases: dict[str, str] = defaultdict(lambda: f"Player {len(self._aliases) + 1}")

    def of(self, entry: Entry) -> Entry:
        setup = party_of(entry.sitting)
        sitting = replace(entry.sitting, setup=setup and self._setup(setup), shared=True)
        deal = entry.record.deal
        deal = replace(deal, drawer=self._alias(deal.drawer), viewer=self._alias(deal.viewer))
        events = list(map(self._event, entry.record.events))
        extra = {name: value for name, value in entry.extra.items() if name in QUICK_DRAW_FIELDS}
        return replace(entry, record=Record(deal, events), sitting=sitting, extra=extra)

    def _event(self, event: Event) -> Event:
        if isinstance(event, Guess):
            return replace(event, speaker=self._alias(event.speaker))
        if isinstance(event, Rating):
            return replace(event, judge=self._alias(event.judge))
        return event

    def _alias(self, name: str | None) -> str | None:
        return name and self._aliases[name]

    def _setup(self, setup: PartySetup) -> dict[str, Any]:
        """Teams and home-made decks are often named after people too."""
        teams = tuple(
            Team(
                f"Team {number}",
                tuple(replace(p, name=self._alias(p.name), deck=None) for p in team.players),
            )
            for number, team in enumerate(setup.teams, start=1)
        )
        return dict(msgspec.to_builtins(replace(setup, teams=teams, deck="shared")))
