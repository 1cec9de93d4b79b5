"""`python -m inkling_training.artist.measure`: how well the artist draws, and how freely."""

from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
from more_itertools import map_reduce, split_into
from tqdm import tqdm

from inkling_model.artist.artist import Artist
from inkling_model.artist.likeness import distances
from inkling_model.artist.repertoire import deck
from inkling_model.artist.sheets import Sheet
from inkling_model.files import write_atomically
from inkling_model.formats.drawings import read_drawings
from inkling_model.levels import Level
from inkling_model.rounds.events import Ink
from inkling_model.rounds.records import Deal, Record
from inkling_model.sketch.strokes import Sketch, prefixes, sketch_of
from inkling_training.artist.recogniser import Recogniser, trained_recogniser
from inkling_training.guesser.recipe import words_of
from inkling_training.packing import pack
from inkling_training.shards import Drawings, Numbers

TOP = 3
TIMED, COMPARED = 5, 23  # the slower measures take only every so many words


@click.command()
@click.argument("quickdraw", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--weights", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seed", type=click.IntRange(min=0), default=0)
def measure(quickdraw: Path, folder: Path, weights: Path | None, seed: int) -> None:
    """Score a drawing of every word. QUICKDRAW holds train/ and test.ndjson.bz2.

    FOLDER keeps the recogniser, trained on the first run, and gets a sheet of the drawings.
    """
    shards = pack([quickdraw / "train"], folder / "shards")
    train = Drawings(shards, words_of(shards))
    recogniser = trained_recogniser(train, folder, report=lambda _: None)
    test = read_drawings(quickdraw / "test.ndjson.bz2", labelled=True)
    people = [(drawing.word, drawing.sketch) for drawing in test]
    click.echo(f"people: {_scores(recogniser.ranks(people))}")

    artist = Artist.load(weights)
    words = artist.generator.words
    finalists = {word: artist.finalists(word, seed=seed) for word in tqdm(words, disable=None)}

    def pictures(words: list[str], level: Level) -> dict[str, list[Ink]]:
        return {w: artist.perform(w, finalists[w], seed=seed, level=level) for w in words}

    normal = pictures(words, Level.NORMAL)
    records = [Record(Deal(word=word, seconds=0), [*inks]) for word, inks in normal.items()]
    write_atomically(folder / "sheet.png", Sheet(records).png())
    ranks = recogniser.ranks([(word, sketch_of(inks)) for word, inks in normal.items()])
    missed = np.array(words)[ranks > TOP]
    click.echo(f"artist: {_scores(ranks)}; its deck: {_scores(ranks[np.isin(words, deck())])}")
    click.echo(f"  missed: {', '.join(missed)}")
    for level in Level:
        click.echo(f"{level}: {timing(recogniser, pictures(words[::TIMED], level))}")

    by_word = map_reduce(people, keyfunc=lambda pair: pair[0], valuefunc=lambda pair: pair[1])
    pairs = {
        word: (sketch_of(normal[word]), sketch_of(artist.draw(word, seed=seed + 1)))
        for word in words[::COMPARED]
    }
    click.echo(novelty(pairs, by_word, train))


def timing(recogniser: Recogniser, pictures: dict[str, list[Ink]]) -> str:
    """How soon the recogniser, looking after each stroke, has the word among its best guesses."""
    stages = [(w, each) for w, inks in pictures.items() for each in prefixes(sketch_of(inks))]
    ranks = list(split_into(recogniser.ranks(stages), map(len, pictures.values())))
    soonest = [
        next((ink.ts[-1] for ink, rank in zip(inks, each, strict=True) if rank <= TOP), np.inf)
        for inks, each in zip(pictures.values(), ranks, strict=True)
    ]
    lengths = [inks[-1].ts[-1] for inks in pictures.values()]
    return (
        f"{_scores(np.array([each[-1] for each in ranks]))}; median seconds: "
        f"{np.median(soonest) / 1000:.1f} to the top {TOP}, {np.median(lengths) / 1000:.1f} in all"
    )


def novelty(
    drawn: dict[str, tuple[Sketch, Sketch]], people: dict[str, list[Sketch]], train: Drawings
) -> str:
    """A replayed drawing would be at no distance from the training drawing nearest to it."""
    robots, humans, seeds, strangers = [], [], [], []
    for word, pair in drawn.items():
        label = train.words.index(word)
        stored = [train.sketch(train.firsts[label] + n) for n in range(train.counts[label])]
        nearest = distances([*pair, *people[word]], stored).min(axis=1).tolist()
        robots += nearest[:2]
        humans += nearest[2:]
        seeds.append(distances(pair[:1], pair[1:]).item())
        strangers += distances(people[word][:1], people[word][1:])[0].tolist()
    return (
        f"distances over {len(drawn)} words\n"
        f"  to the nearest training drawing: artist {_spread(robots)}, people {_spread(humans)}\n"
        f"  between two drawings: two seeds {_spread(seeds)}, two people {_spread(strangers)}"
    )


def _scores(ranks: Numbers) -> str:
    return f"top-{TOP} {(ranks <= TOP).mean():.1%}, top-1 {(ranks == 1).mean():.1%} of {len(ranks)}"


def _spread(values: Sequence[float]) -> str:
    low, median, high = np.quantile(values, [0.1, 0.5, 0.9])
    return f"{median:.2f} (middle 80% {low:.2f} to {high:.2f})"


if __name__ == "__main__":
    measure()
