"""The second stage: over a frozen CNN, the LSTM learns to amend each guess, and when to wait."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Dataset

from inkling_model.guesser.quick.fast_cnn import frozen
from inkling_model.guesser.quick.network import Network
from inkling_model.sketch.render import render
from inkling_model.sketch.strokes import prefixes
from inkling_training.guesser.augment import by_another_hand, careful, cut
from inkling_training.loop import Stage
from inkling_training.shards import Drawings

BATCH = 48  # drawings
TRACED = 4  # more, if there are traced ones
MOST_STROKES = 32
SUPPORTED = 3  # a picture supports its word if the CNN ranks it this high


class Rounds(Dataset[Sequence[Tensor]]):
    """Endless batches of drawings, each rendered after every stroke and once in mid-stroke."""

    def __init__(self, drawings: Drawings, *, seed: int, traced: Drawings | None) -> None:
        self._drawings, self._seed, self._traced = drawings, seed, traced

    def __getitem__(self, number: int) -> Sequence[Tensor]:
        rng = np.random.default_rng([self._seed, 2, number])
        members = self._drawings.sample(BATCH, rng)
        sketches = [by_another_hand(self._drawings.sketch(member), rng) for member in members]
        labels = self._drawings.labels(members)
        if self._traced:
            more, their_labels = careful(self._traced, TRACED, rng)
            sketches, labels = [*sketches, *more], np.append(labels, their_labels)
        sketches = [sketch[:MOST_STROKES] for sketch in sketches]
        cuts = [int(rng.integers(len(sketch))) for sketch in sketches]
        at_pen_ups = [prefix for sketch in sketches for prefix in prefixes(sketch)]
        interrupted = [
            [*sketch[:at], cut(sketch[at], rng.uniform(0.05, 1))]
            for sketch, at in zip(sketches, cuts, strict=True)
        ]
        return (
            torch.from_numpy(render([*at_pen_ups, *interrupted])),
            torch.tensor([len(sketch) for sketch in sketches]),
            torch.tensor(cuts),
            torch.from_numpy(labels),
        )


class Following(nn.Module):
    """The word is the target at every step, and so is "no guess yet" until the ink supports it."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self._see = frozen(network.cnn).__call__  # so that it is not saved a second time

    def forward(self, renders: Tensor, sizes: Tensor, cuts: Tensor, labels: Tensor) -> Tensor:
        with torch.no_grad():
            features = torch.cat([self._see(part) for part in renders.split(64)])
        *whole, interrupted = features.split([*sizes.tolist(), len(sizes)])
        partial = [
            torch.cat([strokes[:at], tip[None]])
            for strokes, at, tip in zip(whole, cuts.tolist(), interrupted, strict=True)
        ]
        steps = torch.arange(int(sizes.max()), device=sizes.device)
        # Half of a drawing's weight is on its last stroke, and half is spread over them all.
        weights = ((steps < sizes[:, None]) / sizes[:, None] + (steps == sizes[:, None] - 1)) / 2
        at_cut = (steps[: int(cuts.max()) + 1] == cuts[:, None]).float()
        at_pen_up = self._losses(whole, torch.zeros_like(weights), labels) * weights
        in_mid_stroke = self._losses(partial, at_cut, labels) * at_cut
        return (at_pen_up.sum() + in_mid_stroke.sum() / 2) / len(labels)

    def _losses(self, sequences: list[Tensor], pen_down: Tensor, labels: Tensor) -> Tensor:
        features = pad_sequence(sequences, batch_first=True)
        logits, no_guess, _ = self.network(features, pen_down)
        targets = labels[:, None].expand(pen_down.shape)
        glance = self.network.glance(features)
        unsupported = (glance > glance.gather(2, targets[..., None])).sum(dim=2) >= SUPPORTED
        naming = functional.cross_entropy(logits.transpose(1, 2), targets, reduction="none")
        return naming + functional.binary_cross_entropy_with_logits(
            no_guess, unsupported.float(), reduction="none"
        )


def lstm_stage(
    network: Network, train: Drawings, *, seed: int, pace: float = 1, traced: Drawings | None = None
) -> Stage:
    network.requires_grad_(False)
    network.lstm.requires_grad_(True)
    network.amend.requires_grad_(True)
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    return Stage(
        name="lstm",
        objective=Following(network),
        optimisers=[torch.optim.AdamW(weights, lr=1e-3 * pace**0.5, weight_decay=0.3, fused=True)],
        batches=Rounds(train, seed=seed, traced=traced),
    )
