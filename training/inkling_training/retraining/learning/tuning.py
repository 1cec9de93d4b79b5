"""How the household draws each word, and what it calls out, learned beside a rehearsal."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from inkling_model.guesser.quick.household_layers import HouseholdNetwork
from inkling_training.paper.losses import cosine_hinge_rank
from inkling_training.retraining.learning.fitting import minimise, some_of

BATCH = 512
STEPS = 120
HOPELESS = 0.002  # so that a mislabelled drawing or a misheard guess pulls only so hard
IMITATION = 8  # brings the guesses' loss, which is under 2, to the scale of the cards'
REHEARSAL = 500  # the rehearsal weighs as much as so many of the household's rounds
UNKNOWN = -1
STRAY = -2  # a guess at a word that the robot lacks: often misheard, but surely no silence


@dataclass(frozen=True)
class Steps:
    """What the frozen network made of the household's sketches, one row a stroke."""

    shipped: Tensor  # its logits
    traits: Tensor
    cues: Tensor
    labels: Tensor  # the card, or UNKNOWN
    naming: Tensor  # how much the card counts here; a round's add up to one
    said: Tensor  # a row of the vectors that `tune` is given, STRAY or UNKNOWN
    saying: Tensor  # likewise


def tune(
    network: HouseholdNetwork,
    steps: Steps,
    *,
    rehearsal: Tensor,
    vectors: Tensor | None,
    taught: int,
) -> None:
    """Fit `reword` to the cards. Given `vectors`, fit it and `wait` to people's guesses instead.

    They are unit vectors: one for each of the network's words, and last, silence.
    The added words after the `taught` ones are the family's, and learn here when to speak up.
    """
    general = network.unaided(rehearsal), network.traits(rehearsal)
    remembered = network.with_lessons(*general)
    remembered[:, network.known + taught :] = -30
    remembered = remembered.log_softmax(dim=-1)
    naming = steps.naming if vectors is None else steps.naming * (steps.said == UNKNOWN)

    def loss() -> Tensor:
        rows, rehearsed = some_of(steps.labels, BATCH), some_of(rehearsal, BATCH)
        logits = network.with_lessons(steps.shipped[rows], steps.traits[rows])
        chances = logits.softmax(dim=-1)
        right = chances.gather(1, steps.labels[rows, None].clamp(min=0))[:, 0]
        errors = -naming[rows] * (right + HOPELESS).log()
        if vectors is not None:
            silent = network.hesitation(logits, steps.cues[rows]).sigmoid()[:, None]
            spoken, said = chances @ vectors[:-1], steps.said[rows]
            predicted = (1 - silent) * spoken + silent * vectors[-1]
            targets = torch.where(said[:, None] == STRAY, spoken.detach(), vectors[said])
            others = vectors[torch.randint_like(rows, len(vectors))]
            losses = cosine_hinge_rank(predicted, targets, others)
            errors = errors + IMITATION * steps.saying[rows] * losses
        now = network.with_lessons(*(part[rehearsed] for part in general)).log_softmax(dim=-1)
        drift = functional.kl_div(
            now, remembered[rehearsed], reduction="batchmean", log_target=True
        )
        return errors.mean() * len(steps.labels) + REHEARSAL * drift + _size(network)

    rates = {network.reword.weight: 0.04, network.reword.bias: 0.02}
    if vectors is not None:
        rates |= {network.wait.weight: 0.1, network.wait.bias: 0.1}
        rates |= {network.boldness: 0.05, network.thresholds: 0.01}
    settled = network.thresholds[:taught].clone()
    minimise(loss, rates, steps=STEPS)
    network.thresholds[:taught] = settled


def _size(network: HouseholdNetwork) -> Tensor:
    """Weight decay. A bias touches every drawing, so it costs the most."""
    reword, wait = network.reword, network.wait
    weights = 0.01 * reword.weight.square().sum() + 0.1 * wait.weight.square().sum()
    return weights + 0.5 * reword.bias.square().sum()
