"""How often, and how early, the guesser names a drawing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import ceil

import numpy as np
from numpy.random import Generator

from inkling_model.formats.drawings import Drawing
from inkling_model.guesser.guesser import Guesser
from inkling_model.guesser.quick.network import Network
from inkling_model.guesser.replay import Replay
from inkling_model.guesser.speaking import Manner
from inkling_model.sketch.strokes import Sketch, bounds, size_of
from inkling_model.words.forms import normal_form
from inkling_training.guesser import augment
from inkling_training.guesser.clumsy import clumsy

TENTHS = range(1, 11)


@dataclass
class Accuracy:
    """Counts of drawings named, by the share of their strokes that was shown, rounded up."""

    drawings: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    top_1: Counter[int] = field(default_factory=Counter)
    top_3: Counter[int] = field(default_factory=Counter)
    top_5: Counter[int] = field(default_factory=Counter)

    def add(self, word: str, rankings: list[list[str]]) -> None:
        """Count a drawing, given the top five after each of its strokes."""
        self.drawings[word] += 1
        form = normal_form(word)
        for tenths in TENTHS if rankings else ():
            top = [normal_form(each) for each in rankings[ceil(len(rankings) * tenths / 10) - 1]]
            self.top_1[tenths] += top[0] == form
            self.top_3[tenths] += form in top[:3]
            self.top_5[tenths] += form in top
        if rankings and normal_form(rankings[-1][0]) == form:
            self.named[word] += 1
        elif rankings:
            self.mistakes[rankings[-1][0]] += 1

    def summary(self) -> dict[str, object]:
        total = self.drawings.total()
        by_word = {word: self.named[word] / count for word, count in self.drawings.items()}
        weakest = sorted(by_word, key=by_word.__getitem__)[:10]
        return {
            "drawings": total,
            "top1": round(self.top_1[10] / total, 4),
            "top3": round(self.top_3[10] / total, 4),
            "top5": round(self.top_5[10] / total, 4),
            "half_top1": round(self.top_1[5] / total, 4),
            "half_top5": round(self.top_5[5] / total, 4),
            "top1_by_tenths": [round(self.top_1[tenths] / total, 4) for tenths in TENTHS],
            "weakest": {word: round(by_word[word], 4) for word in weakest},
            "commonest_mistakes": dict(self.mistakes.most_common(5)),
        }


def accuracy(guesser: Guesser, drawings: Iterable[Drawing]) -> Accuracy:
    """Score the guesser after every stroke of every drawing."""
    counts = Accuracy()
    for drawing, opinions in guesser.after_each_stroke(drawings):
        counts.add(drawing.word, [opinion.top(5) for opinion in opinions])
    return counts


def without_lstm(network: Network) -> None:
    """Silence the LSTM's amendments, which leaves the CNN's own guesses."""
    for weight in network.amend.parameters():
        weight.detach().zero_()


def live_play(rounds: Iterable[tuple[str, Replay]], manner: Manner) -> dict[str, float]:
    """Play (word, replay) rounds under the game's speaking rules. Only the word itself wins."""
    played = won = early = wrong = 0
    for word, replay in rounds:
        guesses = replay.guesses(manner, until=word)
        right = bool(guesses) and guesses[-1][1] == word
        played += 1
        won += right
        early += right and guesses[-1][0] <= replay.pen_stops
        wrong += len(guesses) - right
    return {
        "won": round(won / played, 4),
        "won_before_pen_stops": round(early / played, 4),
        "wrong_guesses": round(wrong / played, 3),
    }


def _tiny(sketch: Sketch, rng: Generator) -> Sketch:
    """Sixty whole pixels wide, in a far corner."""
    (low, _), scale = bounds(sketch), 60 / size_of(sketch)
    return [((stroke - low) * scale).round() + 900 for stroke in sketch]


def _stray_dot(sketch: Sketch, rng: Generator) -> Sketch:
    low, high = bounds(sketch)
    return [high[None] + (high - low).max() * rng.uniform(0.7, 2, size=2), *sketch]


HANDS: dict[str, Callable[[Sketch, Generator], Sketch]] = {
    "backwards": lambda sketch, rng: augment.backwards(sketch),
    "reordered": lambda sketch, rng: sketch[::-1],
    "tiny": _tiny,
    "shaky": augment.shaky,
    "stray-dot": _stray_dot,
    "unhurried": augment.embellished,
    "clumsy": clumsy,
}


def drawn_by(hand: str, drawings: Iterable[Drawing]) -> Iterator[Drawing]:
    """The same pictures, as one of `HANDS` would have drawn them."""
    rng = np.random.default_rng(0)
    for drawing in drawings:
        sketch = HANDS[hand](drawing.sketch, rng) if drawing.sketch else []
        yield replace(drawing, sketch=sketch, times=None)
