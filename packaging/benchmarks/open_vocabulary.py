"""What the untrained nouns cost the shipped robot, and how well a robot names words it never saw.

The second needs weights from which words were withheld, so a short run makes them in FOLDER.
"""

from pathlib import Path

import click
import numpy as np
from withheld import novice_weights

from inkling_model.formats.drawings import read_drawings
from inkling_model.guesser.guesser import Guesser


def finished(guesser, drawings):
    """The chances of all words for each finished drawing, and the chance of its own word."""
    answers = guesser.after_each_stroke(drawings)
    chances = np.array([opinions[-1].chances for _, opinions in answers])
    places = [guesser.vocabulary.words.index(drawing.word) for drawing in drawings]
    return chances, chances[np.arange(len(drawings)), places][:, None]


def within(count, chances, own):
    return ((chances > own).sum(axis=1) < count).mean()


@click.command(help=__doc__)
@click.argument("quickdraw", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path))
def main(quickdraw, folder):
    test = list(read_drawings(quickdraw / "test.ndjson.bz2", labelled=True))
    shipped = Guesser.load()
    novice = Guesser.load(novice_weights(quickdraw, folder))
    withheld = set(shipped.network.words) - set(novice.network.words)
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
