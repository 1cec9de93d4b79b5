"""`inkling import`."""

from contextlib import closing
from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options
from inkling.home import home
from inkling.journal.exchange import import_files
from inkling.journal.journal import Journal


@click.command("import")
@options.files
@options.as_json
def import_(files: tuple[Path, ...], as_json: bool) -> None:
    """Add the rounds in FILES (exports, or Quick, Draw! ndjson) to the journal.

    Rounds that are already there are passed over. If any line is bad, nothing is added.
    """
    journal = Journal(home())
    with closing(journal.database), tqdm(unit=" rounds", disable=None, leave=False) as bar:
        results = import_files(journal, files, progress=lambda done: bar.update(done - bar.n))
    for result in results:
        name, added, known = click.format_filename(result.path), result.added, result.already_there
        if as_json:
            options.print_json({"file": name, "added": added, "already_there": known})
        else:
            click.echo(f"{name}: {added:,} added, {known:,} already in the journal")
