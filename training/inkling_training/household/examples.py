"""From recorded rounds to what they can teach: a word, a sketch, and what people said to it."""

import hashlib
import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from inkling_model.events import Clear, Guess, Listening, Page, Undo
from inkling_model.records import Entry, Record
from inkling_model.sketch import Sketch
from inkling_model.words.lexicon import lexicon
from inkling_model.words.profanity import is_profane
from inkling_model.words.referee import Verdict, normal_form
from inkling_training.household.doubts import Doubt, doubt_about, may_be_misheard, sketch_of

SILENCE = ""  # people could have been heard, and had no guess yet
MOST_STEPS = 32  # a longer drawing is looked at every few strokes
MOST_ROUNDS = 10_000  # the latest
ROUNDS_FOR_A_WORD = 5
FEWEST_ROUNDS = 10  # of known words, to learn and test a style
MOST_WORDS = 500  # new ones


@dataclass(frozen=True, eq=False)
class Example:
    """One round. `said` has people's guess at each step, or None where that is not known."""

    mark: str  # the same wherever the round is copied, and tells nothing about it
    match: str
    word: str
    sketch: Sketch
    steps: Sequence[int]  # how many strokes are visible
    said: Sequence[str | None]

    @property
    def prefixes(self) -> list[Sketch]:
        return [self.sketch[:strokes] for strokes in self.steps]


@dataclass(frozen=True)
class Sorted:
    examples: list[Example]
    set_aside: int  # rounds that wait for review


@lru_cache(maxsize=20_000)
def key(word: str) -> str:
    """The same for "Rex" and "rex", or "cats" and "a cat"."""
    return normal_form(word) or word.casefold()


def mark(*texts: str) -> str:
    return hashlib.blake2b("\n".join(texts).encode(), digest_size=5).hexdigest()


def sort_out(entries: Iterable[Entry]) -> Sorted:
    """Each round that may teach, once. The first copy decides, so the journal outranks a file."""
    examples: deque[Example] = deque(maxlen=MOST_ROUNDS)
    met, set_aside = set(), 0
    for entry in entries:
        sketch = sketch_of(entry.record)
        # Ids would not do: other people's files may number their rounds alike.
        own = mark(*(stroke.tobytes().hex() for stroke in sketch), key(entry.record.deal.word))
        if not sketch or own in met:
            continue
        met.add(own)
        doubt = doubt_about(entry)
        set_aside += doubt is not None
        if entry.training != "left_out" and doubt in (None, Doubt.MISHEARD):
            steps = np.unique(np.linspace(1, len(sketch), MOST_STEPS).round().astype(int)).tolist()
            said = _said(entry.record, confirmed=entry.training == "confirmed")
            word = " ".join(entry.record.deal.word.split())
            examples.append(
                Example(own, entry.match, word, sketch, steps, [said[s - 1] for s in steps])
            )
    return Sorted(list(examples), set_aside)


def unknown_words(examples: Iterable[Example], known: Iterable[str]) -> Counter[str]:
    """Rounds of each word that is not `known` and is fit to say aloud, as first spelled."""
    keys, spellings = set(map(key, known)), dict[str, str]()
    words = (each.word for each in examples if key(each.word) not in keys)
    counts = Counter(spellings.setdefault(key(word), word) for word in words)
    return Counter({word: count for word, count in counts.items() if not is_profane(word)})


def teachable_words(examples: Iterable[Example], known: Iterable[str]) -> list[str]:
    counts = unknown_words(examples, known).most_common(MOST_WORDS)
    return sorted(word for word, count in counts if count >= ROUNDS_FOR_A_WORD)


def _said(record: Record, *, confirmed: bool) -> list[str | None]:
    """At each stroke the latest human guess, carried over the strokes that drew no other."""
    inks, end = record.inks, record.end
    made = {
        min(guess.stroke, len(inks)): guess
        for guess in record.guesses
        if guess.by == "human" and guess.stroke and _saw_what_is_left(guess, record)
    }
    said: list[str | None] = []
    standing: str | None = SILENCE
    for stroke, ink in enumerate(inks, start=1):
        if guess := made.get(stroke):
            doubtful = may_be_misheard(guess) and not confirmed
            standing = None if doubtful else _meant(guess, record.deal.word)
            said.append(standing)
            continue
        until = inks[stroke].t if stroke < len(inks) else max(ink.ts, default=ink.t)
        in_play = end is None or ink.t <= end.t
        if not _audible(record, ink.t, until):
            standing = standing and None  # they may have changed their minds unheard
            said.append(None)
        else:
            said.append(standing if in_play else None)
    return said


def _meant(guess: Guess, card: str) -> str:
    """A right guess that is no drawable noun is a slip or a sound-alike: it means the card."""
    if guess.verdict == Verdict.CORRECT and key(guess.word) not in lexicon().drawable:
        return card
    return " ".join(guess.word.split())


def _saw_what_is_left(guess: Guess, record: Record) -> bool:
    """A guess at strokes that were later undone says nothing about the finished sketch."""
    if not any(isinstance(event, Undo | Clear) for event in record.events):
        return True
    seen = Page(event for event in record.events if event.t <= guess.t).inks
    return seen == record.inks[: len(seen)]


def _audible(record: Record, start: int, stop: int) -> bool:
    """Whether people were allowed to guess, with the microphone open, for all of that time."""
    if record.deal.audience == "nobody":
        return False
    switches = [event for event in record.events if isinstance(event, Listening)]
    before = max((s for s in reversed(switches) if s.t <= start), key=lambda s: s.t, default=None)
    closed = min((s.t for s in switches if s.t > start and not s.on), default=math.inf)
    return before is not None and before.on and closed >= stop
