"""The generator learns to foresee each move of a person's pen."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import Dataset

from inkling_model.artist.network import WAYS, Generator
from inkling_training.artist.examples import Examples
from inkling_training.loop import Stage
from inkling_training.muon import Muon

POINTS = 4096  # in a batch, for each process
STRETCH = 0.04  # the spread of the change to a drawing's width and height
SCORED = 2  # held-out batches in each check of progress


class Batches(Dataset[Sequence[Tensor]]):
    """Endless batches. The seed and a batch's number decide what it holds.

    A batch is drawings of nearly one length, so next to nothing is spent on padding.
    """

    def __init__(self, examples: Examples, *, seed: int) -> None:
        self._examples, self._seed = examples, seed
        self._lengths = examples["starts"].diff().numpy()
        self._count = -(-int(self._lengths.sum()) // POINTS)  # in one pass
        self._passes: dict[int, list[np.typing.NDArray[np.intp]]] = {}

    def __getitem__(self, number: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        lap, place = divmod(number, self._count)
        if lap not in self._passes:
            self._passes = {lap: self._deal(lap)}
        members = self._passes[lap][place]
        lengths = torch.from_numpy(self._lengths[members])
        steps = torch.arange(int(lengths.max()))[:, None]
        places = self._examples["starts"][members] + steps.minimum(lengths - 1)
        rng = np.random.default_rng([self._seed, 1, number])
        stretch = torch.from_numpy(rng.normal(1, STRETCH, (len(members), 2))).float()
        points, moves = self._examples["points"][places], self._examples["moves"][places]
        return self._examples["ways"][members], points * stretch, moves, steps < lengths

    def _deal(self, lap: int) -> list[np.typing.NDArray[np.intp]]:
        rng = np.random.default_rng([self._seed, 0, lap])
        # A little noise keeps a batch from holding only the few words of one exact length.
        order = np.argsort(self._lengths + 3 * rng.random(len(self._lengths)))
        total = self._lengths[order].cumsum()
        cuts = total.searchsorted(np.arange(1, self._count) * total[-1] / self._count)
        batches = np.split(order, cuts)
        return [batches[place] for place in rng.permutation(self._count)]


class Imitation(nn.Module):
    def __init__(self, generator: Generator) -> None:
        super().__init__()
        self.generator = generator

    def forward(self, ways: Tensor, points: Tensor, moves: Tensor, real: Tensor) -> Tensor:
        # bfloat16 cannot tell neighbouring places on the page apart.
        with torch.autocast(points.device.type, enabled=False):
            return self.generator.surprise(ways, points, moves)[real].mean()


def artist_stage(
    generator: Generator, train: Examples, valid: Examples | None, *, seed: int
) -> Stage:
    matrices = [w for w in generator.lstm.parameters() if w.dim() > 1] + [generator.think.weight]
    tables = [generator.word.weight, generator.way.weight]
    rest = [w for w in generator.parameters() if not any(w is each for each in matrices + tables)]
    groups = [{"params": tables, "lr": 1e-2}, {"params": rest, "lr": 2e-3}]
    objective = Imitation(generator)
    return Stage(
        name="artist",
        objective=objective,
        optimisers=[
            Muon(matrices, lr=0.015, weight_decay=0.02),
            torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.02, fused=True),
        ],
        batches=Batches(train, seed=seed),
        score=lambda: _loss(generator, valid) if valid else None,
    )


@torch.no_grad()
def _loss(generator: Generator, examples: Examples) -> float:
    """Nats a point. Held-out drawings were never sorted into ways, so each takes its likeliest."""
    batches, total, count = Batches(examples, seed=0), 0.0, 0
    for number in range(SCORED):
        ways, points, moves, real = (each.to(generator.moves.device) for each in batches[number])
        first = ways - ways % WAYS
        tries = [(generator.surprise(first + way, points, moves) * real) for way in range(WAYS)]
        total += float(torch.stack(tries).sum(dim=1).amin(dim=0).sum())
        count += int(real.sum())
    return total / count
