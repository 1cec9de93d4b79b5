"""Early stopping, round the training loop that every stage shares."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from inkling_training.loop import Budget, Progress, Report, Stage, fit

PATIENCE = 5  # checks without a better score


class _Stalled(Exception):
    pass


def fit_until_stalled(
    stage: Stage, *, every: int, budget: Budget, folder: Path, report: Report
) -> None:
    """Score the stage every so many steps, and leave it with the weights that scored best."""
    scores: list[float] = []
    best = stage.objective.state_dict()

    def check(progress: Progress) -> None:
        nonlocal best
        if progress.share == 1 or progress.step % every == 0:
            scores.append((progress.score if progress.share == 1 else stage.score()) or 0)
            if scores[-1] == max(scores):
                best = deepcopy(stage.objective.state_dict())
        stalled = len(scores) > PATIENCE and max(scores[-PATIENCE:]) < max(scores)
        share = 1 if stalled else progress.share
        report(replace(progress, share=share, score=max(scores, default=None)))
        if stalled:
            raise _Stalled

    with suppress(_Stalled):
        fit(stage, budget=budget, folder=folder, report=check)
    stage.objective.load_state_dict(best)
    stage.objective.eval()
