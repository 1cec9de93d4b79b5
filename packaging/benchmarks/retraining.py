"""Measure retraining on simulated households, and print a Markdown table."""

import random
import resource
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import click
from more_itertools import chunked, map_reduce
from withheld import novice_weights

from inkling_assets import GUESSER
from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_model.guesser.guesser import Guesser
from inkling_model.rounds.records import Entry
from inkling_training.build_assets import rehearsal_set
from inkling_training.retraining.exam import sit
from inkling_training.retraining.examples import sort_out
from inkling_training.retraining.pedigree import Goal, about
from inkling_training.retraining.recipe import Plan, retrain
from inkling_training.retraining.rehearsal_set import REHEARSAL_SET
from inkling_training.retraining.simulation import QUIRKS, Family, entries, with_quirk

Row = tuple[str, ...]
PARTS = ("words", "style", "guesses", "speed")
NEW_WORDS = 10
FAMILIES = 4


class Bench:
    """Households draw from far into `train`'s files or from `valid`; all scores are on `test`."""

    def __init__(self, quickdraw: Path, short: Path, scratch: Path) -> None:
        self._quickdraw, self._short, self._out = quickdraw, short, scratch / "robot.safetensors"
        self._shipped = Guesser.load(device="cpu")
        self._test = self._shuffled("test")
        # The general check holds the first drawings of each word, so households get the others.
        by_word = map_reduce(self._read("valid"), lambda drawing: drawing.word)
        self._home = [each for some in by_word.values() for each in some[rehearsal_set.CHECKED :]]
        random.Random(0).shuffle(self._home)

    def words(self) -> Iterator[Row]:
        """Some words are far harder than others, so households share out all the withheld ones."""
        weights, features = _short_base(self._quickdraw, self._short)
        base, known = Guesser.load(weights, device="cpu"), set(about(weights).words)
        withheld = sorted({each.word for each in self._test} - known)
        random.Random(0).shuffle(withheld)
        general = [each for each in self._test if each.word in known][:1500]
        before, figures = _named(base, general), defaultdict(list)
        for new in chunked(withheld, NEW_WORDS):
            theirs = [each for each in self._test if each.word in new]
            ours = [d for w in new for d in islice((d for d in self._home if d.word == w), 10)]
            random.Random(0).shuffle(ours)
            clean, dirty = (
                self._retrained(entries(ours, mistakes=mistakes), base=weights, rehearsal=features)
                for mistakes in ((), new)
            )
            for within in (3, 1):
                named = [_named(robot, theirs, within) for robot in (base, clean, dirty)]
                figures[f"New words, top-{within}"].append(named)
            figures["Known words beside them, top-1"].append(
                [before, _named(clean, general), _named(dirty, general)]
            )
        for measure, households in figures.items():
            after = [named[1] for named in households]
            spread = f"from {min(after):.1%} to {max(after):.1%} by household"
            yield _row(measure, *map(fmean, zip(*households, strict=True)), spread)

    def style(self) -> Iterator[Row]:
        plain = self._test[:400]
        yield _row("No quirk, top-1", usual := _named(self._shipped, plain), None, None)
        for number, quirk in enumerate(QUIRKS):
            ours, theirs = with_quirk(quirk, self._home[:100]), with_quirk(quirk, plain)
            before, clean = _named(self._shipped, theirs), self._retrained(entries(ours))
            after, dirty = _named(clean, theirs), None
            if number == 0:
                dirty = _named(self._retrained(entries(ours, mistakes=["?"])), theirs)
            note = f"{(after - before) / (usual - before):.0%} of the cost regained"
            note += f"; {_named(clean, plain):.1%} with no quirk"
            yield _row(f"Style: {quirk}, top-1", before, after, dirty, note)

    def guesses(self) -> Iterator[Row]:
        """A test of forty rounds now and then refuses a better robot, so several households try."""
        households = [self._agreements(seed) for seed in range(FAMILIES)]
        adopted = sum(after != before for before, after, _ in households)
        scores = map(fmean, zip(*households, strict=True))
        note = f"adopted in {adopted} of {FAMILIES} households"
        yield _row("Guessing like them, sequence score at k = 1", *scores, note)

    def _agreements(self, seed: int) -> list[float]:
        deck = random.Random(seed).sample(self._shipped.network.words, 30)
        family = Family(self._shipped, deck)
        ours = [each for each in self._home if each.word in deck][:200]
        theirs = [each for each in self._test if each.word in deck][:200]
        asked = sort_out(entries(theirs, family=family)).examples
        clean, dirty = (
            self._retrained(entries(ours, family=family, mistakes=mistakes), goal="family")
            for mistakes in ((), self._shipped.vocabulary.words)
        )
        robots = (self._shipped, clean, dirty)
        return [fmean(each.agreement or 0 for each in sit(robot, asked)) for robot in robots]

    def speed(self) -> Iterator[Row]:
        """With a quirk and guesses, which is the most work."""
        family = Family(self._shipped, self._shipped.network.words)
        for count in (200, 2000):
            rounds = entries(with_quirk("tilted", self._home[:count]), family=family)
            started = time.process_time()
            self._retrained(rounds, goal="family")
            seconds = time.process_time() - started
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
            yield f"{count:,} rounds", "", "", "", f"{seconds:.0f} CPU-seconds, peak {peak:.1f} GB"

    def _retrained(
        self,
        rounds: Sequence[Entry],
        *,
        goal: Goal = "win",
        base: Path = GUESSER,
        rehearsal: Path = REHEARSAL_SET,
    ) -> Guesser:
        """The robot that would play afterwards, which is the old one if the new one is refused."""
        plan = Plan(
            current=base, out=self._out, goal=goal, device="cpu", base=base, rehearsal=rehearsal
        )
        report = retrain(rounds, plan)
        click.echo(" ".join(report.sentences), err=True)
        return Guesser.load(self._out if report.adopted else base, device="cpu")

    def _read(self, part: str) -> list[Drawing]:
        return list(read_drawings(self._quickdraw / f"{part}.ndjson.bz2", labelled=True))

    def _shuffled(self, part: str) -> list[Drawing]:
        drawings = self._read(part)
        return random.Random(0).sample(drawings, len(drawings))


def _short_base(quickdraw: Path, folder: Path) -> tuple[Path, Path]:
    """Weights that never saw some words, and their rehearsal set. Both are made once."""
    weights, features = novice_weights(quickdraw, folder), folder / "rehearsal.safetensors"
    if not features.exists():
        rehearsal_set.build(quickdraw, weights, features)
    return weights, features


def _named(guesser: Guesser, drawings: Sequence[Drawing], within: int = 1) -> float:
    answers = guesser.after_each_stroke(drawings)
    return fmean(drawing.word in opinions[-1].top(within) for drawing, opinions in answers)


def _row(measure: str, *figures: float | str | None) -> Row:
    cells = [f"{each:.1%}" if isinstance(each, float) else each or "" for each in figures]
    return measure, *cells, *[""] * (4 - len(cells))


@click.command(help=__doc__)
@click.argument("quickdraw", type=click.Path(exists=True, path_type=Path))
@click.option("--short-base", type=click.Path(path_type=Path), default="runs/withheld")
@click.option("--only", type=click.Choice(PARTS), multiple=True)
def main(quickdraw: Path, short_base: Path, only: tuple[str, ...]) -> None:
    click.echo("| measure | before | after | after, dirty | |\n|---|--:|--:|--:|---|")
    with TemporaryDirectory() as scratch:
        bench = Bench(quickdraw, short_base, Path(scratch))
        for part in only or PARTS:
            for row in getattr(bench, part)():
                click.echo(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
