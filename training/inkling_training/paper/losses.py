"""How far a predicted word vector is from a person's guess: the four losses of *Game of Sketches*.

Each takes the prediction, the guess's vector and the vector of some other word, and gives one
figure for each row.
"""

from collections.abc import Callable

from torch import Tensor
from torch.nn import functional

MARGIN = 0.1  # of the hinge-rank loss

Loss = Callable[[Tensor, Tensor, Tensor], Tensor]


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
