"""`inkling analyse`."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec
from tqdm import tqdm

from inkling.cli import options, overwriting
from inkling.home import home
from inkling.journal.journal import REPORT_NAME, Journal
from inkling.journal.library import Library
from inkling_model.files import write_atomically
from inkling_model.formats.sources import read_sequences
from inkling_model.rounds.sequences import GuessSequence, sequence_of
from inkling_training.analysis import published

if TYPE_CHECKING:
    from inkling_training.analysis.findings import Findings


@click.command()
@click.argument("files", nargs=-1, type=options.FILE_OR_FOLDER)
@click.option(
    "--report",
    type=options.NEW_FILE,
    help=f"The HTML file to write.  [default: {REPORT_NAME} beside the journal; none with --json]",
)
@overwriting.force
@click.option(
    "--robot/--no-robot",
    default=True,
    help="Compare people with the robot, given the sketches.",
)
@options.guesser
@options.as_json
def analyse(
    files: tuple[Path, ...],
    report: Path | None,
    force: bool,
    robot: bool,
    as_json: bool,
    **which: Any,
) -> None:
    """Report how people guess in all of FILES together, or in the journal.

    FILES are rounds, WordGuess-160 as published, TU-Berlin's SVGs or traced ndjson to go with it,
    or folders.
    """
    if report and report.suffix.lower() not in (".html", ".htm"):  # and so is no file of rounds
        raise click.BadParameter("its name must end in .html", param_hint="--report")
    overwriting.refuse_to_replace(report, force=force)
    from inkling_training.analysis.findings import findings_of  # late: they bring scipy
    from inkling_training.analysis.report import page

    sequences = read_sequences(files) if files else _journal()
    with tqdm(sequences, unit=" rounds", disable=None, leave=False) as read:
        play = partial(_play_robot, **which)
        found = findings_of(read, robot=play if robot else None)
    if as_json:
        options.print_json(msgspec.to_builtins(found))
    else:
        click.echo("\n".join(_summary(found)))
        report = report or home() / REPORT_NAME
    if report:
        write_atomically(report, page(found, subject=_subject(files)).encode())
        click.echo(f"The report is in {click.format_filename(report)}", err=as_json)


def _journal() -> Iterator[GuessSequence]:
    with Journal(home()) as journal:
        yield from map(sequence_of, Library(journal).for_export())


def _play_robot(sequences: Sequence[GuessSequence], **which: Any) -> list[GuessSequence]:
    from inkling.cli.loading import load_guesser  # late: it brings torch
    from inkling_training.analysis.human_vs_machine import robots_sequences

    played = robots_sequences(sequences, load_guesser(**which))
    return list(tqdm(played, "The robot guesses", len(sequences), disable=None, leave=False))


def _subject(files: Sequence[Path]) -> str:
    """Names without their folders, since a report is passed around."""
    names = [click.format_filename(file.resolve().name) for file in files[:3]]
    more = f" and {len(files) - len(names):,} more" if len(files) > len(names) else ""
    return ", ".join(names) + more or "the journal"


def _summary(found: "Findings") -> Iterator[str]:
    yield f"Sequences: {found.sequences:,}. Rounds in which no person guessed: {found.dropped:,}."
    if found.first_guess:
        yield f"Steps with no guess yet: {found.no_guess_share:.2%} of {found.steps:,}."
        yield f"Strokes seen at the median first guess: {found.first_guess.median:.0%}."
        counts = (f"{name}: {count:,}" for name, count in found.distinct_guesses.items())
        yield f"Sequences by distinct guesses: {'; '.join(counts)}."
        yield f"\n{'Final guess right':<26}{'here':>8}   the paper, on all three splits"
        for name, share in found.final_accuracy.items():
            yield f"{name:<26}{share:>8.2%}   {published.FINAL_ACCURACY[name]:.2%}"
        yield ""
    if comparison := found.human_vs_machine:
        yield (
            f"Sequences with a sketch: {comparison.sequences:,}. People were right in"
            f" {comparison.human.accuracy:.1%}, and the robot in {comparison.machine.accuracy:.1%}."
        )
        yield f"\n{'Right on those':<26}{'people':>8}{'robot':>8}"
        for name, share in comparison.human.final_accuracy.items():
            yield f"{name:<26}{share:>8.1%}{comparison.machine.final_accuracy[name]:>8.1%}"
        yield ""
    turing, *_ = studies = msgspec.structs.astuple(found.ratings)
    ratings = sum(study.ratings for study in studies if study)
    yield f"Ratings: {ratings:,}." if ratings else "No ratings yet."
    if turing and turing.wilcoxon:
        yield f"Human or robot? Wilcoxon p = {turing.wilcoxon.p:.3g}; pairs: {turing.pairs:,}."
