"""Arguments and output that several commands share."""

import json
from collections.abc import Callable
from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)

files_or_folders = click.argument("files", nargs=-1, required=True, type=FILE_OR_FOLDER)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON lines.")
device = click.option(
    "--device", default="auto", help="cpu, cuda, cuda:N, or auto for CUDA where it works."
)
weights = click.option(
    "--weights", type=FILE, help="A robot made by `inkling train`, in place of the current one."
)
quick = click.option("--quick", is_flag=True, help="Use the quick look alone.")
download = click.option(
    "--download", is_flag=True, help="First fetch the second look's model, if it is not here."
)
deck = click.option(
    "--deck", type=FILE, multiple=True, help="Add this word list's cards to the vocabulary."
)


def guesser(command: Callable[..., None]) -> Callable[..., None]:
    """All the options that `load_guesser` takes."""
    return weights(device(quick(download(deck(command)))))


def print_json(value: object) -> None:
    click.echo(json.dumps(value, separators=(",", ":")))
