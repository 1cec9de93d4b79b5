"""`inkling import`."""

from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options
from inkling.home import home
from inkling.journal.exchange import import_files
from inkling.journal.journal import Journal


@click.command("import")
@options.files_or_folders
@options.as_json
def import_(files: tuple[Path, ...], as_json: bool) -> None:
    """Add the rounds in FILES (exports, Quick, Draw! files, SVGs, PNGs, JPEGs or folders).

    A picture's word is its name, as in cat.svg or cat/12.png. One that is not plainly a card
    teaches nothing until it is confirmed in Robot school. WordGuess files are joined to the
    TU-Berlin SVGs that are named with them.

    Rounds that are already there are passed over. If any line is bad, nothing is added.
    """
    with Journal(home()) as journal, tqdm(unit=" rounds", disable=None, leave=False) as bar:
        results = import_files(journal, files, progress=lambda done: bar.update(done - bar.n))
    for result in results:
        name, added, known = click.format_filename(result.path), result.added, result.already_there
        if as_json:
            options.print_json({"file": name, "added": added, "already_there": known})
        else:
            click.echo(f"{name}: {added:,} added, {known:,} already in the journal")
        if result.passed_over:
            click.echo(result.passed_over, err=True)
    if doubtful := sum(result.doubtful for result in results):
        click.echo(
            f"Drawings whose file name is not plainly a card: {doubtful:,}. They teach nothing"
            " until they are confirmed in Robot school.",
            err=True,
        )
