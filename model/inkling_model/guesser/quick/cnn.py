"""The CNN: a small ResNet that turns one render into features."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from inkling_model.guesser.quick import fourier
from inkling_model.sketch.render import CHANNELS


class Cnn(nn.Module):
    """32 × 32 renders to feature vectors. Past the stem, maps are (row, column, batch, channel)."""

    def __init__(self, *, width: int, blocks: int, features: int) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            nn.Conv2d(CHANNELS, width // 3, kernel_size=4, stride=2, padding=1, bias=False),
            nn.BatchNorm2d(width // 3),
            nn.ReLU(inplace=True),
            nn.Conv2d(width // 3, width, kernel_size=3, stride=2, padding=1, bias=False),
        )
        self.body = nn.Sequential(
            Norm(width),
            *(Block(width) for _ in range(blocks)),
            Halve(width, 2 * width),
            *(Block(2 * width) for _ in range(blocks)),
            Halve(2 * width, features),
            nn.ReLU(),
        )
        self.standardise = nn.BatchNorm1d(features)

    def forward(self, renders: Tensor) -> Tensor:
        maps = self.stem(renders.permute(0, 3, 1, 2)).permute(2, 3, 0, 1).contiguous()
        features: Tensor = self.standardise(self.body(maps).mean(dim=(0, 1)))
        return features


class Norm(nn.BatchNorm1d):
    """Batch normalisation over the last axis."""

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.reshape(-1, self.num_features)).view(input.shape)


class Convolution(nn.Module):
    """A padded 3 × 3 convolution, by whichever method is faster."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(channels, channels, 3, 3) / (9 * channels) ** 0.5)

    def forward(self, maps: Tensor) -> Tensor:
        if maps.is_cpu and maps.shape[2] >= fourier.LEAST_BATCH:
            return fourier.convolve(maps, fourier.spectrum_of(self.weight, side=len(maps)))
        convolved = functional.conv2d(maps.permute(2, 3, 0, 1), self.weight, padding=1)
        return convolved.permute(2, 3, 0, 1)


class Block(nn.Module):
    """Two convolutions beside a skip connection."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        last = Norm(channels)
        nn.init.constant_(last.weight, 0.3)
        self.layers = nn.Sequential(
            Convolution(channels), Norm(channels), nn.ReLU(), Convolution(channels), last
        )

    def forward(self, maps: Tensor) -> Tensor:
        return torch.relu_(maps + self.layers(maps))


class Halve(nn.Module):
    """Merges each 2 × 2 patch of a map into one cell."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(4 * inputs, outputs, bias=False), Norm(outputs))

    def forward(self, maps: Tensor) -> Tensor:
        side, batch = maps.shape[0] // 2, maps.shape[2]
        patches = maps.reshape(side, 2, side, 2, batch, -1).permute(0, 2, 4, 1, 3, 5)
        merged: Tensor = self.layers(patches.reshape(side, side, batch, -1))
        return merged
