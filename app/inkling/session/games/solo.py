"""Solo, Guess my drawing and Take turns: six cards with the robot, and a recap."""

from collections.abc import Callable, Sequence

from inkling.decks.shelf import classic_words
from inkling.game import solo
from inkling.game.cards import artists_cards
from inkling.session.context import Context
from inkling.session.round import RoundScene
from inkling.session.session import Announcement, Game
from inkling.session.views import Place, RecapView, SoloScore
from inkling_model.guesser.speaking import Manner
from inkling_model.levels import Level
from inkling_model.rounds.records import Deal, Record


def play_solo(
    context: Context,
    mode: solo.Mode = "solo",
    *,
    level: Level = Level.NORMAL,
    taught: Sequence[str] = (),
) -> Game:
    """Match after match. `level` is that of the robot's pictures, in the modes that have any."""
    journal, options = context.journal, solo.options_of(mode, level)
    deck = [*(context.known_cards(classic_words()) or context.known_words()), *taught]
    context.guesser.use_deck(sorted(deck))
    while True:
        match, best_before = context.new_match(mode, options), journal.personal_best(mode, options)
        records: list[Record] = []
        for number in range(1, solo.CARDS + 1):
            if solo.robot_draws(mode, number):
                cards = artists_cards()
                context.listener.wake(known=cards)
                deal = solo.to_guess(context.deal(cards)[0], level)
            else:
                cards, deal = deck, solo.to_draw(context.deal(deck)[0])
            scene = SoloRound(context, deal, match=match, earlier=records, level=level, deck=cards)
            yield scene
            if scene.stuck:
                return
            records.append(scene.round.record)
        collection = journal.collection() if mode == "solo" else None
        yield Announcement(
            RecapView(
                rounds=[(record, solo.points(record)) for record in records],
                best_before=best_before,
                collection=collection,
                collectable=len({*deck, *(collection or ())}),
            )
        )


class SoloRound(RoundScene):
    def __init__(
        self,
        context: Context,
        deal: Deal,
        *,
        match: Callable[[], str],
        earlier: Sequence[Record] = (),
        level: Level = Level.NORMAL,
        deck: Sequence[str] = (),
    ) -> None:
        round = context.new_round(deal, match=match)
        super().__init__(context, round, manner=Manner(), level=level, deck=deck)
        self._match, self._before = match, solo.score(earlier)
        self._place = Place(len(earlier) + 1, solo.CARDS)

    def score(self) -> SoloScore:
        points = solo.points(self.round.record)
        return SoloScore(self._place, self._before + points, points)

    def settle(self) -> None:
        before = self.round.record.end, self.score()
        self.round.settle()
        if self._place.last and (self.round.record.end, self.score()) != before:
            self._context.journal.finish_match(self._match(), score=self.score().total)
