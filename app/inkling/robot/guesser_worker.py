"""The guesser's process, so that neither loading torch nor thinking can hold up the ink."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from inkling.workers.worker import Channel
from inkling_model.guesser.second.seen import Seen
from inkling_model.guesser.speaking import Manner
from inkling_model.rounds.events import Ink

# A look takes longer the more ink it has to render. No picture has this much: it is a scribble.
MOST_STROKES = 150
MOST_POINTS = 20_000


@dataclass(frozen=True)
class Question:
    """All that the guesser is ever told. The card is no part of it."""

    inks: Sequence[Ink]
    pen: Ink | None
    wrong: list[str]
    rested: int
    manner: Manner
    seen: Seen | None = None  # the second look's newest answer about this page


@dataclass(frozen=True)
class Cards:
    """Every card that is in play, for a guesser that has the second look.

    It sends back, as news, those that have yet to be embedded.
    """

    words: Sequence[str]


@dataclass(frozen=True)
class Answer:
    say: str | None = None
    top: tuple[str, ...] = ()


def serve(channel: Channel, *, weights: Path, device: str) -> None:
    import numpy as np
    import torch

    from inkling.robot.card_vectors import stored_vectors, yet_to_embed
    from inkling_model.guesser.both_looks import BothLooks
    from inkling_model.guesser.guesser import Guesser, Watch
    from inkling_model.guesser.second.weights import load_fitted
    from inkling_model.sketch.strokes import Stroke, stroke_of

    both: BothLooks | None = None

    def answer(question: Question | Cards) -> Answer:
        nonlocal both
        if isinstance(question, Cards):
            vectors = stored_vectors(question.words)
            if missing := yet_to_embed(question.words, vectors):
                channel.notify(missing)
            both = BothLooks(fitted(), guesser.network.words, deck=question.words, vectors=vectors)
            both.vocabulary.places_of(["line"])  # its index is made now, and not in a round
            return Answer()
        # The watch steps only through strokes that are not the very ones that it has seen.
        changed = (n for n, (a, b) in enumerate(zip(inks, question.inks, strict=False)) if a != b)
        kept = next(changed, min(len(inks), len(question.inks)))
        inks[kept:] = question.inks[kept:]
        strokes[kept:] = (stroke_of(ink)[-MOST_POINTS:] for ink in inks[kept:])
        pen = [stroke_of(question.pen)] if question.pen else []
        opinion = watch.look(strokes, *pen)
        if opinion is None:
            return Answer()
        if both:
            opinion = both.opinion(opinion, question.seen, [*strokes, *pen])
        say = question.manner.would_say(opinion, wrong=question.wrong, rested=question.rested)
        return Answer(say, tuple(opinion.top(5)))

    torch.set_num_threads(1)  # one picture at a time gains nothing from more
    guesser, fitted = Guesser.load(weights, device=device), cache(load_fitted)
    watch = Watch(guesser)
    inks: list[Ink] = []
    strokes: list[Stroke] = []
    if warm_up := watch.look([np.eye(2)]):
        warm_up.best_apart_from(["line"])
    channel.serve(answer)
