"""Make the features that retraining rehearses and is checked on. Rerun it for new weights."""

from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path

import click
from more_itertools import map_reduce

from inkling_assets import GUESSER
from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_training.retraining.pedigree import about
from inkling_training.retraining.rehearsal_set import REHEARSAL_SET, write_rehearsal_set

REHEARSED = 27  # drawings of each word; with those checked, they fill just under 10 MB
CHECKED = 10
PATH = click.Path(exists=True, path_type=Path)


def build(quickdraw: Path, weights: Path, out: Path) -> None:
    """Rehearse the first drawings of each file in `train`, and check on the first in `valid`."""
    words = set(about(weights).words)
    files = sorted((quickdraw / "train").glob("*.ndjson*"))
    heads = (islice(read_drawings(file, labelled=True), REHEARSED) for file in files)
    valid = read_drawings(quickdraw / "valid.ndjson.bz2", labelled=True)
    write_rehearsal_set(
        out,
        weights,
        rehearsal=[drawing for head in heads for drawing in head if drawing.word in words],
        check=first_of_each(words, valid, CHECKED),
    )


def first_of_each(words: Collection[str], drawings: Iterable[Drawing], count: int) -> list[Drawing]:
    by_word = map_reduce(drawings, lambda drawing: drawing.word)
    return [drawing for word in sorted(words) for drawing in by_word.get(word, [])[:count]]


@click.command(help=__doc__)
@click.argument("quickdraw", type=PATH)
@click.option("--weights", type=PATH, default=GUESSER)
@click.option("--out", type=click.Path(path_type=Path), default=REHEARSAL_SET)
def main(quickdraw: Path, weights: Path, out: Path) -> None:
    build(quickdraw, weights, out)


if __name__ == "__main__":
    main()
