"""A run's models side by side, on the sketches that they have not seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import Any

import torch

from inkling_model.errors import InklingError
from inkling_model.guesser.guesser import Guesser
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.forms import normal_form
from inkling_training.metrics.agreement import Figures, agreement
from inkling_training.metrics.sequence import said_in
from inkling_training.paper.answers import always_silent, of_guesser, of_models
from inkling_training.paper.run import Run

Row = dict[str, Any]

SECTIONS = {
    "Sequence score, %": ("full@1", "full@3", "full@5", "guessing@1", "guessing@3", "guessing@5"),
    "First guess within a window, %": ("window@1", "window@3", "window@5"),
    "Ranking, %": ("recall@1", "recall@5", "success@1", "success@5", "r_precision", "median_rank"),
    "Sets, %": ("precision", "recall", "f1", "iou"),
    "Text, × 100": ("bleu", "rouge", "meteor", "cider", "spice"),
}
SYNTHETIC = "The pairing is synthetic: the people who guessed never saw these drawings."


def score_run(
    run: Run, sequences: Sequence[GuessSequence], *, synthetic: bool, device: torch.device
) -> list[Row]:
    seen = set(run.plan.seen)
    unseen = [sequence for sequence in sequences if sequence.sketch_id not in seen]
    if not unseen:
        raise InklingError(f"the run in {run.folder} was trained or tuned on all these sketches")
    by_model = defaultdict(list, {"always-silent": [agreement(always_silent(unseen), unseen)]})
    for seed in run.plan.settings.seeds:
        for name, answers in of_models(run, seed, unseen, device):
            by_model[name].append(agreement(answers, unseen))
    forms = {normal_form(word) for sequence in unseen for word in said_in(sequence) if word}
    about = {
        "synthetic": synthetic or run.plan.synthetic,
        "sequences": len(unseen),
        "guesses_not_in_training": _share_outside(forms, set(run.plan.guessed)),
        "guesses_not_in_dictionary": _share_outside(forms, set(map(normal_form, run.plan.words))),
    }
    return [{"model": name, **about, **_over_seeds(each)} for name, each in by_model.items()]


def score_guesser(
    guesser: Guesser, sequences: Sequence[GuessSequence], *, synthetic: bool
) -> list[Row]:
    models = {"always-silent": always_silent(sequences), "robot": of_guesser(guesser, sequences)}
    about = {"synthetic": synthetic, "sequences": len(sequences)}
    return [
        {"model": name, **about, **_over_seeds([agreement(answers, sequences)])}
        for name, answers in models.items()
    ]


def as_text(rows: Sequence[Row]) -> Iterator[str]:
    about, seeds = rows[0], max(row["seeds"] for row in rows)
    spread = f"; mean ± standard deviation over {seeds} seeds" if seeds > 1 else ""
    yield f"{about['sequences']:,} sequences{spread}"
    if about["synthetic"]:
        yield SYNTHETIC
    if "guesses_not_in_training" in about:
        yield (
            f"Of their different guesses, {about['guesses_not_in_training']:.1%} were never made in"
            f" training, and {about['guesses_not_in_dictionary']:.1%} are not in the dictionary."
        )
    for title, keys in SECTIONS.items():
        yield f"\n{title:<32}" + "".join(f"{key:>13}" for key in keys)
        for row in rows:
            yield f"  {row['model']:<30}" + "".join(f"{_cell(row, key):>13}" for key in keys)


def _cell(row: Row, key: str) -> str:
    if row.get(key) is None:
        return "-"
    scale = 1 if key == "median_rank" else 100
    spread = f" ± {scale * row['spread'][key]:.1f}" if key in row["spread"] else ""
    return f"{scale * row[key]:.1f}{spread}"


def _over_seeds(seeds: Sequence[Figures]) -> Row:
    known = {key: [f for each in seeds if (f := each[key]) is not None] for key in seeds[0]}
    whole = {key: figures for key, figures in known.items() if len(figures) == len(seeds)}
    return {
        "seeds": len(seeds),
        **{key: round(fmean(whole[key]), 4) if key in whole else None for key in known},
        "spread": {key: round(stdev(each), 4) for key, each in whole.items() if len(seeds) > 1},
    }


def _share_outside(forms: set[str], known: set[str]) -> float:
    return round(len(forms - known) / max(len(forms), 1), 4)
