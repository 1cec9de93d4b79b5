"""A 3 × 3 convolution of a whole small map, by way of its Fourier transform.

Waves multiply one by one, so an 8 × 8 map takes 121 multiplications a pair of channels where the
direct sum takes 576. Unlike Winograd's method, it is stable enough to train in bfloat16.
"""

from functools import cache

import torch
from torch import Tensor

LEAST_BATCH = 16  # below this, the direct sum is faster


def spectrum_of(kernels: Tensor, *, side: int) -> Tensor:
    """`conv2d`'s kernels, made ready for square maps with this even side."""
    _, of_kernel, _ = _transforms(side)
    outputs, inputs, _, _ = kernels.shape
    return (of_kernel @ kernels.permute(2, 3, 1, 0).reshape(9, -1)).view(-1, inputs, outputs)


def convolve(maps: Tensor, spectrum: Tensor) -> Tensor:
    """`conv2d(padding=1)` for maps of shape (row, column, batch, channel)."""
    side, _, batch, inputs = maps.shape
    of_map, _, to_map = _transforms(side)
    waves = (of_map @ maps.reshape(side * side, -1)).view(-1, batch, inputs)
    return (to_map @ torch.bmm(waves, spectrum).flatten(1)).view(side, side, batch, -1)


@cache
@torch.inference_mode(False)  # cached tensors must also serve training
def _transforms(side: int) -> tuple[Tensor, Tensor, Tensor]:
    """Three real products stand in for each complex one.

    Over phases p a third of a turn apart, cos(a + p) cos(b + p) cos(c + p) sums to
    3/4 cos(a + b + c).
    """
    period = side + 1  # one row and column of zeros pad both edges of a map that wraps round
    # A real map's opposite frequencies say the same, so half of them serve, after the constant.
    frequencies = _grid(-side // 2, side // 2 + 1)[period**2 // 2 + 1 :] * (2 * torch.pi / period)
    phases = torch.arange(3)[:, None, None] * (2 * torch.pi / 3)

    def waves(places: Tensor, constant: float = 1) -> Tensor:
        angles = (frequencies[:, None] * places).sum(dim=-1)
        rows = (angles + phases).cos().flatten(0, 1)
        return torch.cat([torch.full((1, len(places)), constant), rows])

    cells = _grid(0, side)
    to_map = waves(cells, constant=3 / 8).T * (8 / 3 / period**2)
    return waves(-cells), waves(_grid(-1, 2)), to_map.contiguous()


def _grid(start: int, stop: int) -> Tensor:
    return torch.cartesian_prod(torch.arange(start, stop), torch.arange(start, stop))
