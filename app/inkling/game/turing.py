"""“Human or robot?”: judges see two guessers' goes at one sketch, and say which was a person."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple

from inkling.game.sketch_qa import RobotsGo, Said
from inkling_assets import nouns
from inkling_model.rounds.events import TuringRating
from inkling_model.words.forms import normal_form, singular, without_determiners, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.profanity import is_profane
from inkling_model.words.referee import Verdict, judge, without_note
from inkling_training.analysis.cleaning import Tidier

SKETCHES = 4  # in a match, or the few more that give everyone as many turns
UNSURE = 3  # on the scale from 1, surely the robot, to 5, surely a person
PACE = 900  # ms a stroke
LONGEST_SHOWING = 15_000  # ms


class Version(NamedTuple):
    by: Literal["human", "robot"]
    words: list[str]  # at each stroke, or "" for no new guess


class Speller:
    """Writes everyone's guesses in one hand, so that no slip or habit tells who made them."""

    def __init__(self, known: Collection[str]) -> None:
        self._names = {normal_form(word): _bare(word) for word in (*nouns(), *known)}
        self._tidier = Tidier(known)

    def shown(self, guesses: Sequence[str | None], *, card: str) -> list[str]:
        """One word a stroke. A right guess is the card, however it was put or heard."""
        words, standing = [], ""
        for guess in guesses:
            right = guess and judge(guess, card, spoken=True) == Verdict.CORRECT
            word = _bare(card) if right else self._spelled(guess or "")
            words.append("" if word == standing else word)
            standing = word or standing
        return words

    def _spelled(self, guess: str) -> str:
        """Empty for what no dictionary can put right."""
        if not guess or is_profane(guess):
            return ""
        if name := self._names.get(normal_form(guess)):
            return name
        tidy, english = self._tidier.tidy(guess), lexicon()
        if name := self._names.get(normal_form(tidy)):
            return name
        words = [english.spellings.get(w, w) for w in without_determiners(words_of(tidy))]
        if not words or not english.words.issuperset(words):
            return ""
        return " ".join([*words[:-1], singular(words[-1], english)])


def versions(
    persons: Sequence[str | None], robots: RobotsGo, *, speller: Speller, rng: Random
) -> list[Version]:
    """Both, in random order; or neither if one never guessed, which would be a sure sign."""
    sketch = robots.sketch
    robot = by_stroke(robots.said, strokes=len(sketch.inks))
    both = [
        Version("human", speller.shown(persons, card=sketch.word)),
        Version("robot", speller.shown(robot, card=sketch.word)),
    ]
    return rng.sample(both, 2) if all(any(version.words) for version in both) else []


def by_stroke(said: Iterable[Said], *, strokes: int) -> list[str | None]:
    """Of several tries at one stroke the last, so that their number is never seen."""
    last_at = {each.stroke: each.word for each in said}
    return [last_at.get(stroke) for stroke in range(1, strokes + 1)]


def sketches_for(players: int) -> int:
    return players * math.ceil(SKETCHES / players)


def pace(strokes: int) -> int:
    """Milliseconds a stroke. It depends on the sketch alone, and never on the guesses."""
    return min(PACE, LONGEST_SHOWING // strokes)


def reversals(judges: Sequence[str], earlier: Mapping[str, bool]) -> dict[str, bool]:
    """Whose scale runs backwards. A judge keeps their way, and a new one joins the smaller half."""
    ways = dict(earlier)
    for name in judges:
        count = Counter(ways.values())
        ways.setdefault(name, count[True] < count[False])
    return ways


def points(rating: TuringRating) -> int:
    """From 2 for sure and right to -2 for sure and wrong."""
    return (rating.score - UNSURE) * (1 if rating.by == "human" else -1)


def _bare(name: str) -> str:
    return " ".join(without_note(name).lower().split()).removeprefix("the ")
