"""`inkling play`."""

from pathlib import Path

import click

from inkling.cli import options
from inkling.home import home
from inkling.system_libraries import explain_import
from inkling_model.errors import InklingError


@click.command()
@options.device
@options.weights
def play(device: str, weights: Path | None) -> None:
    """Open the game."""
    try:
        from inkling.ui.start.launch import launch
    except ImportError as error:  # Qt's own libraries need some of the system's
        raise InklingError(explain_import(error)) from error
    launch(home(), device=device, weights=weights)
