"""A question that each judge answers in turn, on a scale."""

from collections.abc import Callable, Collection, Sequence

from inkling.session.commands import Command, Player, Rate, Seat
from inkling.session.session import Scene
from inkling.session.views import View


class Vote(Scene):
    """`shown` gives the view while a judge's answer is awaited. No view holds an answer."""

    def __init__(
        self,
        judges: Sequence[str],
        scale: Collection[int],
        *,
        shown: Callable[[str], View],
        cast: Callable[[str, int], None],
    ) -> None:
        self._waiting, self._scale, self._shown, self._cast = list(judges), scale, shown, cast

    def seat_of(self, player: str) -> Seat:
        return Seat.JUDGE if player == self._waiting[0] else Seat.ONLOOKER

    def view(self, player: Player) -> View:
        return self._shown(self._waiting[0])

    def handle(self, player: Player, command: Command) -> None:
        if isinstance(command, Rate) and command.score in self._scale:
            self._cast(self._waiting.pop(0), command.score)
            self.done = not self._waiting
