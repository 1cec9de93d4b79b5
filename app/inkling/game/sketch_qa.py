"""Sketch-QA: a stored sketch is shown a stroke at a time, and fewer strokes score more."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from inkling.game.round import Round
from inkling.game.solo import FEWEST_POINTS, MOST_POINTS
from inkling_model.rounds.events import Guess, Ink
from inkling_model.rounds.records import Deal, Entry, Record
from inkling_model.sketch.page import PAGE_SIZE
from inkling_model.sketch.strokes import sketch_of
from inkling_model.words.referee import Verdict, judge, same_guess

SKETCHES = 5  # in a match
MOST_VIEWERS = 6
MOST_STROKES = 100
LAST_TRIES = 3  # at the finished picture; any earlier stroke has one
NO_LIMIT = 86_400  # seconds
MARGIN = 60  # of the page
REST_PACE = 700  # ms in a replay for each stroke that the viewer did not need


@dataclass(frozen=True)
class StoredSketch:
    word: str
    inks: list[Ink]
    drawn_by: Literal["robot", "recording"]
    drawer: str | None = None
    original: str | None = None

    @classmethod
    def of(cls, entry: Entry) -> "StoredSketch":
        deal = entry.record.deal
        return cls(
            deal.word,
            entry.record.inks,
            drawn_by="robot" if deal.drawn_by == "robot" else "recording",
            drawer=deal.drawer,
            original=deal.original or entry.id,
        )

    def on_the_page(self) -> list[Ink]:
        """Its strokes, as large as fits, since a file may use any units."""
        points = np.concatenate(sketch_of(self.inks))
        low, high = points.min(axis=0), points.max(axis=0) + 1
        scale = np.min((np.array(PAGE_SIZE) - 2 * MARGIN) / (high - low))
        shift = (np.array(PAGE_SIZE) - (low + high) * scale) / 2
        placed = ((stroke * scale + shift).T.tolist() for stroke in sketch_of(self.inks))
        return [
            replace(ink, xs=xs, ys=ys, ts=[])
            for ink, (xs, ys) in zip(self.inks, placed, strict=True)
        ]

    def deal(self, viewer: str, *, robot_guesses: bool) -> Deal:
        return Deal(
            word=self.word,
            seconds=NO_LIMIT,
            drawer=self.drawer,
            drawn_by=self.drawn_by,
            original=self.original,
            viewer=viewer,
            audience="room",
            robot_guesses=robot_guesses,
        )


class Said(NamedTuple):
    stroke: int
    word: str
    right: bool


@dataclass
class RobotsGo:
    """The robot's guesses at a sketch, under a viewer's rules. It is fed one answer at a time.

    Unless it is `told` its verdicts, it goes on to the last stroke, as the paper's viewers did.
    """

    sketch: StoredSketch
    told: bool = True
    said: list[Said] = field(default_factory=list)
    answers: int = 0
    best: str | None = None  # its likeliest word at its latest look, said or not

    @property
    def shown(self) -> list[Ink]:
        """What its next answer is to be about."""
        return self.sketch.inks[: self.answers + 1]

    @property
    def wrong(self) -> list[str]:
        return [said.word for said in self.said if self.told and not said.right]

    @property
    def needed(self) -> int | None:
        """The strokes that it took to be right."""
        return next((said.stroke for said in self.said if said.right), None)

    @property
    def over(self) -> bool:
        strokes = len(self.sketch.inks)
        if self.told:
            return bool(self.needed) or self.answers == strokes - 1 + LAST_TRIES
        return self.answers == strokes

    @property
    def points(self) -> int:
        return points(self.needed, of=len(self.sketch.inks))

    def answer(self, word: str | None, *, best: str | None = None) -> None:
        if word:
            right = judge(word, self.sketch.word) == Verdict.CORRECT
            self.said.append(Said(len(self.shown), word, right))
        self.answers, self.best = self.answers + 1, best


class Viewing:
    """One person's go at a sketch. The robot's guesses join the round as each stroke is left."""

    def __init__(self, round: Round, sketch: StoredSketch, robot: Iterable[Said] = ()) -> None:
        self.round, self.sketch = round, sketch
        self._robot = list(robot)
        self._shown_at: list[int] = []

    @property
    def shown(self) -> int:
        return len(self._shown_at)

    @property
    def finished_picture(self) -> bool:
        return self.shown == len(self.sketch.inks)

    @property
    def over(self) -> bool:
        return self.round.record.end is not None

    @property
    def guesses(self) -> list[Guess]:
        """The viewer's own."""
        return [guess for guess in self.round.guesses if guess.by == "human"]

    @property
    def said(self) -> list[Said]:
        return [Said(g.stroke, g.word, g.verdict == Verdict.CORRECT) for g in self.guesses]

    def tries_left(self, stroke: int) -> int:
        allowed = LAST_TRIES if stroke == len(self.sketch.inks) else 1
        return allowed - sum(guess.stroke == stroke for guess in self.guesses)

    def begin(self) -> None:
        self.round.clock.start()
        self.round.note_listening(True)
        self._show_stroke()

    def guess(
        self,
        word: str,
        *,
        via: Literal["voice", "typed"],
        began: float | None = None,
        engine: str | None = None,
        confidence: float | None = None,
    ) -> Guess | None:
        """Speech counts for the stroke at which it `began`. A repeat is no guess, and is free."""
        clock = self.round.clock
        t = clock.reading if began is None else clock.reading_at(began)
        stroke = 0 if t is None else bisect_right(self._shown_at, t)
        repeated = any(same_guess(word, guess.word) for guess in self.guesses)
        if self.over or not stroke or repeated or not self.tries_left(stroke):
            return None
        viewer = self.round.deal.viewer
        guess = self.round.guess(
            word, via=via, began=began, speaker=viewer, engine=engine, confidence=confidence
        )
        if guess is None:
            return None
        if guess.verdict == Verdict.CORRECT:
            self._end()
        elif not self.tries_left(self.shown):
            self.move_on()
        return guess

    def move_on(self) -> None:
        """Ask for the next stroke, or at the finished picture, give up."""
        if self.over:
            return
        if self.finished_picture:
            self._end()
        else:
            self._let_robot_guess()
            self._show_stroke()

    def _show_stroke(self) -> None:
        self._shown_at.append(self.round.clock.reading)
        self.round.pen_down()
        self.round.pen_up(replace(self.sketch.inks[self.shown - 1], t=self._shown_at[-1], ts=[]))

    def _let_robot_guess(self) -> None:
        """It comes after the viewer at each stroke, so a tie is the viewer's."""
        for said in self._robot:
            if said.stroke == self.shown:
                self.round.guess(said.word, by="robot", via="typed")

    def _end(self) -> None:
        self._let_robot_guess()
        self.round.clock.stop()
        self.round.settle()
        for later, ink in enumerate(self.sketch.inks[self.shown :], start=1):
            self.round.pen_up(replace(ink, t=self.round.clock.reading + later * REST_PACE, ts=[]))


def points(needed: int | None, *, of: int) -> int:
    """The most for the first stroke and the fewest for the last, however many there are."""
    if not needed:
        return 0
    used = (min(needed, of) - 1) / max(of - 1, 1)
    return round(MOST_POINTS - (MOST_POINTS - FEWEST_POINTS) * used)


def viewers_answer(record: Record) -> Guess | None:
    """Their right guess, even if the robot needed fewer strokes."""
    right = (guess for guess in record.guesses if guess.verdict == Verdict.CORRECT)
    return next((guess for guess in right if guess.by == "human"), None)


def strokes_needed(record: Record) -> int | None:
    answer = viewers_answer(record)
    return answer.stroke if answer else None


def viewers_points(record: Record) -> int:
    return points(strokes_needed(record), of=len(record.inks))


def totals(records: Iterable[Record]) -> Counter[str]:
    """Each viewer's score, in the order in which they played."""
    scores = Counter[str]()
    for record in records:
        if record.deal.viewer:
            scores[record.deal.viewer] += viewers_points(record)
    return scores
