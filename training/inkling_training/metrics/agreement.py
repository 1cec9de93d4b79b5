"""Every measure of a guesser against people, over a set of sequences."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from more_itertools import map_reduce, unique_everseen

from inkling_model.rounds.sequences import UNKNOWN, GuessSequence
from inkling_model.words.forms import normal_form
from inkling_training.metrics import captions, ranking, text
from inkling_training.metrics.sequence import (
    DEPTHS,
    SILENCE,
    WINDOWS,
    Choices,
    first_guess,
    in_window,
    mean_sequence_score,
    said_in,
)
from inkling_training.metrics.sets import Overlap, overlap

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Answer:
    """A guesser's first choices at each step, and all its words for the finished sketch."""

    choices: Choices
    ranking: Sequence[str]


def agreement(answers: Sequence[Answer], sequences: Sequence[GuessSequence]) -> Figures:
    """Steps are scored against each person, and the finished sketch against the whole team."""
    choices, said = [answer.choices for answer in answers], [*map(said_in, sequences)]
    pairs = list(zip(answers, sequences, strict=True))
    figures: Figures = {
        f"{part}@{k}": mean_sequence_score(choices, said, within=k, guessing_part=part != "full")
        for part in ("full", "guessing")
        for k in DEPTHS
    }
    for window in WINDOWS:
        figures[f"window@{window}"] = fmean(
            in_window(first_guess(answer.choices), sequence.first_guess, window=window)
            for answer, sequence in pairs
        )
    teams = [
        (team[0][0], references)
        for team in map_reduce(pairs, lambda pair: pair[1].sketch_id).values()
        if (references := [word for _, sequence in team for word in _guesses(sequence)])
    ]
    return figures | _against_teams(teams) if teams else figures


def _guesses(sequence: GuessSequence) -> list[str]:
    """A word counts once for each sequence that has it, however long it stood."""
    made = filter(None, (*sequence.guesses, *sequence.overtaken))
    return [word for word in unique_everseen(made, key=normal_form) if word != UNKNOWN]


def _against_teams(teams: Sequence[tuple[Answer, list[str]]]) -> Figures:
    ranks = [ranking.ranks_of(references, answer.ranking) for answer, references in teams]
    overlaps = [
        overlap({best[0] for best in answer.choices} - {SILENCE}, references)
        for answer, references in teams
    ]
    best = [(next(iter(answer.ranking), SILENCE), references) for answer, references in teams]
    return {
        **{f"recall@{k}": fmean(ranking.recall_at(k, each) for each in ranks) for k in DEPTHS},
        **{f"success@{k}": fmean(ranking.success_at(k, each) for each in ranks) for k in DEPTHS},
        "r_precision": fmean(map(ranking.r_precision, ranks)),
        "median_rank": ranking.median_rank(ranks),
        **dict(zip(Overlap._fields, map(fmean, zip(*overlaps, strict=True)), strict=True)),
        "bleu": text.bleu(best),
        "rouge": fmean(text.rouge(*each) for each in best),
        "meteor": fmean(text.meteor(*each) for each in best),
        "cider": captions.cider(best),
        "spice": fmean(captions.spice(*each) for each in best),
    }
