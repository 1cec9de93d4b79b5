"""`inkling guess`."""

from pathlib import Path
from typing import Any

import click

from inkling.cli import options
from inkling.cli.loading import load_guesser
from inkling.cli.reading import drawings_in
from inkling_model.guesser.speaking import Manner


@click.command()
@options.files_or_folders
@click.option("--top", type=click.IntRange(min=1), default=5, help="How many words to rank.")
@options.guesser
@options.as_json
def guess(files: tuple[Path, ...], top: int, as_json: bool, **which: Any) -> None:
    """Guess after each stroke of the drawings in FILES.

    They are Quick, Draw! ndjson, SVGs, PNGs, JPEGs or folders. A picture has one step. The second
    look, if its model is here, joins in each drawing's last step.
    """
    guesser, manner = load_guesser(**which), Manner()
    with drawings_in(files) as drawings:
        for number, (drawing, opinions) in enumerate(guesser.after_each_stroke(drawings), start=1):
            if drawing.picture:  # whose strokes are only the tracer's
                del opinions[:-1]
            steps = [
                {"stroke": stroke, "say": manner.would_say(opinion), "top": opinion.top(top)}
                for stroke, opinion in enumerate(opinions, start=1)
            ]
            if as_json:
                options.print_json({"steps": steps})
                continue
            click.echo(f"Drawing {number}" if steps else f"Drawing {number} is empty")
            for step, opinion in zip(steps, opinions, strict=True):
                ranking = ", ".join(opinion.top(top))
                click.echo(f"{step['stroke']:>4}  {step['say'] or '…':<24} {ranking}")
