"""The robot's own process, so that neither loading torch nor thinking can hold up the ink."""

import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path

from msgspec.structs import replace

from inkling.errors import explain
from inkling_model.guesser.speaking import Manner
from inkling_model.levels import Level
from inkling_model.rounds.events import Ink

# A look takes longer the more ink it has to render. No picture has this much: it is a scribble.
MOST_STROKES = 150
MOST_POINTS = 20_000


@dataclass(frozen=True)
class Question:
    """All that the guesser is ever told. The card is no part of it."""

    kept: int  # how many strokes of the previous question still stand
    added: list[Ink]
    pen: Ink | None
    wrong: list[str]
    rested: int
    manner: Manner


@dataclass(frozen=True)
class Answer:
    say: str | None = None
    top: tuple[str, ...] = ()


@dataclass(frozen=True)
class Commission:
    """A card for the artist. Nothing of it reaches the guesser."""

    word: str
    level: Level
    seed: int
    unlike: Sequence[Ink] = ()  # a picture that nobody could guess


@dataclass(frozen=True)
class Artwork:
    """Strokes on the canvas's page, timed from 0, or the `trouble` that there are none."""

    inks: Sequence[Ink] = ()
    trouble: str | None = None


def in_view(inks: Sequence[Ink], pen: Ink | None) -> tuple[Sequence[Ink], Ink | None]:
    """The ink to ask about. Each time the page fills up, the guesser starts on a fresh one."""
    first = points = 0
    for number, ink in enumerate(inks):
        points += len(ink.xs)
        if number - first == MOST_STROKES or points > MOST_POINTS:
            first, points = number, len(ink.xs)
    if pen is not None:
        pen = replace(pen, xs=pen.xs[-MOST_POINTS:], ys=pen.ys[-MOST_POINTS:], ts=[])
    return inks[first:], pen


def serve(connection: Connection, weights: Path, device: str) -> None:
    """Send an empty `Answer` when ready, or a message; then answer until the game goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    with suppress(EOFError, ConnectionError):
        try:
            answer, draw = _guesser(weights, device), _artist()
            connection.send(Answer())
            while True:
                asked: Question | Commission = connection.recv()
                connection.send(answer(asked) if isinstance(asked, Question) else draw(asked))
        except (EOFError, ConnectionError):
            raise
        except Exception as error:
            connection.send(explain(error))


def _guesser(weights: Path, device: str) -> Callable[[Question], Answer]:
    import numpy as np
    import torch

    from inkling_model.guesser.guesser import Guesser, Watch
    from inkling_model.sketch.strokes import Stroke, stroke_of

    def answer(question: Question) -> Answer:
        strokes[question.kept :] = (stroke_of(ink)[-MOST_POINTS:] for ink in question.added)
        opinion = watch.look(strokes, stroke_of(question.pen) if question.pen else None)
        if opinion is None:
            return Answer()
        say = question.manner.would_say(opinion, wrong=question.wrong, rested=question.rested)
        return Answer(say, tuple(opinion.top(5)))

    torch.set_num_threads(1)  # one picture at a time gains nothing from more
    watch = Watch(Guesser.load(weights, device=device))
    strokes: list[Stroke] = []
    if warm_up := watch.look([np.eye(2)]):
        warm_up.best_apart_from(["line"])
    return answer


def _artist() -> Callable[[Commission], Artwork]:
    """It loads when it is first wanted, and its trouble costs the game only its pictures."""
    from inkling_model.artist.artist import Artist

    load = cache(Artist.load)

    def draw(asked: Commission) -> Artwork:
        try:
            return Artwork(
                load().draw(asked.word, seed=asked.seed, level=asked.level, unlike=asked.unlike)
            )
        except Exception as error:
            return Artwork(trouble=explain(error))

    return draw
