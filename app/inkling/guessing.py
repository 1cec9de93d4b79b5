"""The guesser's own process, so that neither loading torch nor thinking can hold up the ink."""

import signal
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from inkling_model.errors import InklingError
from inkling_model.events import Ink
from inkling_model.speaking import Manner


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


def serve(connection: Connection, weights: Path, device: str) -> None:
    """Send an empty `Answer` when ready, or a message; then answer until the game goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    with suppress(EOFError, ConnectionError):
        try:
            _answer_questions(connection, weights, device)
        except InklingError as error:
            connection.send(str(error))


def _answer_questions(connection: Connection, weights: Path, device: str) -> None:
    import numpy as np
    import torch

    from inkling_model.guesser import Guesser, Watch
    from inkling_model.sketch import Stroke

    def stroke_of(ink: Ink) -> Stroke:
        return np.array([ink.xs, ink.ys], dtype=np.float64).T

    torch.set_num_threads(1)  # one picture at a time gains nothing from more
    watch = Watch(Guesser.load(weights, device=device))
    if warm_up := watch.look([np.eye(2)]):
        warm_up.best_apart_from(["line"])
    strokes: list[Stroke] = []
    connection.send(Answer())
    while True:
        question: Question = connection.recv()
        strokes[question.kept :] = map(stroke_of, question.added)
        opinion = watch.look(strokes, stroke_of(question.pen) if question.pen else None)
        if opinion is None:
            connection.send(Answer())
        else:
            say = question.manner.would_say(opinion, wrong=question.wrong, rested=question.rested)
            connection.send(Answer(say, tuple(opinion.top(5))))
