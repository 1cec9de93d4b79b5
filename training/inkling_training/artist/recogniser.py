"""A recogniser of plain pictures, which has no part in training the artist or in its choices.

It shares neither the guesser's renderer nor its network, and knows nothing of stroke order.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from more_itertools import chunked
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from inkling_model.artist.likeness import SIZE, plain
from inkling_model.sketch.strokes import Sketch
from inkling_training.loop import Budget, Report, Stage, fit
from inkling_training.muon import Muon
from inkling_training.shards import Drawings, Numbers

BATCH = 320
STEPS = 720
LAYERS = ((1, 24, 2), (24, 48, 2), (48, 48, 1), (48, 96, 2), (96, 96, 1))  # in, out, stride
FEATURES = 384


class Recogniser(nn.Module):
    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self.words = list(words)
        self.body = nn.Sequential()
        for inputs, outputs, stride in LAYERS:
            self.body.append(nn.Conv2d(inputs, outputs, stride + 2, stride, padding=1, bias=False))
            self.body.extend([nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        dense = nn.Linear(outputs * (SIZE // 8) ** 2, FEATURES, bias=False)
        self.body.extend([nn.Flatten(), dense, nn.BatchNorm1d(FEATURES), nn.ReLU()])
        self.output = nn.Linear(FEATURES, len(words))
        self.body.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, pictures: Tensor, labels: Tensor) -> Tensor:
        return functional.cross_entropy(self.output(self.body(pictures[:, None])), labels)

    @torch.inference_mode()
    def ranks(self, drawings: Sequence[tuple[str, Sketch]]) -> Numbers:
        """Where each drawing's own word stands among the recogniser's guesses, counting from 1."""
        ranks = []
        for batch in chunked(drawings, BATCH):
            pictures = torch.from_numpy(plain([sketch for _, sketch in batch]))
            logits = self.output(self.body(pictures[:, None]))
            labels = torch.tensor([[self.words.index(word)] for word, _ in batch])
            ranks += (logits >= logits.gather(1, labels)).sum(dim=1).tolist()
        return np.array(ranks)


class PlainPictures(Dataset[Sequence[Tensor]]):
    def __init__(self, drawings: Drawings) -> None:
        self._drawings = drawings

    def __getitem__(self, number: int) -> tuple[Tensor, Tensor]:
        members = self._drawings.sample(BATCH, np.random.default_rng(number))
        pictures = plain([self._drawings.sketch(member) for member in members])
        return torch.from_numpy(pictures), torch.from_numpy(self._drawings.labels(members))


def trained_recogniser(
    drawings: Drawings, folder: Path, *, report: Report, steps: int = STEPS
) -> Recogniser:
    """The one whose checkpoint is in `folder`, trained first if that is missing or unfinished."""
    torch.manual_seed(0)
    recogniser = Recogniser(drawings.words)
    matrices = [weight for weight in recogniser.body.parameters() if weight.dim() > 1]
    rest = [weight for weight in recogniser.body.parameters() if weight.dim() == 1]
    optimisers = [
        Muon(matrices, lr=0.02, weight_decay=0.03),
        torch.optim.AdamW([*rest, *recogniser.output.parameters()], lr=4e-3, betas=(0.9, 0.99)),
    ]
    stage = Stage("recogniser", recogniser, optimisers, PlainPictures(drawings))
    fit(stage, budget=Budget(minutes=np.inf, steps=steps), folder=folder, report=report)
    return recogniser
