"""Muon: momentum whose update for each matrix is made orthogonal (Jordan et al., 2024).

torch's own works in bfloat16, which most CPUs only emulate, and takes no convolution kernels.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
QUINTIC = (3.4445, -4.7750, 2.0315)  # pushes every singular value towards 1
ITERATIONS = 5
MOST_ROWS = 192  # the cost grows with the cube of the rows, so a taller matrix goes in bands


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], *, lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                rows = matrix.grad.lerp(momentum, MOMENTUM).flatten(1)
                bands = rows.chunk(-(-len(rows) // MOST_ROWS))
                update = torch.cat([orthogonalise(band) for band in bands])
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update.reshape(matrix.shape), alpha=group["lr"])


def orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz iterations, run on the small Gram matrix and applied to the wide one once."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    gram = matrix @ matrix.T
    identity = torch.eye(len(gram), device=gram.device)
    a, b, c = QUINTIC
    factor = product = a * identity + b * gram + c * gram @ gram
    for _ in range(ITERATIONS - 1):
        gram = factor @ gram @ factor
        factor = a * identity + b * gram + c * gram @ gram
        product = factor @ product
    return product @ matrix
