"""A word from a few drawings: a prototype of their traits, and how like it a drawing must be."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from inkling_model.sketch.simplify import simplify
from inkling_model.sketch.strokes import Sketch
from inkling_training.guesser.augment import backwards, by_another_hand
from inkling_training.retraining.learning.fitting import minimise

MOST_DRAWINGS = 40  # of one word; more add little to a mean
SHRINKAGE = 3.0  # keeps whitening from blowing up directions that hold only noise
LOOK_ALIKES = 0.1  # the share of all other drawings that may pass a word's threshold
RIVALS = 600  # rehearsal drawings that each prototype is steered away from
VARIANTS = 8


def whitening_of(features: Tensor) -> Tensor:
    """The symmetric one, which is the same on every computer, whatever the eigenvectors' signs."""
    spreads, axes = torch.linalg.eigh(features.T.cov())
    whitening: Tensor = axes / (spreads + SHRINKAGE).sqrt() @ axes.T
    return whitening


def variants(sketch: Sketch) -> list[Sketch]:
    """`VARIANTS` ways in which somebody might draw the same thing."""
    sketch, rng = simplify(sketch), np.random.default_rng(len(sketch))
    mirrored = [stroke * [-1, 1] for stroke in sketch]
    others = [by_another_hand(each, rng) for each in (sketch, sketch, sketch, mirrored)]
    return [sketch, mirrored, backwards(sketch), sketch[::-1], *others]


def prototype(traits: Tensor, *, others: Tensor) -> tuple[Tensor, Tensor]:
    """A unit vector and its threshold, from (drawing, variant, trait) and other words' traits."""
    weights = _trust(traits.mean(dim=1))[:, None].expand(traits.shape[:2]).flatten()
    traits, weights = traits.flatten(0, 1), weights / weights.sum()
    mean = functional.normalize(weights @ traits, dim=0)
    rivals = others[(others @ mean).topk(min(RIVALS, len(others))).indices]
    vector, bias = mean.clone(), mean.new_tensor(-5.0)

    def loss() -> Tensor:
        unit = functional.normalize(vector, dim=0)
        missed = weights @ functional.softplus(-(20 * traits @ unit + bias))
        mistaken = functional.softplus(20 * rivals @ unit + bias).sum() / len(others)
        return missed + 50 * mistaken + (unit - mean).square().sum()

    minimise(loss, {vector: 0.015, bias: 0.2}, steps=30)
    unit = functional.normalize(vector, dim=0)
    return unit, (others @ unit).quantile(1 - LOOK_ALIKES)


def _trust(drawings: Tensor) -> Tensor:
    """A drawing that is nothing like the word's others is probably of something else."""
    rest = functional.normalize(drawings.sum(dim=0) - drawings, dim=1)
    likeness = (functional.normalize(drawings, dim=1) * rest).sum(dim=1)
    return (2 * likeness / likeness.median().clamp(min=1e-3)).clamp(0.05, 1)
