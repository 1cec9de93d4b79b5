"""The losses of *Game of Sketches*: four for what a person guesses, and three for when they begin.

A `Loss` takes a predicted word vector, the guess's vector and that of some other word, and gives
one figure for each row. An `OnsetLoss` takes logits of shape (sequence, step), and for each
sequence how many steps pass before its first guess. It gives one figure for each step.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

MARGIN = 0.1  # of the hinge-rank loss
ALPHA = 7  # of the weighted loss

Loss = Callable[[Tensor, Tensor, Tensor], Tensor]
OnsetLoss = Callable[[Tensor, Tensor], Tensor]


def squared_error(predicted: Tensor, target: Tensor, other: Tensor) -> Tensor:
    return (predicted - target).square().sum(dim=-1)


def cosine(predicted: Tensor, target: Tensor, other: Tensor) -> Tensor:
    return 1 - functional.cosine_similarity(predicted, target, dim=-1)


def hinge_rank(predicted: Tensor, target: Tensor, other: Tensor) -> Tensor:
    """Nothing, once the guess is nearer than the other word by the margin."""
    near = functional.cosine_similarity(predicted, target, dim=-1)
    stray = functional.cosine_similarity(predicted, other, dim=-1)
    return (MARGIN - near + stray).relu()


def cosine_hinge_rank(predicted: Tensor, target: Tensor, other: Tensor) -> Tensor:
    """The paper's best: near the guess, and nearer than to a random word."""
    return cosine(predicted, target, other) + hinge_rank(predicted, target, other)


LOSSES: dict[str, Loss] = {
    "squared": squared_error,
    "cosine": cosine,
    "hinge": hinge_rank,
    "cosine+hinge": cosine_hinge_rank,
}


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
