"""Phase I's three losses for when a person begins to guess.

Each takes logits of shape (sequence, step), and for each sequence how many steps pass before its
first guess. It gives one figure for each step.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

ALPHA = 7

OnsetLoss = Callable[[Tensor, Tensor], Tensor]


def cross_entropy(logits: Tensor, onsets: Tensor) -> Tensor:
    guessing = _steps(logits) >= onsets[:, None]
    return functional.binary_cross_entropy_with_logits(logits, guessing.float(), reduction="none")


def weighted(logits: Tensor, onsets: Tensor) -> Tensor:
    """A mistake costs double at the first guess, and less the further it is from there."""
    ratio = (_steps(logits) + 1) / (onsets[:, None] + 1)
    nearness = torch.minimum(ratio, 1 / ratio)
    return cross_entropy(logits, onsets) * (1 + torch.exp(-ALPHA * (1 - nearness)))


def ranking(logits: Tensor, onsets: Tensor) -> Tensor:
    """Within a phase it should only grow surer, and at the first guess let go of the old label."""
    steps, onset = _steps(logits), onsets[:, None]
    guessing = steps >= onset
    score = torch.where(guessing, logits, -logits).sigmoid()  # of the true label
    best = torch.where(guessing, (score * guessing).cummax(dim=1)[0], score.cummax(dim=1)[0])
    at_transition = (steps == onset) & (onset > 0)
    return cross_entropy(logits, onsets) + torch.where(at_transition, 1 - score, best - score)


def _steps(logits: Tensor) -> Tensor:
    return torch.arange(logits.shape[1], device=logits.device)


ONSET_LOSSES: dict[str, OnsetLoss] = {
    "cross-entropy": cross_entropy,
    "weighted": weighted,
    "ranking": ranking,
}
