"""`inkling export`."""

from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options, overwriting
from inkling.home import home
from inkling.journal.exchange import export_file
from inkling.journal.journal import Journal
from inkling.journal.library import Library


@click.command()
@click.argument("file", type=options.NEW_FILE)
@click.option("--share", is_flag=True, help="Replace the names of players and teams.")
@overwriting.force
@options.as_json
def export(file: Path, share: bool, force: bool, as_json: bool) -> None:
    """Write every round in the journal to FILE, compressed if it ends in .gz, .bz2 or .xz."""
    overwriting.refuse_to_replace(file, force=force)
    with (
        Journal(home()) as journal,
        tqdm(total=Library(journal).count(), disable=None, leave=False) as bar,
    ):
        rounds = export_file(journal, file, share=share, progress=lambda _: bar.update())
    name = click.format_filename(file)
    if as_json:
        options.print_json({"file": name, "rounds": rounds})
    else:
        click.echo(f"{name}: {rounds:,} {'round' if rounds == 1 else 'rounds'} written")
