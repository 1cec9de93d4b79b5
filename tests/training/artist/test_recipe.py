import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from inkling_model.artist.likeness import distances
from inkling_model.artist.network import Shape
from inkling_model.artist.sampling import sample
from inkling_model.artist.weights import load_generator
from inkling_model.sketch.simplify import simplify
from inkling_training import loop
from inkling_training.artist import recipe, recogniser, stage
from inkling_training.guesser.recipe import Recipe
from inkling_training.packing import pack
from inkling_training.shards import Drawings
from tests.devices import on_each_device
from tests.pictures import PICTURES, as_line

WORDS = ["envelope", "star"]
SKETCHES = [simplify([np.array(stroke) for stroke in PICTURES[word]]) for word in WORDS]


@pytest.fixture
def drawings(tmp_path, monkeypatch):
    """Two words, with a network and batches small enough for a test."""
    monkeypatch.setattr(recipe, "Shape", lambda: Shape(inputs=16, width=32, layers=1))
    monkeypatch.setattr(stage, "POINTS", 128)
    monkeypatch.setattr(recogniser, "BATCH", 16)
    monkeypatch.setattr(recogniser, "LAYERS", ((1, 8, 2), (8, 8, 2), (8, 8, 2)))
    monkeypatch.setattr(loop, "WARM_UP_STEPS", 5)
    path = tmp_path / "drawings.ndjson"
    path.write_text("".join(as_line(PICTURES[word], word=word) * 12 for word in WORDS))
    return path


@on_each_device
def test_an_artist_trained_from_nothing_draws_its_words(inkling, drawings, tmp_path, device):
    flags = ["--out", tmp_path / "run", "--steps", 200, "--device", device, "--json"]
    status, output, _ = inkling(
        "train", drawings, "--recipe", "artist", "--valid", drawings, *flags
    )
    assert status == 0
    weights = json.loads(output)["weights"]
    generator, rng = load_generator(weights), np.random.default_rng(0)
    apart = [distances(sample(generator, word, count=8, rng=rng), SKETCHES) for word in WORDS]
    assert [each.mean(axis=0).argmin() for each in apart] == [0, 1]

    assert json.loads(inkling("draw", "star", "--weights", weights)[1])["word"] == "star"
    assert inkling("draw", "cat", "--weights", weights)[0] == 1


def test_an_interrupted_run_resumes_to_the_same_weights(drawings, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    shards, steps = pack([drawings], tmp_path / "shards"), []

    def train(folder, report):
        run = Recipe(shards, [], tmp_path / folder, loop.Budget(60, steps=4), resume=True)
        return load_file(recipe.train_artist(run, device=torch.device("cpu"), report=report))

    def interrupt(progress):
        if progress.step == 2:
            raise KeyboardInterrupt

    whole = train("whole", lambda progress: None)
    with pytest.raises(KeyboardInterrupt):
        train("cut", interrupt)
    resumed = train("cut", lambda progress: steps.append(progress.step))
    assert steps == [3, 4]
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_the_recogniser_names_a_picture_in_whatever_order_it_was_drawn(drawings, tmp_path):
    train = Drawings(pack([drawings], tmp_path / "shards"), WORDS)
    trained = recogniser.trained_recogniser(train, tmp_path, report=lambda progress: None, steps=60)
    backwards = [[stroke[::-1] for stroke in sketch[::-1]] for sketch in SKETCHES]
    assert trained.ranks([*zip(WORDS, backwards, strict=True)]).tolist() == [1, 1]
    assert trained.ranks([*zip(WORDS, backwards[::-1], strict=True)]).tolist() == [2, 2]
