"""The CNN's three stages, and phase I's: which pictures each sees, and what it learns of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import Dataset

from inkling_model.errors import InklingError
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.sketch.strokes import Sketch
from inkling_model.words.referee import without_note
from inkling_training.loop import Stage
from inkling_training.metrics.sequence import said_in
from inkling_training.paper.augment import random_warps
from inkling_training.paper.backbones import Camera
from inkling_training.paper.dictionary import NO_GUESS, NO_VECTOR, Dictionary
from inkling_training.paper.losses import cosine_hinge_rank
from inkling_training.paper.networks import GuessCnn, OnsetCnn, Trunk

HEAD_RATE = 1.5  # over the backbone's width, since each feature adds its share to an output


class Shown(NamedTuple):
    """The first so many strokes of a sketch, its category, and a word's row in the dictionary."""

    sketch: Sketch
    strokes: int
    category: int
    row: int


@dataclass
class Pictures(Dataset[Sequence[Tensor]]):
    """Endless batches of warped pictures. The seed and a batch's number decide what it holds."""

    shown: Sequence[Shown]
    camera: Camera
    dictionary: Dictionary
    size: int
    seed: Sequence[int]

    def __getitem__(self, number: int) -> Sequence[Tensor]:
        rng = np.random.default_rng([*self.seed, number])
        batch = [self.shown[place] for place in rng.integers(len(self.shown), size=self.size)]
        sketches = [each.sketch[: each.strokes] for each in batch]
        rows = torch.tensor([each.row for each in batch])
        return (
            self.camera(sketches, random_warps(self.size, rng)),
            torch.tensor([each.category for each in batch]),
            rows,
            *self.dictionary.targets(rows, rng),
        )


class Classifying(nn.Module):
    def __init__(self, cnn: GuessCnn) -> None:
        super().__init__()
        self.cnn = cnn

    def forward(self, pictures: Tensor, categories: Tensor, *_: Tensor) -> Tensor:
        logits = self.cnn.category(self.cnn.features(pictures))
        return functional.cross_entropy(logits.float(), categories)


class Regressing(nn.Module):
    def __init__(self, cnn: GuessCnn) -> None:
        super().__init__()
        self.cnn = cnn

    def forward(self, pictures: Tensor, *labels: Tensor) -> Tensor:
        *_, targets, others = labels
        predicted = self.cnn.vector(self.cnn.features(pictures))
        return cosine_hinge_rank(predicted.float(), targets, others).mean()


class Telling(nn.Module):
    """Guess from no guess, each weighing the same in all, and the category weighing as much."""

    balance: Tensor

    def __init__(self, cnn: OnsetCnn, shown: Sequence[Shown], *, auxiliary: bool) -> None:
        super().__init__()
        self.cnn, self._auxiliary = cnn, auxiliary
        counts = torch.tensor([int(each.row != NO_GUESS) for each in shown]).bincount(minlength=2)
        self.register_buffer("balance", len(shown) / (2 * counts.clamp(min=1)))

    def forward(self, pictures: Tensor, categories: Tensor, rows: Tensor, *_: Tensor) -> Tensor:
        features = self.cnn.features(pictures)
        logits = self.cnn.guessing(features).float()
        loss = functional.cross_entropy(logits, (rows != NO_GUESS).long(), weight=self.balance)
        if self._auxiliary:
            return loss + functional.cross_entropy(self.cnn.category(features).float(), categories)
        return loss


class CnnStages:
    """Makes each stage from the training sequences. `rate` is the backbone's."""

    def __init__(
        self,
        training: Sequence[GuessSequence],
        dictionary: Dictionary,
        *,
        batch: int,
        rate: float,
        seed: int,
    ) -> None:
        self._dictionary, self._batch, self._rate, self._seed = dictionary, batch, rate, seed
        names = sorted({sequence.category for sequence in training})
        name_rows = dictionary.rows(map(without_note, names)).tolist()
        self._finished: list[Shown] = []
        self._partial: list[Shown] = []
        for sequence in training:
            sketch, category = sequence.sketch or [], names.index(sequence.category)
            self._finished.append(Shown(sketch, len(sketch), category, name_rows[category]))
            rows = dictionary.rows(said_in(sequence)).tolist()
            self._partial += (Shown(sketch, n, category, row) for n, row in enumerate(rows, 1))
        if max(name_rows) == NO_VECTOR:
            raise InklingError("none of the categories has a word vector; name a file in --vectors")

    def classify(self, cnn: GuessCnn) -> Stage:
        return self._stage("classify", cnn, Classifying(cnn), self._finished)

    def category(self, cnn: GuessCnn) -> Stage:
        named = [each for each in self._finished if each.row != NO_VECTOR]
        return self._stage("category", cnn, Regressing(cnn), named)

    def guess(self, cnn: GuessCnn) -> Stage:
        guessed = [each for each in self._partial if each.row not in (NO_GUESS, NO_VECTOR)]
        return self._stage("guess", cnn, Regressing(cnn), guessed)

    def onset(self, cnn: OnsetCnn, *, auxiliary: bool) -> Stage:
        objective = Telling(cnn, self._partial, auxiliary=auxiliary)
        return self._stage("onset", cnn, objective, self._partial)

    def _stage(self, name: str, cnn: Trunk, objective: nn.Module, shown: Sequence[Shown]) -> Stage:
        heads = [w for path, w in cnn.named_parameters() if not path.startswith("backbone.")]
        groups = [
            {"params": list(cnn.backbone.parameters()), "lr": self._rate},
            {"params": heads, "lr": HEAD_RATE / cnn.backbone.width},
        ]
        seed = [self._seed, *name.encode()]
        return Stage(
            name=name,
            objective=objective.to(heads[0].device),
            optimisers=[torch.optim.AdamW(groups, fused=True)],
            batches=Pictures(shown, cnn.backbone.camera, self._dictionary, self._batch, seed),
        )
