"""`inkling draw`."""

import secrets
from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options, overwriting
from inkling_model.artist.repertoire import WEIGHTS, drawable, words_of
from inkling_model.artist.sheets import FORMATS, Sheet
from inkling_model.files import write_atomically
from inkling_model.formats.round_files import fingerprint, line_of
from inkling_model.levels import Level
from inkling_model.rounds.events import End, Ink, Outcome
from inkling_model.rounds.records import Deal, Entry, Record

MOST_ON_SHEET = 1000
LAST_SEED = 2**32 - 1


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    help="The same seed gives the same drawing. Without one, each run draws anew.",
)
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.NORMAL.value,
    help="How soon a picture gives itself away.",
)
@click.option(
    "--out",
    type=options.NEW_FILE,
    help="Write a .png, .svg or .gif in place of printing. Several words make a sheet.",
)
@overwriting.force
@click.option("--weights", type=options.FILE, help="An artist made by `inkling train`.")
@options.as_json
def draw(
    words: tuple[str, ...],
    seed: int | None,
    level: str,
    out: Path | None,
    force: bool,
    weights: Path | None,
    as_json: bool,
) -> None:
    """Have the robot draw WORDS, as rounds in JSON lines or as a picture."""
    if out and out.suffix.lower() not in FORMATS:
        raise click.UsageError(f"--out must end in one of {', '.join(FORMATS)}")
    if out and len(words) > MOST_ON_SHEET:
        raise click.UsageError(f"a sheet holds at most {MOST_ON_SHEET:,} drawings")
    overwriting.refuse_to_replace(out, force=force)
    known = words_of(weights or WEIGHTS)
    cards = [drawable(word, known) for word in words]
    seed = secrets.randbelow(LAST_SEED) if seed is None else seed

    from inkling_model.artist.artist import Artist  # so that a wrong word never waits for torch

    artist, records = Artist.load(weights), []
    for card in tqdm(cards, disable=None if out else True, leave=False):
        entry = _round(card, artist.draw(card, seed=seed, level=Level(level)), seed, level)
        if as_json or not out:
            click.echo(line_of(entry).decode(), nl=False)
        if out:
            records.append(entry.record)
    if out:
        write_atomically(out, FORMATS[out.suffix.lower()](Sheet(records)))
        click.echo(f"{click.format_filename(out)}: drawn with --seed {seed}", err=as_json)


def _round(word: str, inks: list[Ink], seed: int, level: str) -> Entry:
    end = End(t=inks[-1].ts[-1], outcome=Outcome.MISSED)
    seconds = max(60, end.t // 1000 + 1)
    deal = Deal(word=word, seconds=seconds, drawn_by="robot", robot_guesses=False)
    id = fingerprint(word, inks)
    record = Record(deal, [*inks, end])
    return Entry(id=id, match=id, record=record, extra={"seed": seed, "level": level})
