"""What the untrained nouns cost the shipped robot, and how well a robot names words it never saw.

The second needs weights from which words were withheld, so a short run makes them in FOLDER.
"""

import random
from pathlib import Path

import click
import numpy as np

from inkling_model.devices import pick_device
from inkling_model.drawings import read_drawings
from inkling_model.guesser import Guesser
from inkling_model.vectors import vectors_of
from inkling_training import recipe
from inkling_training.loop import Budget
from inkling_training.packing import pack
from inkling_training.shards import shard_words

WITHHELD, STEPS = 40, 250


def finished(guesser, drawings):
    """The chances of all words for each finished drawing, and the chance of its own word."""
    answers = guesser.after_each_stroke(drawings)
    chances = np.array([opinions[-1].chances for _, opinions in answers])
    places = [guesser.vocabulary.words.index(drawing.word) for drawing in drawings]
    return chances, chances[np.arange(len(drawings)), places][:, None]


def within(count, chances, own):
    return ((chances > own).sum(axis=1) < count).mean()


def short_run(quickdraw, folder, withheld):
    shards = pack([quickdraw / "train"], folder / "shards")
    kept = [shard for shard in shards if withheld.isdisjoint(shard_words(shard))]
    run = recipe.Recipe(kept, [], folder, Budget(minutes=600, steps=STEPS), resume=True)
    return recipe.train(run, device=pick_device(), vectors_of=vectors_of, report=lambda _: None)


@click.command(help=__doc__)
@click.argument("quickdraw", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path))
def main(quickdraw, folder):
    test = list(read_drawings(quickdraw / "test.ndjson.bz2", labelled=True))
    shipped = Guesser.load()
    withheld = set(random.Random(0).sample(shipped.network.words, WITHHELD))
    novice = Guesser.load(short_run(quickdraw, folder, withheld))
    chances, own = finished(novice, [each for each in test if each.word in withheld])
    untrained = chances[:, len(novice.network.words) :]
    for name, among in (("all", chances), ("untrained", untrained)):
        for count in (5, 50):
            click.echo(
                f"withheld words among the {among.shape[1]:,} {name} words, top-{count}:"
                f" {within(count, among, own):.2%} (chance {count / among.shape[1]:.2%})"
            )
    chances, own = finished(shipped, test[::4])
    trained = chances[:, : len(shipped.network.words)]
    for count in (1, 5):
        click.echo(
            f"trained words, top-{count}: {within(count, trained, own):.2%} among themselves,"
            f" {within(count, chances, own):.2%} among all"
        )


if __name__ == "__main__":
    main()
