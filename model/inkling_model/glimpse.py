"""The CNN again, rearranged for play, where it sees one picture at a time on the CPU.

At that size the arithmetic costs less than calling for it. So each batch norm is folded into the
layer before it, and each layer becomes a gather of patches and one matrix product.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from inkling_model.cnn import Block, Cnn, Halve
from inkling_model.render import SIZE

Norm = nn.BatchNorm1d | nn.BatchNorm2d


def _affine(norm: Norm) -> tuple[Tensor, Tensor]:
    """The scale and shift that a trained batch norm comes to."""
    assert norm.running_mean is not None and norm.running_var is not None
    scale = norm.weight / (norm.running_var + norm.eps).sqrt()
    return scale, norm.bias - norm.running_mean * scale


class Layer:
    """A convolution and its norm, on a map of shape (cell, channel)."""

    def __init__(
        self, kernels: Tensor, norm: Norm, *, side: int, stride: int = 1, pad: int = 1
    ) -> None:
        scale, self._shift = _affine(norm)
        self._matrix = (kernels.permute(2, 3, 1, 0).flatten(0, 2) * scale).contiguous()
        size, outside = kernels.shape[-1], side * side
        cells = functional.pad(torch.arange(outside).view(side, side), [pad] * 4, value=outside)
        patches = cells.unfold(0, size, stride).unfold(1, size, stride)
        self._patches, self.side = patches.flatten(), len(patches)

    def __call__(self, cells: Tensor) -> Tensor:
        patches = functional.pad(cells, (0, 0, 0, 1)).index_select(0, self._patches)
        return torch.addmm(self._shift, patches.view(-1, len(self._matrix)), self._matrix)


class Glimpse:
    """A copy of a CNN as it is now: later training does not reach it."""

    @torch.no_grad()
    def __init__(self, cnn: Cnn) -> None:
        parts: list[Any] = [*cnn.stem, *cnn.body]
        first, first_norm, _, second, second_norm, *rest = parts
        self._stem = Layer(first.weight, first_norm, side=SIZE, stride=2)
        last = Layer(second.weight, second_norm, side=self._stem.side, stride=2)
        self._body: list[Layer | tuple[Layer, Layer]] = [last]
        for part in rest:
            layers = getattr(part, "layers", [])
            if isinstance(part, Block):
                inner = Layer(layers[0].weight, layers[1], side=last.side)
                self._body.append((inner, Layer(layers[3].weight, layers[4], side=last.side)))
            elif isinstance(part, Halve):
                kernels = layers[0].weight.unflatten(1, (2, 2, -1)).permute(0, 3, 1, 2)
                last = Layer(kernels, layers[1], side=last.side, stride=2, pad=0)
                self._body.append(last)
        self._scale, self._shift = _affine(cnn.standardise)

    def __call__(self, render: Tensor) -> Tensor:
        """The features of one render."""
        cells = self._stem(render.flatten(0, 1)).relu_()
        for part in self._body:
            if isinstance(part, Layer):
                cells = part(cells)
            else:
                inner, outer = part
                cells = outer(inner(cells).relu_()).add_(cells).relu_()
        return cells.relu_().mean(dim=0) * self._scale + self._shift
