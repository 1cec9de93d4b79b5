"""`inkling hear`: the game's listening path, on sound files."""

from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options
from inkling.hearing.models import MODELS, PRESELECTED, SpeechModel


@click.command()
@click.argument("files", nargs=-1, type=options.FILE)
@click.option(
    "--engine",
    type=click.Choice(list(MODELS), case_sensitive=False),
    default=PRESELECTED,
    help="What turns speech into text.",
)
@click.option(
    "--model",
    "folder",
    type=options.FOLDER,
    metavar="FOLDER",
    help="The engine's model, in place of the downloaded one.",
)
@click.option("--download", is_flag=True, help="Fetch the engine's model if it is not here yet.")
@options.as_json
def hear(
    files: tuple[Path, ...], engine: str, folder: Path | None, download: bool, as_json: bool
) -> None:
    """Print the guesses that the game would hear in each sound file."""
    if not files and not download:
        raise click.UsageError("Give the sound files to hear, or --download to fetch the model.")
    model = MODELS[engine]
    if download and folder is None and not model.is_present():
        _download(model)
    if not files:
        return

    from inkling.hearing.interpreter import Interpreter

    interpreter = Interpreter(model.load(folder))
    for path in tqdm(files, unit="file", delay=2, disable=None, leave=False):
        guesses = [heard.word for heard in interpreter.guesses_in_file(path)]
        with tqdm.external_write_mode():
            if as_json:
                options.print_json({"guesses": guesses})
            else:
                click.echo(f"{click.format_filename(path)}: {', '.join(guesses) or 'no guess'}")


def _download(model: SpeechModel) -> None:
    click.echo(f"Downloading {model.title} ({model.megabytes} MB) from {model.host}", err=True)
    with tqdm(unit="B", unit_scale=True, disable=None) as bar:

        def show(fetched: int, total: int) -> None:
            bar.total = total
            bar.update(fetched - bar.n)

        model.download(show)
