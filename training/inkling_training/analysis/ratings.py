"""What judges said: the visual Turing test, and the two rating studies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, median, multimode
from typing import TypeVar

import numpy as np
from more_itertools import map_reduce
from msgspec import Struct
from scipy.stats import rankdata, wilcoxon

from inkling_model.rounds.events import GuessRating, MatchRating, Rating, TuringRating
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.criteria import Criterion, matches, strictest
from inkling_model.words.forms import normal_form

_Kind = TypeVar("_Kind", bound=Rating)


class Wilcoxon(Struct):
    """The two-sided signed-rank test."""

    differing: int  # pairs; the test leaves out those that were rated alike
    statistic: float
    p: float
    people_ahead: bool  # their versions seemed the more human


class TuringTest(Struct):
    """A score of 1 is surely the robot and 5 surely a person."""

    ratings: int
    judges: int
    reversed_judges: int
    scores: dict[str, dict[int, int]]  # how often each was given, by who really guessed
    pairs: int  # sketches that were rated in both versions
    mean_difference: float | None  # people's modal score less the robot's
    wilcoxon: Wilcoxon | None


class Mean(Struct):
    ratings: int
    mean: float


class Matching(Struct):
    ratings: int
    judges: int
    first_accepted_by: dict[str, Mean]
    accepted_by: dict[str, Mean]  # a criterion or a stricter one


class BestGuess(Struct):
    ratings: int
    judges: int
    guesses: int
    mean: float  # over the raters of each guess, and then over the guesses
    scores: dict[int, int]


class Ratings(Struct):
    """A study that nobody has taken part in is None."""

    turing: TuringTest | None
    matching: Matching | None
    best_guess: BestGuess | None


def ratings_of(sequences: Sequence[GuessSequence]) -> Ratings:
    def given(kind: type[_Kind]) -> list[tuple[GuessSequence, _Kind]]:
        return [(s, rating) for s in sequences for rating in s.ratings if isinstance(rating, kind)]

    turing, matching, best_guess = given(TuringRating), given(MatchRating), given(GuessRating)
    return Ratings(
        turing=_turing_test(turing) if turing else None,
        matching=_matching(matching) if matching else None,
        best_guess=_best_guess(best_guess) if best_guess else None,
    )


def _turing_test(rated: list[tuple[GuessSequence, TuringRating]]) -> TuringTest:
    ratings = [rating for _, rating in rated]
    modal = map_reduce(rated, lambda r: (r[0].sketch_id, r[1].by), lambda r: r[1].score, _mode)
    differences = [
        score - modal[sketch, "robot"]
        for (sketch, by), score in modal.items()
        if by == "human" and (sketch, "robot") in modal
    ]
    return TuringTest(
        ratings=len(ratings),
        judges=_judges(ratings),
        reversed_judges=_judges(rating for rating in ratings if rating.reversed),
        scores={
            by: _tally((rating for rating in ratings if rating.by == by), most=5)
            for by in ("human", "robot")
        },
        pairs=len(differences),
        mean_difference=fmean(differences) if differences else None,
        wilcoxon=_wilcoxon(differences),
    )


def _mode(scores: list[int]) -> float:
    """Where several tie, their median, which leans to neither end of the scale."""
    return median(multimode(scores))


def _wilcoxon(differences: list[float]) -> Wilcoxon | None:
    differing = list(filter(None, differences))
    if not differing:
        return None
    result = wilcoxon(differing)
    ahead = np.sign(differing) @ rankdata(np.abs(differing)) > 0
    return Wilcoxon(len(differing), float(result.statistic), float(result.pvalue), bool(ahead))


def _matching(rated: list[tuple[GuessSequence, MatchRating]]) -> Matching:
    def means(groups: dict[str, list[int]]) -> dict[str, Mean]:
        return {name: Mean(len(scores), fmean(scores)) for name, scores in groups.items() if scores}

    labels = [(rating.word, sequence.category, rating.score) for sequence, rating in rated]
    first: dict[str, list[int]] = {
        str(criterion or "none"): [s for g, card, s in labels if strictest(g, card) == criterion]
        for criterion in (*Criterion, None)
    }
    together = {
        criterion.cumulative: [s for g, card, s in labels if matches(g, card, criterion)]
        for criterion in Criterion
    }
    return Matching(len(rated), _judges(r for _, r in rated), means(first), means(together))


def _best_guess(rated: list[tuple[GuessSequence, GuessRating]]) -> BestGuess:
    ratings = [rating for _, rating in rated]
    means = map_reduce(
        rated, lambda r: (r[0].sketch_id, normal_form(r[1].word)), lambda r: r[1].score, fmean
    )
    return BestGuess(
        ratings=len(ratings),
        judges=_judges(ratings),
        guesses=len(means),
        mean=fmean(means.values()),
        scores=_tally(ratings, most=4),
    )


def _judges(ratings: Iterable[Rating]) -> int:
    return len({rating.judge for rating in ratings})


def _tally(ratings: Iterable[Rating], *, most: int) -> dict[int, int]:
    counts = Counter(rating.score for rating in ratings)
    return {score: counts[score] for score in range(1, most + 1)}
