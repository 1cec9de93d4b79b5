"""Which robot a command uses."""

from pathlib import Path

import click

from inkling.home import home
from inkling.robot.versions import Robots
from inkling_model.guesser.guesser import Guesser


def load_guesser(weights: Path | None, *, device: str) -> Guesser:
    """The one in `weights`, or else the household's current robot."""
    robots = Robots(home() / "robots")
    guesser = Guesser.load(weights or robots.current_weights(), device=device)
    if robots.trouble:
        click.echo(robots.trouble, err=True)
    return guesser
