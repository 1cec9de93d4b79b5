"""A habit that marks every drawing: the corrections that undo it, and when to make them."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from inkling_model.guesser.guesser import Guesser
from inkling_model.guesser.quick.household_layers import HouseholdNetwork
from inkling_model.guesser.quick.network import Network
from inkling_model.guesser.quick.style_correction import CORRECTIONS, through
from inkling_model.sketch.simplify import simplify
from inkling_model.sketch.strokes import Sketch
from inkling_training.guesser.augment import by_another_hand, unfinished
from inkling_training.retraining.learning.fitting import minimise
from inkling_training.retraining.rehearsal_set import Pictures

MOST_CORRECTIONS = 3
SCREENED, SHORTLIST, TRIED = 24, 6, 120  # all are tried on a few drawings, and the best on more
HOPELESS = 0.01  # a chance under this is as good as none, so a mislabelled round has no vote
LEAST_GAIN, LEAST_T = 0.12, 2.0  # in log chance; and in standard errors, to rule out luck
PAIRS = 900  # pictures from which it learns when to correct


def find_corrections(
    base: Guesser, sketches: Sequence[Sketch], labels: Tensor, *, tick: Callable[[float], None]
) -> list[str]:
    """Add whichever correction helps the shipped robot most, for as long as one clearly does."""
    simplified = [simplify(sketch) for sketch in sketches[:TRIED]]

    def scores(corrections: Sequence[str], count: int = TRIED) -> Tensor:
        seen = base.see(through(corrections, sketch) for sketch in simplified[:count])
        return _chances(base.network, seen, labels[:count])

    corrections: list[str] = []
    plain = scores(corrections)

    def worth(chances: Tensor) -> Tensor:
        """The plain view stays at hand, so corrections need only suit those who have the habit."""
        return (0.8 * chances + 0.2 * plain[: len(chances)] + HOPELESS).log()

    best = worth(plain)
    for done in range(MOST_CORRECTIONS):
        tick(done / MOST_CORRECTIONS)
        screened = {
            name: float(worth(scores([*corrections, name], SCREENED)).mean())
            for name in CORRECTIONS
        }
        shortlist = sorted(screened, key=screened.__getitem__)[-SHORTLIST:]
        tried = {name: worth(scores([*corrections, name])) for name in shortlist}
        name = max(tried, key=lambda each: float(tried[each].mean()))
        gains = tried[name] - best
        if gains.mean() < max(LEAST_GAIN, LEAST_T * float(gains.std()) / len(gains) ** 0.5):
            break
        corrections, best = [*corrections, name], tried[name]
    return corrections


def learn_to_choose(
    network: HouseholdNetwork,
    base: Guesser,
    sketches: Sequence[Sketch],
    labels: Tensor,
    rehearsal: Pictures,
) -> None:
    """Fit `network.choose`, so that correcting serves those with the habit and spares the rest."""
    rng = np.random.default_rng(0)
    members = [number % len(sketches) for number in range(min(PAIRS, 12 * len(sketches)))]
    varied = [by_another_hand(simplify(sketches[member]), rng) for member in members]
    varied = [unfinished(each, rng) if rng.random() < 0.25 else each for each in varied]
    # Once corrected they are like anyone's drawings, so twice is what correcting does to those.
    plain, once, twice = (
        base.see(through([*network.lens] * times, sketch) for sketch in varied)
        for times in range(3)
    )
    ours, half = labels[members], len(rehearsal.askew) // 2  # the other half is for calibration
    upright, askew, theirs = (
        rehearsal.features[:half],
        rehearsal.askew[:half],
        rehearsal.labels[:half],
    )
    cases = [
        (network.views(a, b), _chances(base.network, a, words), _chances(base.network, b, words))
        for a, b, words in (
            (plain, once, ours),
            (once, twice, ours),
            (upright, askew, theirs),
            (askew, upright, theirs),
        )
    ]
    choose = network.choose

    def loss() -> Tensor:
        total = 2e-4 * choose.weight.square().sum()
        for (views, past, corrected), weight in zip(cases, (1, 1, 1, 0.5), strict=True):
            chance = past.lerp(corrected, choose(views)[:, 0].sigmoid())
            total = total - weight * (chance + HOPELESS).log().mean()
        return total

    minimise(loss, {choose.weight: 0.1, choose.bias: 0.1}, steps=150)


def _chances(network: Network, features: Tensor, labels: Tensor) -> Tensor:
    rows = torch.arange(len(features), device=features.device)
    return network.glance(features).softmax(dim=-1)[rows, labels[: len(features)]]
