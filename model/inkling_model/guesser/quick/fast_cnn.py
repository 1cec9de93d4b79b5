"""The CNN again, rearranged for a CPU once its training is over.

Each batch norm is folded into the layer before it. For one picture the arithmetic costs less than
calling for it, so a layer becomes a gather of patches and one matrix product. For many, the kernels
are kept as spectra.
"""

from copy import deepcopy
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from inkling_model.guesser.quick import fourier
from inkling_model.guesser.quick.cnn import Block, Cnn, Halve
from inkling_model.sketch.render import SIZE

Norm = nn.BatchNorm1d | nn.BatchNorm2d


def _affine(norm: Norm) -> tuple[Tensor, Tensor]:
    """The scale and shift that a trained batch norm comes to."""
    assert norm.running_mean is not None and norm.running_var is not None
    scale = norm.weight / (norm.running_var + norm.eps).sqrt()
    return scale, norm.bias - norm.running_mean * scale


class Layer:
    """A convolution and its norm, on maps of shape (row, column, batch, channel)."""

    def __init__(
        self, kernels: Tensor, norm: Norm, *, side: int, stride: int = 1, pad: int = 1
    ) -> None:
        scale, self._shift = _affine(norm)
        self._matrix = (kernels.permute(2, 3, 1, 0).flatten(0, 2) * scale).contiguous()
        size, outside = kernels.shape[-1], side * side
        cells = functional.pad(torch.arange(outside).view(side, side), [pad] * 4, value=outside)
        patches = cells.unfold(0, size, stride).unfold(1, size, stride)
        self._patches, self.side = patches.flatten(), len(patches)

    def __call__(self, maps: Tensor) -> Tensor:
        _, _, batch, channels = maps.shape
        cells = functional.pad(maps.flatten(0, 1), (0, 0, 0, 0, 0, 1))
        patches = cells.index_select(0, self._patches).view(self.side**2, -1, batch, channels)
        rows = patches.transpose(1, 2).reshape(-1, len(self._matrix))
        return torch.addmm(self._shift, rows, self._matrix).view(self.side, self.side, batch, -1)


class BlockLayer(Layer):
    """One that is 3 × 3 and keeps the size of its maps."""

    def __call__(self, maps: Tensor) -> Tensor:
        if maps.shape[2] < fourier.LEAST_BATCH:
            return super().__call__(maps)
        return fourier.convolve(maps, self._spectrum).add_(self._shift)

    @cached_property
    def _spectrum(self) -> Tensor:
        kernels = self._matrix.unflatten(0, (3, 3, -1)).permute(3, 2, 0, 1)
        return fourier.spectrum_of(kernels, side=self.side)


class FastCnn:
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
                inner = BlockLayer(layers[0].weight, layers[1], side=last.side)
                self._body.append((inner, BlockLayer(layers[3].weight, layers[4], side=last.side)))
            elif isinstance(part, Halve):
                kernels = layers[0].weight.unflatten(1, (2, 2, -1)).permute(0, 3, 1, 2)
                last = Layer(kernels, layers[1], side=last.side, stride=2, pad=0)
                self._body.append(last)
        self._scale, self._shift = _affine(cnn.standardise)

    def __call__(self, renders: Tensor) -> Tensor:
        maps = self._stem(renders.permute(1, 2, 0, 3)).relu_()
        for part in self._body:
            if isinstance(part, Layer):
                maps = part(maps)
            else:
                inner, outer = part
                maps = outer(inner(maps).relu_()).add_(maps).relu_()
        return maps.relu_().mean(dim=(0, 1)) * self._scale + self._shift


def frozen(cnn: Cnn) -> FastCnn | Cnn:
    """The fastest way to get a trained CNN's features on its device."""
    return FastCnn(cnn) if next(cnn.parameters()).is_cpu else deepcopy(cnn).eval()
