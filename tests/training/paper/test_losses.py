import math

import pytest
import torch

from inkling_training.paper.losses import LOSSES, ONSET_LOSSES

PREDICTED = torch.tensor([[3.0, 4.0], [1.0, 0.0]])
GUESS = torch.tensor([[1.0, 0.0], [1.0, 0.0]])
OTHER = torch.tensor([[0.0, 1.0], [0.0, 1.0]])

# The chance of a guess at five steps. The first guess comes at the third.
CHANCES = torch.tensor([[0.1, 0.4, 0.7, 0.6, 0.8]])
ENTROPY = [-math.log(chance) for chance in (0.9, 0.6, 0.7, 0.6, 0.8)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("squared", 20), ("cosine", 0.4), ("hinge", 0.1 - 0.6 + 0.8), ("cosine+hinge", 0.7)],
)
def test_each_word_loss_on_a_near_miss_and_a_hit(name, expected):
    assert LOSSES[name](PREDICTED, GUESS, OTHER).tolist() == pytest.approx([expected, 0], abs=1e-6)


def onset_loss(name, onset=2):
    return ONSET_LOSSES[name](CHANCES.logit(), torch.tensor([onset]))[0].tolist()


def test_cross_entropy_wants_silence_and_then_a_guess():
    assert onset_loss("cross-entropy") == pytest.approx(ENTROPY, abs=1e-6)


def test_the_weighted_loss_doubles_at_the_first_guess():
    weights = [1 + math.exp(-7 * (1 - ratio)) for ratio in (1 / 3, 2 / 3, 1, 3 / 4, 3 / 5)]
    expected = [loss * weight for loss, weight in zip(ENTROPY, weights, strict=True)]
    assert onset_loss("weighted") == pytest.approx(expected, abs=1e-6)


def test_the_ranking_loss_charges_for_growing_less_sure_within_a_phase():
    charges = [0, 0.9 - 0.6, 0.3, 0.7 - 0.6, 0]
    expected = [loss + charge for loss, charge in zip(ENTROPY, charges, strict=True)]
    assert onset_loss("ranking") == pytest.approx(expected, abs=1e-6)


def test_a_guess_at_the_first_stroke_has_no_old_label_to_let_go_of():
    assert onset_loss("ranking", onset=0)[0] == pytest.approx(-math.log(0.1))
