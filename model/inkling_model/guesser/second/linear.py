"""A linear layer in 8-bit integers, at twice the speed of floats and a quarter of their size."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

Linear = Callable[[Tensor], Tensor]

MIDDLE = 128  # the unsigned byte that stands for zero
LARGEST_WEIGHT = 63  # processors without VNNI add pairs of products in 16 bits, which 127 overflows


def linear(weight: Tensor, bias: Tensor, *, exact: bool) -> Linear:
    """In integers where those are faster: on an x86 processor."""
    if exact or not weight.is_cpu or not torch.backends.cpu.get_cpu_capability().startswith("AVX"):
        return partial(functional.linear, weight=weight, bias=bias)
    return IntegerLinear(weight, bias)


class IntegerLinear:
    """Each row of the weights and each row of the input has a scale of its own."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self._scales = weight.abs().amax(dim=1).clamp(min=1e-8) / LARGEST_WEIGHT
        rounded = (weight / self._scales[:, None]).round_().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(rounded, None)
        self._zeros, self._bias = torch.zeros(len(weight), dtype=torch.long), bias

    def __call__(self, rows: Tensor) -> Tensor:
        steps = rows.abs().amax(dim=-1, keepdim=True).clamp_(min=1e-8) / (MIDDLE - 1)
        rounded = (rows / steps).add_(MIDDLE + 0.5).to(torch.uint8)
        products: Tensor = torch.ops.onednn.qlinear_pointwise(
            *(rounded, 1.0, MIDDLE),
            *(self._packed, self._scales, self._zeros, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        return torch.addcmul(self._bias, products, steps, out=products)
