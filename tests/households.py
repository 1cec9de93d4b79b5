"""Rounds for retraining to learn from, made from geometry."""

import json

import numpy as np

from inkling_model.formats.drawings import Drawing
from inkling_training.retraining import simulation
from tests.pictures import PICTURES, arc, line

PET = "Zorblax"  # a word with no word vector
CREATURE = [
    line((0.5, 0.35), (0.2, 0.75), (0.8, 0.75), (0.5, 0.35)),
    line((0.5, 0.35), (0.25, 0.2)) + arc(0.2, 0.14, 0.08, -45, 315),
    line((0.5, 0.35), (0.75, 0.2)) + arc(0.8, 0.14, 0.08, 225, 585),
    line((0.2, 0.75), (0.3, 0.92), (0.4, 0.75), (0.5, 0.92), (0.6, 0.75), (0.7, 0.92), (0.8, 0.75)),
]


def by_hand(strokes, seed):
    """The picture, never quite the same twice."""
    rng = np.random.default_rng(seed)
    warp = 0.9 * np.eye(2) + rng.normal(scale=0.05, size=(2, 2))
    return [(np.array(s) - 0.5) @ warp + 0.5 + rng.normal(scale=0.012, size=2) for s in strokes]


def drawn(strokes, word, seed):
    return Drawing([400 * stroke for stroke in by_hand(strokes, seed)], word=word)


def pet_rounds(count=5, word=PET):
    return simulation.entries([drawn(CREATURE, word, seed) for seed in range(count)])


def everyday(count, *, first_seed=0):
    words = list(PICTURES)
    cards = [words[number % len(words)] for number in range(count)]
    return [drawn(PICTURES[word], word, seed) for seed, word in enumerate(cards, first_seed)]


def write_drawings(path, drawings):
    lines = ({"word": d.word, "drawing": [s.T.tolist() for s in d.sketch]} for d in drawings)
    path.write_text("".join(json.dumps(each) + "\n" for each in lines))
    return path


def write_robot(path, *words):
    """A household's robot that claims more words, made without training."""
    from inkling_assets import GUESSER
    from inkling_model.guesser.quick.household_layers import HouseholdNetwork
    from inkling_model.guesser.quick.weights import load_network, save_network

    base = load_network(GUESSER)
    network = HouseholdNetwork([*base.words, *words], base.shape, known=len(base.words), lens=[])
    network.load_state_dict(base.state_dict(), strict=False)
    save_network(network, path, pedigree={"base": "an older one", "taught": words})
    return path
