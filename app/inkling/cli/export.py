"""`inkling export`."""

from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options, overwriting
from inkling.home import home
from inkling.journal.exchange import export_file
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.safekeeping.spare import missing_rounds
from inkling_training.retraining.report import counted


@click.command()
@click.argument("file", type=options.NEW_FILE)
@click.option("--share", is_flag=True, help="Leave out names, and all that was taken back.")
@overwriting.force
@options.as_json
def export(file: Path, share: bool, force: bool, as_json: bool) -> None:
    """Write every round in the journal to FILE, compressed if it ends in .gz, .bz2 or .xz."""
    overwriting.refuse_to_replace(file, force=force)
    with (
        Journal(home()) as journal,
        tqdm(total=Library(journal).count(), disable=None, leave=False) as bar,
    ):
        result = export_file(journal, file, share=share, progress=lambda _: bar.update())
        missing = len(missing_rounds(journal))
    name, rounds = click.format_filename(file), result.rounds
    if missing:
        _warn(f"only the spare has {counted(missing, 'more round')}; open the game to restore it")
    if result.shortened:
        _warn(f"cut short, being more than a file may hold: {counted(result.shortened, 'round')}")
    if as_json:
        options.print_json({"file": name, "rounds": rounds})
    else:
        click.echo(f"{name}: {counted(rounds, 'round')} written")


def _warn(text: str) -> None:
    click.echo(f"inkling: {text}", err=True)
