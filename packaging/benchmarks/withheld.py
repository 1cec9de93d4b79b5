"""A short training run from which some words are withheld, to see what a robot makes of them."""

import random

from inkling_model.devices import pick_device
from inkling_model.words.vectors import vectors_of
from inkling_training.guesser import recipe
from inkling_training.loop import Budget
from inkling_training.packing import pack
from inkling_training.shards import shard_words

WITHHELD, STEPS = 40, 250


def novice_weights(quickdraw, folder):
    """They are trained in `folder` the first time. A seed chooses the words."""
    weights = folder / "guesser.safetensors"
    if not weights.exists():
        shards = pack([quickdraw / "train"], folder / "shards")
        withheld = set(random.Random(0).sample(recipe.words_of(shards), WITHHELD))
        kept = [shard for shard in shards if withheld.isdisjoint(shard_words(shard))]
        run = recipe.Recipe(kept, [], folder, Budget(minutes=600, steps=STEPS), resume=True)
        recipe.train(run, device=pick_device(), vectors_of=vectors_of, report=lambda _: None)
    return weights
