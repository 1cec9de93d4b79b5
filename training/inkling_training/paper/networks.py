"""The paper's networks: a backbone under each CNN stage's output, and the two kinds of LSTM."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from more_itertools import chunked, first, locate
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from inkling_model.rounds.sequences import GuessSequence
from inkling_model.sketch.strokes import prefixes
from inkling_training.paper.augment import Warps
from inkling_training.paper.backbones import Backbone

BOTTLENECK = 256
GAIN = 1.1  # of phase I's orthogonal start
DROPOUT = 0.25
AT_ONCE = 64  # pictures or sequences, when nothing is being learned


class Objective(nn.ModuleDict):
    """A loss of a batch, with the networks that it trains."""

    def __init__(self, loss: Callable[..., Tensor], **networks: nn.Module) -> None:
        super().__init__(networks)
        self._loss = loss

    def forward(self, *batch: Tensor) -> Tensor:
        return self._loss(*batch)


class FeatureCnn(nn.Module):
    """A CNN whose penultimate layer feeds an LSTM."""

    backbone: Backbone

    def features(self, pictures: Tensor) -> Tensor:
        features: Tensor = self.backbone(pictures)
        return features

    @torch.no_grad()
    def see(self, sequences: Sequence[GuessSequence], warps: Warps | None = None) -> list[Tensor]:
        """The features at each step of each sequence, on the CPU and in half precision."""
        device = next(self.eval().parameters()).device
        sizes = [len(sequence.guesses) for sequence in sequences]
        each_warp = (np.ones((len(sizes), 2)) if warps is None else warps).repeat(sizes, axis=0)
        steps = (step for each in sequences for step in prefixes(each.sketch or []))
        seen = []
        for batch in chunked(zip(steps, each_warp, strict=True), AT_ONCE):
            sketches, its_warps = zip(*batch, strict=True)
            pictures = self.backbone.renderer(sketches, np.array(its_warps))
            seen.append(self.features(pictures.to(device)).bfloat16().cpu())
        return list(torch.cat(seen).split(sizes))


class GuessCnn(FeatureCnn):
    """Names a picture's category in the first stage, and gives a word vector in the other two."""

    def __init__(self, backbone: Backbone, *, categories: int, vector: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.category = nn.Linear(backbone.width, categories)
        self.vector = nn.Linear(backbone.width, vector)
        # Left at its usual size, the random start would outweigh a unit vector for long.
        self.vector.weight.detach().mul_(0.1)


class OnsetCnn(FeatureCnn):
    """Phase I: whether a person would have a guess yet, and on the side, the category."""

    def __init__(self, backbone: Backbone, *, categories: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.bottleneck = nn.Sequential(nn.Linear(backbone.width, BOTTLENECK), nn.ReLU())
        self.guessing = nn.Linear(BOTTLENECK, 2)
        self.category = nn.Linear(BOTTLENECK, categories)

    def features(self, pictures: Tensor) -> Tensor:
        features: Tensor = self.bottleneck(self.backbone(pictures))
        return features


class Lstm(nn.Module):
    """From a CNN's features at each step to `outputs` numbers at each step."""

    def __init__(self, *, features: int, units: int, outputs: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(DROPOUT)
        self.lstm = nn.LSTM(features, units, batch_first=True)
        self.output = nn.Linear(units, outputs)

    def forward(self, features: Tensor) -> Tensor:
        # Backbones differ a hundredfold in the size of their features.
        even = functional.layer_norm(features.float(), features.shape[-1:])
        outputs: Tensor = self.output(self.lstm(self.dropout(even))[0])
        return outputs.float()

    @torch.no_grad()
    def follow(self, sequences: Sequence[Tensor]) -> list[Tensor]:
        """The outputs for sequences of any lengths."""
        device = self.eval().output.weight.device
        followed: list[Tensor] = []
        for batch in chunked(sequences, AT_ONCE):
            padded = self(pad_sequence(batch, batch_first=True).to(device)).cpu()
            followed += (steps[: len(each)] for steps, each in zip(padded, batch, strict=True))
        return followed


class OnsetLstm(Lstm):
    """Phase I: the logit of there being a guess at each step."""

    def __init__(self, *, units: int) -> None:
        super().__init__(features=BOTTLENECK, units=units, outputs=1)
        for name, weight in self.lstm.named_parameters():
            gates = weight.detach().chunk(4)  # input, forget, cell, output
            if name.startswith("weight"):
                for gate in gates:
                    nn.init.orthogonal_(gate, gain=GAIN)
            else:
                nn.init.zeros_(weight)
                gates[1].fill_(0.5)  # torch adds two biases

    def onsets(self, sequences: Sequence[Tensor]) -> list[int | None]:
        """How many steps of each sequence pass before it would guess, if it ever would."""
        return [first(locate(logits[:, 0] > 0), None) for logits in self.follow(sequences)]
