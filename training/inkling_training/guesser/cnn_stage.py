"""The first stage of training: the CNN learns to name single pictures, finished or not."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from inkling_model.guesser.quick.network import Network
from inkling_model.sketch.render import render
from inkling_training.guesser.augment import by_another_hand, careful, unfinished
from inkling_training.loop import Stage
from inkling_training.muon import Muon
from inkling_training.passes import Passes
from inkling_training.shards import Drawings

BATCH = 384  # for each process
TRACED = 48  # more in each batch, if there are traced drawings
UNFINISHED = 0.35  # the share of pictures that are shown before their end
SCORED = 3_500  # held-out drawings in each check of progress


class Pictures(Dataset[Sequence[Tensor]]):
    """Endless batches of renders and labels. The seed and a batch's number decide what it holds."""

    def __init__(self, drawings: Drawings, *, seed: int, traced: Drawings | None = None) -> None:
        self._drawings, self._seed, self._traced = drawings, seed, traced
        self.passes = Passes(drawings, seed=seed)

    def members(self, number: int) -> list[int]:
        """Which drawings a batch holds."""
        return [int(each) for each in self.passes.between(number * BATCH, (number + 1) * BATCH)]

    def __getitem__(self, number: int) -> tuple[Tensor, Tensor]:
        rng = np.random.default_rng([self._seed, 1, number])
        members = self.members(number)
        sketches = [by_another_hand(self._drawings.sketch(member), rng) for member in members]
        shown = [unfinished(s, rng) if rng.random() < UNFINISHED else s for s in sketches]
        labels = self._drawings.labels(members)
        if self._traced:
            more, their_labels = careful(self._traced, TRACED, rng)
            shown, labels = [*shown, *more], np.append(labels, their_labels)
        return torch.from_numpy(render(shown)), torch.from_numpy(labels)


class Naming(nn.Module):
    """Cross-entropy over the words' similarities, allowing for how often each word is shown."""

    log_frequencies: Tensor

    def __init__(self, network: Network, frequencies: Tensor) -> None:
        super().__init__()
        self.network = network
        self.register_buffer("log_frequencies", frequencies.clamp(min=1).log())

    def forward(self, renders: Tensor, labels: Tensor) -> Tensor:
        logits = self.network.glance(self.network.cnn(renders))
        return functional.cross_entropy(logits.float() + self.log_frequencies, labels)


def cnn_stage(
    network: Network,
    train: Drawings,
    valid: Drawings | None,
    *,
    seed: int,
    pace: float = 1,
    traced: Drawings | None = None,
) -> Stage:
    """`pace` scales every learning rate."""
    device = network.correction.device
    pictures = Pictures(train, seed=seed, traced=traced)
    network.requires_grad_(True)
    network.lstm.requires_grad_(False)
    network.amend.requires_grad_(False)
    matrices = [weight for weight in network.cnn.parameters() if weight.dim() > 1]
    scales = [weight for weight in network.cnn.parameters() if weight.dim() == 1]
    groups = [
        {"params": scales, "lr": 5e-3 * pace, "weight_decay": 0.0},
        {"params": list(network.propose.parameters()), "lr": 4e-3 * pace},
        {"params": [network.correction], "lr": 2e-3 * pace},
    ]

    return Stage(
        name="cnn",
        objective=Naming(network, torch.from_numpy(pictures.passes.frequencies)).to(device),
        optimisers=[
            Muon(matrices, lr=0.02 * pace, weight_decay=0.03),
            torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.02, fused=True),
        ],
        batches=pictures,
        score=lambda: _top_1(network, valid) if valid else None,
    )


@torch.no_grad()
def _top_1(network: Network, drawings: Drawings) -> float:
    numbers = np.arange(0, len(drawings), -(-len(drawings) // SCORED))
    right = 0
    for batch in np.array_split(numbers, -(-len(numbers) // BATCH)):
        renders = torch.from_numpy(render([drawings.sketch(number) for number in batch]))
        logits = network.glance(network.cnn(renders.to(network.correction.device)))
        right += int((logits.argmax(dim=1).cpu().numpy() == drawings.labels(batch)).sum())
    return right / len(numbers)
