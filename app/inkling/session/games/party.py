"""A party match from its first card to the winner."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from inkling.decks.deck import Deck
from inkling.decks.shelf import CLASSIC
from inkling.game.cards import HAND, artists_cards, cards_for, cards_for_robot
from inkling.game.party import PartyMatch, Turn
from inkling.game.round import Round
from inkling.game.setup import PartySetup, manner_at
from inkling.session import commands as do
from inkling.session.commands import Command, Player, Seat
from inkling.session.context import Context
from inkling.session.round import RoundScene
from inkling.session.session import Announcement, Game, Scene
from inkling.session.views import FinalView, PartyScore, Place, Scores, TurnView
from inkling_model.rounds.events import Outcome


def play_party(
    context: Context, setup: PartySetup, decks: Sequence[Deck], *, resume: str | None = None
) -> Game:
    """A match, or the rest of the one whose id is `resume`, and then each rematch."""
    by_id = {deck.id: deck for deck in decks}
    usual = by_id.get(setup.deck, by_id[CLASSIC])  # one may have been deleted since
    own = {p: by_id.get(p.deck or "", usual) for team in setup.teams for p in team.players}
    context.guesser.use_deck(sorted({word for deck in own.values() for word in deck.words()}))
    if setup.robot_draws_for is not None:
        context.artist.wake()
    tonight = [record.deal.word for record in context.journal.records(resume)] if resume else []
    shown: set[str] = set()

    def play(match: PartyMatch, match_id: str) -> Game:
        while turn := match.next_turn():
            if turn.player:
                known = own[turn.player].words()
                cards, count = cards_for(turn.player, own[turn.player], setup), HAND
            else:
                cards = cards_for_robot(usual, setup, drawable=artists_cards())
                known, count = [*usual.words(), *cards], 1
            hand = context.dealer().offer(cards, count, shown=shown, tonight=tonight)
            shown.update(hand)
            context.listener.wake(known=known)
            choosing = Choosing(context, match, turn, hand)
            yield choosing
            context.note_played(choosing.card)
            tonight.append(choosing.card)
            round = context.new_round(match.deal(turn, choosing.card), match=lambda: match_id)
            match.records.append(round.record)
            scene = PartyRound(context, round, match=match, turn=turn, deck=known)
            yield scene
            if scene.ends_the_match:
                return
            if scene.stuck:
                match.setup = replace(setup, robot_draws=False)

    while True:
        match_id, resume = resume or context.journal.begin_match("party", setup), None
        match = PartyMatch(setup, context.journal.records(match_id))
        yield from play(match, match_id)
        context.journal.finish_match(match_id)
        scores = _scores(match, drawing=match.leaders[0])
        yield Announcement(FinalView(scores=scores, leaders=match.leaders, records=match.records))


class Choosing(Scene):
    """The drawer picks a card with no clock running. The robot has one, and waits for the room."""

    def __init__(self, context: Context, match: PartyMatch, turn: Turn, hand: list[str]) -> None:
        self.card = hand[0]
        self._context, self._match, self._turn, self._hand = context, match, turn, hand
        self._drawer = turn.player.name if turn.player else None

    def seat_of(self, player: str) -> Seat:
        return Seat.DRAWER if player == self._drawer else Seat.ONLOOKER

    def view(self, player: Player) -> TurnView:
        turn = self._turn
        kind: Literal["team", "all_play"] = "all_play" if turn.all_play else "team"
        return TurnView(
            kind="tie_break" if turn.tie_break else kind,
            lap=Place(turn.lap + 1, self._match.setup.turns),
            scores=_scores(self._match, drawing=turn.team),
            drawer=self._drawer,
            cards=self._hand if player is not None and player == self._drawer else [],
            pictures=bool(turn.player and turn.player.pictures),
            waiting_for_robot=self._waiting(),
        )

    def handle(self, player: Player, command: Command) -> None:
        match command:
            case do.Choose(place) if place in range(len(self._hand)) and not self._waiting():
                self.card, self.done = self._hand[place], True
            case do.Next() if self._drawer is None:
                self.done = True

    def _waiting(self) -> bool:
        return self._turn.robot_side is not None and self._context.guesser_loading


class PartyRound(RoundScene):
    def __init__(
        self, context: Context, round: Round, *, match: PartyMatch, turn: Turn, deck: list[str]
    ) -> None:
        setup = match.setup
        super().__init__(
            context,
            round,
            manner=manner_at(setup.level, seconds=round.deal.seconds),
            level=setup.level,
            deck=deck,
            guessers=[player.name for team in turn.teams for player in setup.teams[team].players],
        )
        self.ends_the_match = False
        self._match, self._turn = match, turn
        self._awarded: int | None = None
        if turn.player:  # the robot's clock starts with its first stroke
            self.start()

    def handle(self, player: Player, command: Command) -> None:
        match command:
            case do.GotIt() if self._turn.player and self.round.outcome in (None, Outcome.MISSED):
                self.round.concede()
            case do.Award(team) if team in self._sides():
                self._awarded = team
            case do.EndMatch():
                self.ends_the_match = self.done = True
            case do.Next() if self._undecided():
                return
        super().handle(player, command)

    def settle(self) -> None:
        if not self._undecided():
            self.round.settle(side=self._scorer())

    def score(self) -> PartyScore:
        scores = _scores(self._match, drawing=self._turn.team)
        return PartyScore(scores, self._turn.teams, self._scorer(), len(self._sides()) > 1)

    def _sides(self) -> Sequence[int]:
        winner = self.round.winner if self.round.outcome == Outcome.GUESSED else None
        return self._turn.sides_for(winner) if winner else ()

    def _scorer(self) -> int | None:
        sides = self._sides()
        return sides[0] if len(sides) == 1 else self._awarded if sides else None

    def _undecided(self) -> bool:
        """Whether the host has yet to say which team won it."""
        return bool(self._sides()) and self._scorer() is None


def _scores(match: PartyMatch, *, drawing: int) -> Scores:
    return Scores([team.name for team in match.setup.teams], match.scores, drawing)
