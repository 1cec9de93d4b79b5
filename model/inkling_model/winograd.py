"""A 3 × 3 convolution of a whole small map by Winograd's method.

A padded convolution is the middle of a product of polynomials, and polynomials multiply point by
point once they are evaluated. For an 8 × 8 map that takes 100 multiplications a pair of channels
where the direct sum takes 576, which more than doubles the speed of training on a CPU.
"""

from functools import cache

import numpy as np
import torch
from torch import Tensor

# Small points in reciprocal pairs keep the float32 error near 5e-5.
POINTS = (0, 1, -1, 2, -2, 1 / 2, -1 / 2, 4 / 3, -3 / 4)


def convolve(maps: Tensor, kernels: Tensor) -> Tensor:
    """`conv2d(padding=1)` for maps of shape (row, column, batch, channel), up to 8 × 8."""
    side, _, batch, inputs = maps.shape
    evaluate_map, evaluate_kernel, interpolate = _transforms(side)
    weights = evaluate_kernel @ kernels.permute(2, 3, 1, 0).reshape(9, -1)
    values = _on_both_axes(evaluate_map, maps).view(-1, batch, inputs)
    products = torch.bmm(values, weights.view(len(values), inputs, -1))
    return _on_both_axes(interpolate, products).view(side, side, batch, -1)


def _on_both_axes(matrix: Tensor, maps: Tensor) -> Tensor:
    after, before = matrix.shape
    rows = (matrix @ maps.reshape(before, -1)).view(after, before, -1)
    return torch.bmm(matrix.expand(after, -1, -1), rows)


@cache
@torch.inference_mode(False)  # cached tensors must also serve training
def _transforms(side: int) -> tuple[Tensor, Tensor, Tensor]:
    def evaluation(terms: int) -> Tensor:
        powers = np.vander(POINTS[: side + 1], terms, increasing=True)
        at_infinity = np.eye(terms)[-1]
        return torch.from_numpy(np.vstack([powers, at_infinity]))

    kernel = evaluation(3).flip(1)  # conv2d correlates, so the kernel is read backwards
    interpolate = evaluation(side + 2).inverse()[1:-1].contiguous()
    return evaluation(side).float(), torch.kron(kernel, kernel).float(), interpolate.float()
