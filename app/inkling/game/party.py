"""A party match. Its score and whose turn it is follow from the set-up and the rounds so far.

A side is a team's number, or one more than the last team's for a robot that plays against the room.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from inkling.game.setup import PartySetup, Player, Role
from inkling_model.rounds.events import Guess, Outcome
from inkling_model.rounds.records import Deal, Record


@dataclass(frozen=True)
class Turn:
    """Who draws, and who may score."""

    team: int
    player: Player | None  # None when the robot draws
    lap: int  # how many times every team has drawn
    teams: tuple[int, ...]  # whose people may guess
    robot_side: int | None  # whom the robot guesses for, if anyone
    all_play: bool = False
    tie_break: bool = False

    def sides_for(self, winner: Guess) -> Sequence[int]:
        """Who may have made the winning guess. One microphone cannot tell teams apart."""
        if winner.by == "robot" and self.robot_side is not None:
            return (self.robot_side,)
        return self.teams


class PartyMatch:
    def __init__(self, setup: PartySetup, records: Iterable[Record] = ()) -> None:
        self.setup = setup
        self.records = list(records)
        self._teams = tuple(range(len(setup.teams)))

    @property
    def scores(self) -> list[int]:
        """A point a round, for each side."""
        return self._tally(self._counted)

    @property
    def leaders(self) -> list[int]:
        scores = self.scores
        return [side for side, score in enumerate(scores) if score == max(scores)]

    def next_turn(self) -> Turn | None:
        """None once the match is won. Each lap is a round for each team, then an All Play."""
        lap, place = divmod(len(self._counted), self._lap_length)
        last_lap = self._laps()
        if lap < last_lap and place in self._teams:
            return self._turn(team=place, lap=lap, sides=(place, len(self._teams)))
        if lap < last_lap:
            everyone = range(len(self.scores))
            return self._turn(team=lap % len(self._teams), lap=lap, sides=everyone, all_play=True)
        if len(self.leaders) == 1:
            return None
        tied = [side for side in self.leaders if side in self._teams]
        team = tied[(len(self._counted) - last_lap * self._lap_length) % len(tied)]
        return self._turn(team=team, lap=last_lap, sides=self.leaders, tie_break=True)

    def deal(self, turn: Turn, word: str) -> Deal:
        player = turn.player
        return Deal(
            word=word,
            seconds=player.seconds if player and player.seconds else self.setup.seconds,
            drawer=player.name if player else None,
            drawn_by="person" if player else "robot",
            team=turn.team,
            audience="room" if len(turn.teams) > 1 else "team",
            robot_guesses=turn.robot_side is not None,
            hints=self.setup.hints,
        )

    @property
    def _counted(self) -> list[Record]:
        """A foul, or a round that was cut off, is played again."""
        return [record for record in self.records if record.outcome not in (None, Outcome.FOUL)]

    @property
    def _lap_length(self) -> int:
        return len(self._teams) + self.setup.all_play

    def _laps(self) -> int:
        """The lap in which the target is reached is played out, so all teams draw as often."""
        for laps in range(1, self.setup.turns):
            best = max(self._tally(self._counted[: laps * self._lap_length]))
            if 0 < self.setup.target <= best:
                return laps
        return self.setup.turns

    def _tally(self, records: Sequence[Record]) -> list[int]:
        scorers = [record.end.side for record in records if record.end]
        sides = len(self._teams) + (self.setup.role == Role.RIVAL)
        return [scorers.count(side) for side in range(sides)]

    def _rotation(self, team: int) -> list[Player | None]:
        players = self.setup.teams[team].players
        return [*players, None] if team == self.setup.robot_draws_for else [*players]

    def _turn(
        self,
        *,
        team: int,
        lap: int,
        sides: Sequence[int],
        all_play: bool = False,
        tie_break: bool = False,
    ) -> Turn:
        rotation = self._rotation(team)
        drawn = sum(record.deal.team == team for record in self._counted)
        player = rotation[drawn % len(rotation)]
        robot_side = {
            Role.HELPER: None if tie_break else team,
            Role.TEAMMATE: self.setup.robot_team,
            Role.RIVAL: len(self._teams),
            Role.WATCHER: None,
        }[self.setup.role]
        return Turn(
            team=team,
            player=player,
            lap=lap,
            teams=tuple(side for side in sides if side in self._teams),
            robot_side=robot_side if player and robot_side in sides else None,
            all_play=all_play,
            tie_break=tie_break,
        )
