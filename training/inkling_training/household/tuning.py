"""How the household draws each word, and what it calls out, learned beside a rehearsal."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from inkling_model.household import HouseholdNetwork
from inkling_training.household.fitting import minimise, some_of

MARGIN = 0.1  # of the hinge-rank loss
BATCH = 512
STEPS = 120
HOPELESS = 0.002  # so that a mislabelled drawing or a misheard guess pulls only so hard
REHEARSAL = 700  # the rehearsal weighs as much as so many of the household's rounds
UNKNOWN = -1


@dataclass(frozen=True)
class Steps:
    """What the frozen network made of the household's sketches, one row a stroke."""

    shipped: Tensor  # its logits
    traits: Tensor
    cues: Tensor
    labels: Tensor  # the card, or UNKNOWN
    naming: Tensor  # how much the card counts here; a round's add up to one
    said: Tensor  # a row of the vectors that `tune` is given, or UNKNOWN
    saying: Tensor  # likewise


def cosine_hinge_rank(predicted: Tensor, target: Tensor, other: Tensor) -> Tensor:
    """The best loss of *Game of Sketches*: near the guess, and nearer than to a random word."""
    near = functional.cosine_similarity(predicted, target, dim=-1)
    stray = functional.cosine_similarity(predicted, other, dim=-1)
    return 1 - near + (MARGIN - near + stray).relu()


def tune(
    network: HouseholdNetwork, steps: Steps, *, rehearsal: Tensor, vectors: Tensor | None
) -> None:
    """Fit `reword` to the cards. Given `vectors`, also fit it and `wait` to people's guesses.

    They are unit vectors: the network's words, other words that were guessed, and last, silence.
    """
    general = network.unaided(rehearsal), network.traits(rehearsal)
    remembered = network.with_lessons(*general).log_softmax(dim=-1)
    reword, wait = network.reword, network.wait

    def loss() -> Tensor:
        rows, rehearsed = some_of(steps.labels, BATCH), some_of(rehearsal, BATCH)
        logits = network.with_lessons(steps.shipped[rows], steps.traits[rows])
        chances = logits.softmax(dim=-1)
        right = chances.gather(1, steps.labels[rows, None].clamp(min=0))[:, 0]
        taught = -(steps.naming[rows] * (right + HOPELESS).log()).sum()
        if vectors is not None:
            silent = network.hesitation(logits, steps.cues[rows]).sigmoid()[:, None]
            predicted = (1 - silent) * chances @ vectors[: chances.shape[1]] + silent * vectors[-1]
            others = vectors[torch.randint_like(rows, len(vectors))]
            losses = cosine_hinge_rank(predicted, vectors[steps.said[rows]], others)
            taught = 0.2 * taught + 8 * (steps.saying[rows] * losses).sum()
        now = network.with_lessons(*(part[rehearsed] for part in general)).log_softmax(dim=-1)
        drift = functional.kl_div(
            now, remembered[rehearsed], reduction="batchmean", log_target=True
        )
        size = 0.01 * reword.weight.square().sum() + 0.1 * wait.weight.square().sum()
        size = size + 0.5 * reword.bias.square().sum()
        return taught * len(steps.labels) / len(rows) + REHEARSAL * drift + size

    rates = {reword.weight: 0.02, reword.bias: 0.02}
    if vectors is not None:
        rates |= {wait.weight: 0.05, wait.bias: 0.1}
    minimise(loss, rates, steps=STEPS)
