"""The stroke in progress, whether a person or the robot is drawing it."""

from inkling.game.round import Round
from inkling.session.commands import Clear, Command, PenDown, PenMove, PenUp, Undo
from inkling_model.rounds.events import Ink


class Pen:
    """Times each point by the round's clock, and hands the round each finished stroke."""

    def __init__(self, round: Round) -> None:
        self.ink: Ink | None = None
        self.rubbings = 0  # undos and clears so far
        self._round = round
        self._rubbed_out_at = 0

    @property
    def rested(self) -> int:
        """Milliseconds since the page last changed."""
        latest = self.ink or next(reversed(self._round.page.inks), None)
        return self._round.clock.reading - max(latest.ts[-1] if latest else 0, self._rubbed_out_at)

    def handle(self, command: Command) -> None:
        match command:
            case PenDown(x, y, colour, width):
                self.lift()
                self._round.pen_down()
                t = self._round.ink_time
                self.ink = Ink(t=t, xs=[], ys=[], ts=[], colour=colour, width=width)
                self._move(x, y)
            case PenMove(x, y):
                self._move(x, y)
            case PenUp():
                self.lift()
            case Undo() | Clear():
                self.lift()
                (self._round.undo if isinstance(command, Undo) else self._round.clear)()
                self.rubbings += 1
                self._rubbed_out_at = self._round.clock.reading

    def lift(self) -> None:
        if ink := self.ink:
            self.ink = None
            self._round.pen_up(ink)

    def _move(self, x: float, y: float) -> None:
        x, y, ink = round(x, 2), round(y, 2), self.ink
        if ink and (ink.xs[-1:], ink.ys[-1:]) != ([x], [y]):
            ink.xs.append(x)
            ink.ys.append(y)
            ink.ts.append(self._round.ink_time)
