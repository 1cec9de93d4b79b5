"""`inkling replay`."""

from pathlib import Path
from typing import Any

import click

from inkling.cli import options
from inkling.cli.loading import load_guesser
from inkling.cli.reading import drawings_in
from inkling_model.guesser.replay import Replay
from inkling_model.guesser.speaking import Manner


@click.command()
@options.files_or_folders
@options.guesser
@options.as_json
def replay(files: tuple[Path, ...], as_json: bool, **which: Any) -> None:
    """Play the timed drawings in FILES to the robot, as if every guess were wrong.

    An SVG has no times, so it is drawn at one stroke a second.
    """
    guesser = load_guesser(**which)
    with drawings_in(files, timed=True) as drawings:
        for number, drawing in enumerate(drawings, start=1):
            guesses = Replay(guesser, drawing).guesses(Manner())
            if as_json:
                options.print_json({"guesses": [{"t": t, "word": word} for t, word in guesses]})
            else:
                said = ", ".join(f"{word} ({t / 1000:.1f} s)" for t, word in guesses)
                click.echo(f"Drawing {number}: {said or 'no guess'}")
