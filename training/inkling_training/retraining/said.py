"""What people said to each stroke of a round, as far as the journal can vouch for it."""

import math
from itertools import pairwise

from inkling_model.rounds.events import Clear, End, Guess, Listening
from inkling_model.rounds.records import Record
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.referee import Verdict
from inkling_training.metrics.sequence import SILENCE
from inkling_training.retraining.doubts import may_be_misheard


def attempts(record: Record) -> list[Record]:
    """A person clears away a mistake, but each of the robot's pictures was meant to be guessed."""
    if record.deal.drawn_by != "robot":
        return [record]
    clears = [event.t for event in record.events if isinstance(event, Clear)]
    return [
        Record(
            record.deal,
            [e for e in record.events if start <= e.t < stop or isinstance(e, Listening | End)],
        )
        for start, stop in pairwise([-math.inf, *clears, math.inf])
    ]


def said_to(record: Record, *, confirmed: bool) -> list[str | None]:
    """At each stroke the latest human guess, carried over the strokes that drew no other."""
    inks, end = record.inks, record.end
    made = {
        min(guess.stroke, len(inks)): guess
        for guess in record.guesses
        if guess.by == "human" and guess.stroke and record.saw_what_is_left(guess)
    }
    said: list[str | None] = []
    standing: str | None = SILENCE
    right = False
    for stroke, ink in enumerate(inks, start=1):
        if guess := made.get(stroke):
            doubtful = may_be_misheard(guess) and not confirmed
            standing = None if doubtful else _meant(guess, record.deal.word)
            right = guess.verdict == Verdict.CORRECT
            said.append(standing)
            continue
        until = inks[stroke].t if stroke < len(inks) else max(ink.ts, default=ink.t)
        # In Sketch-QA, as in the paper, a right guess stands for the strokes that were not needed.
        carried = record.deal.viewer is not None and right
        in_play = end is None or ink.t <= end.t or carried
        if not _audible(record, ink.t, until):
            standing = standing and None  # they may have changed their minds unheard
            said.append(None)
        else:
            said.append(standing if in_play else None)
    return said


def _meant(guess: Guess, card: str) -> str:
    """A right guess that is no drawable noun is a slip or a sound-alike: it means the card."""
    if guess.verdict == Verdict.CORRECT and normal_form(guess.word) not in lexicon().drawable:
        return card
    return " ".join(guess.word.split())


def _audible(record: Record, start: int, stop: int) -> bool:
    """Whether people were allowed to guess, with the microphone open, for all of that time."""
    if record.deal.audience == "nobody":
        return False
    switches = [event for event in record.events if isinstance(event, Listening)]
    before = max((s for s in reversed(switches) if s.t <= start), key=lambda s: s.t, default=None)
    closed = min((s.t for s in switches if s.t > start and not s.on), default=math.inf)
    return before is not None and before.on and closed >= stop
