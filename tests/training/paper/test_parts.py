import numpy as np
import pytest
import torch
from safetensors.torch import save_file
from torch import nn

from inkling_model.errors import InklingError
from inkling_model.formats.drawings import Drawing
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.words.vector_lookup import look_up
from inkling_training.loop import Budget, Stage
from inkling_training.metrics.sequence import SILENCE
from inkling_training.paper import stopping
from inkling_training.paper.answers import in_two_phases
from inkling_training.paper.augment import random_warps, rewordings
from inkling_training.paper.backbones import Backbone, Renderer
from inkling_training.paper.cnn_stages import CnnStages
from inkling_training.paper.corpus import corpus
from inkling_training.paper.dictionary import NO_GUESS, NO_VECTOR, Dictionary
from inkling_training.paper.lstm_stages import Encoded, Sequences
from inkling_training.paper.networks import GuessCnn, Lstm, OnsetCnn, OnsetLstm


def dashes(count):
    return [np.array([[0.0, n], [9, n]]) for n in range(count)]


SEQUENCES = [GuessSequence("cat", (None, None, None, "couch", "xyzzy", "cat"), "1", dashes(6))]


@pytest.fixture(scope="module")
def dictionary():
    return Dictionary.of(SEQUENCES, look_up)


def test_a_picture_is_flipped_and_each_side_scaled():
    warps = random_warps(500, np.random.default_rng(0))
    assert set(warps[:, 1]) == set(abs(warps[:, 0])) == {0.93, 0.97, 1, 1.03, 1.07}
    assert 0.4 < (warps[:, 0] < 0).mean() < 0.6

    letter_l = [np.array([[0.0, 0], [0, 50], [50, 50]])]
    plain, warped = Renderer(224)([letter_l] * 2, np.array([[1, 1], [-1.07, 0.93]])) == 0
    assert plain[112].sum() == 5
    assert plain[112, :112].any() and not warped[112, :112].any()
    assert warped.any(dim=0).sum() / plain.any(dim=0).sum() == pytest.approx(1.07, abs=0.015)
    assert warped.any(dim=1).sum() / plain.any(dim=1).sum() == pytest.approx(0.93, abs=0.015)


def test_a_guess_is_reworded_by_plurals_and_synonyms():
    assert {"couches", "sofa"} <= set(rewordings("couch"))
    assert "computer mice" in rewordings("computer mouse")
    assert rewordings("xyzzy") == []


def test_a_guess_is_sometimes_taught_reworded_and_never_against_itself(dictionary):
    rows, rng = dictionary.rows([SILENCE, "Couches", "xyzzy", None]), np.random.default_rng(0)
    assert rows.tolist() == [NO_GUESS, dictionary.words.index("couch"), NO_VECTOR, NO_VECTOR]
    targets, others = zip(*(dictionary.targets(rows[:2], rng) for _ in range(100)), strict=True)
    taught = [[best[0] for best in steps] for steps in dictionary.choices(targets)]
    assert [SILENCE, "sofa"] in taught
    assert taught.count([SILENCE, "couch"]) > 70
    assert (torch.stack(others) != dictionary.vectors[rows[:2]]).any(dim=2).all()


def test_stand_ins_are_of_the_same_category_and_used_once():
    people = [
        GuessSequence("cat (animal)", (None, None, None, "dog", "dog", "cat"), sketch_id)
        for sketch_id in "123"
    ]
    drawings = [Drawing(dashes(n), word=word) for word, n in [("dog", 6), ("cat", 1), ("cat", 3)]]
    assert [each.guesses for each in corpus(people, drawings)] == [(None, "dog", "cat"), ("cat",)]
    with pytest.raises(InklingError, match="no strokes"):
        corpus(people)


def test_each_cnn_stage_sees_its_own_pictures(dictionary):
    stages = CnnStages(SEQUENCES, dictionary, batch=2, rate=0.1, seed=0)
    backbone = Backbone("small", pixels=32)
    cnn = GuessCnn(backbone, categories=1, vector=dictionary.width)

    def examples(stage):
        return [(each.strokes, dictionary.words[each.row]) for each in stage.batches.examples]

    assert examples(stages.classify(cnn)) == examples(stages.category(cnn)) == [(6, "cat")]
    assert examples(stages.guess(cnn)) == [(4, "couch"), (6, "cat")]

    late = [GuessSequence("cat", (None, None, None, "cat"), "1", dashes(4))]
    onset = CnnStages(late, dictionary, batch=2, rate=0.1, seed=0).onset
    objective = onset(OnsetCnn(backbone, categories=2), auxiliary=True).objective
    assert objective.balance.tolist() == pytest.approx([2 / 3, 2])


def test_each_pass_shows_an_lstm_every_sequence_once(dictionary):
    seen = [Encoded(torch.zeros(n, 2), ["cat"] * n, 0) for n in range(1, 151)]
    batches = Sequences(seen, dictionary, seed=0)
    assert sorted(each for n in (3, 4, 5) for each in batches.members(n)) == [*range(150)]


def test_phase_one_starts_as_published():
    lstm = OnsetLstm(units=64).lstm
    for gate in lstm.weight_hh_l0.chunk(4):
        torch.testing.assert_close(gate @ gate.T, 1.1**2 * torch.eye(64))
    assert (lstm.bias_ih_l0 + lstm.bias_hh_l0).view(4, 64).mean(dim=1).tolist() == [0, 1, 0, 0]


def test_a_two_phase_model_is_silent_until_its_onset_and_never_after(dictionary):
    second = Lstm(features=4, units=4, outputs=dictionary.width)
    second.output.bias.detach()[-1] = 100  # towards "no guess"
    answers = in_two_phases([0, 2, None], second, [torch.randn(3, 4)] * 3, dictionary)
    silences = [[SILENCE in best for best in answer.choices] for answer in answers]
    assert silences == [[False] * 3, [True, True, False], [True] * 3]


def test_early_stopping_keeps_the_best_weights(tmp_path):
    scores, weights = iter([0.1, 0.5, *[0.4] * 50]), []
    objective = nn.Sequential(nn.Linear(1, 1), nn.Flatten(0))

    def score():
        weights.append(objective[0].weight.item())
        return next(scores)

    optimiser = torch.optim.SGD(objective.parameters(), lr=1)
    stage = Stage("stalling", objective, [optimiser], [[torch.ones(1)]] * 100, score)
    budget = Budget(60, steps=100)
    stopping.fit_until_stalled(stage, every=2, budget=budget, folder=tmp_path, report=id)
    assert len(set(weights)) == 2 + stopping.PATIENCE
    assert objective[0].weight.item() == weights[1]


def test_at_224_pixels_vgg_16_is_torchvisions_less_its_last_layer(torchvision):
    with torch.device("meta"):
        ours, whole = Backbone("vgg16", pixels=224), torchvision.models.vgg16(init_weights=False)
        assert ours(torch.zeros(2, 224, 224)).shape == (2, 4096)
    shapes = [[(n, w.shape) for n, w in each.state_dict().items()] for each in (ours.body, whole)]
    assert shapes[0] == shapes[1][:-2]


def test_a_resnet_starts_from_weights_under_torchvisions_names(torchvision, tmp_path):
    resnet = Backbone("resnet18", pixels=32)
    weights = {name: torch.ones_like(each) for name, each in resnet.body.state_dict().items()}
    save_file(weights | {"fc.bias": torch.ones(1000)}, tmp_path / "whole")
    resnet.start_from(tmp_path / "whole")
    assert all((each == 1).all() for each in resnet.parameters())

    save_file({"fc.bias": torch.ones(1000)}, tmp_path / "other")
    with pytest.raises(InklingError, match="resnet18's weights"):
        resnet.start_from(tmp_path / "other")
