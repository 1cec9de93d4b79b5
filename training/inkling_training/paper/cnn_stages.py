"""The CNN's three stages, and phase I's: which pictures each sees, and what it learns of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.utils.data import Dataset

from inkling_model.errors import InklingError
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.sketch.strokes import Sketch
from inkling_model.words.referee import without_note
from inkling_training.loop import Stage
from inkling_training.metrics.sequence import said_in
from inkling_training.paper.augment import random_warps
from inkling_training.paper.backbones import Renderer
from inkling_training.paper.dictionary import NO_GUESS, NO_VECTOR, Dictionary
from inkling_training.paper.losses import cosine_hinge_rank
from inkling_training.paper.networks import FeatureCnn, GuessCnn, Objective, OnsetCnn

HEAD_RATE = 1.5  # over the backbone's width, since each feature adds its share to an output


class Example(NamedTuple):
    """The first so many strokes of a sketch, its category, and a word's row in the dictionary."""

    sketch: Sketch
    strokes: int
    category: int
    row: int


@dataclass
class Pictures(Dataset[Sequence[Tensor]]):
    """Endless batches of warped pictures. The seed and a batch's number decide what it holds."""

    examples: Sequence[Example]
    renderer: Renderer
    dictionary: Dictionary
    size: int
    seed: Sequence[int]

    def __getitem__(self, number: int) -> Sequence[Tensor]:
        rng = np.random.default_rng([*self.seed, number])
        batch = [self.examples[place] for place in rng.integers(len(self.examples), size=self.size)]
        sketches = [each.sketch[: each.strokes] for each in batch]
        rows = torch.tensor([each.row for each in batch])
        return (
            self.renderer(sketches, random_warps(self.size, rng)),
            torch.tensor([each.category for each in batch]),
            rows,
            *self.dictionary.targets(rows, rng),
        )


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
        self._finished: list[Example] = []
        self._partial: list[Example] = []
        for sequence in training:
            sketch, category = sequence.sketch or [], names.index(sequence.category)
            self._finished.append(Example(sketch, len(sketch), category, name_rows[category]))
            rows = dictionary.rows(said_in(sequence)).tolist()
            self._partial += (Example(sketch, n, category, row) for n, row in enumerate(rows, 1))
        if max(name_rows) == NO_VECTOR:
            raise InklingError("none of the categories has a word vector; name a file in --vectors")

    def classify(self, cnn: GuessCnn) -> Stage:
        def loss(pictures: Tensor, categories: Tensor, *_: Tensor) -> Tensor:
            return cross_entropy(cnn.category(cnn.features(pictures)).float(), categories)

        return self._stage("classify", cnn, Objective(loss, cnn=cnn), self._finished)

    def category(self, cnn: GuessCnn) -> Stage:
        named = [each for each in self._finished if each.row != NO_VECTOR]
        return self._stage("category", cnn, _regression(cnn), named)

    def guess(self, cnn: GuessCnn) -> Stage:
        guessed = [each for each in self._partial if each.row not in (NO_GUESS, NO_VECTOR)]
        return self._stage("guess", cnn, _regression(cnn), guessed)

    def onset(self, cnn: OnsetCnn, *, auxiliary: bool) -> Stage:
        """Guess and no guess each weigh the same in all, and the category weighs as much."""

        def loss(pictures: Tensor, categories: Tensor, rows: Tensor, *_: Tensor) -> Tensor:
            features, balance = cnn.features(pictures), objective.get_buffer("balance")
            logits = cnn.guessing(features).float()
            total = cross_entropy(logits, (rows != NO_GUESS).long(), weight=balance)
            if auxiliary:
                return total + cross_entropy(cnn.category(features).float(), categories)
            return total

        objective: Objective = Objective(loss, cnn=cnn)
        counts = torch.tensor([int(e.row != NO_GUESS) for e in self._partial]).bincount(minlength=2)
        objective.register_buffer("balance", len(self._partial) / (2 * counts.clamp(min=1)))
        return self._stage("onset", cnn, objective, self._partial)

    def _stage(
        self, name: str, cnn: FeatureCnn, objective: Objective, examples: Sequence[Example]
    ) -> Stage:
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
            batches=Pictures(examples, cnn.backbone.renderer, self._dictionary, self._batch, seed),
        )


def _regression(cnn: GuessCnn) -> Objective:
    def loss(pictures: Tensor, *labels: Tensor) -> Tensor:
        *_, targets, others = labels
        return cosine_hinge_rank(cnn.vector(cnn.features(pictures)).float(), targets, others).mean()

    return Objective(loss, cnn=cnn)
