"""`inkling bench`."""

from pathlib import Path

import click

from inkling.cli import options
from inkling.cli.loading import load_guesser
from inkling_training.guesser.speed import measure

LINES = (
    "Machine: {machine}",
    "Medians on one thread, from raw points to five ranked words, rendering included:",
    "  a new stroke                   {stroke_ms:8.2f} ms",
    "  the 5th stroke of a sketch     {stroke_5_ms:8.2f} ms",
    "  the 200th                      {stroke_200_ms:8.2f} ms  ({growth:.2f} times the 5th)",
    "  the paper's VGG-16 + LSTM-512  {paper_ms:8.2f} ms  ({speed_up:.0f} times a new stroke)",
    "On {threads} threads, after every stroke of six-stroke drawings:",
    "  {drawings_per_second:.0f} drawings a second",
)


@click.command()
@options.device
@options.weights
@options.as_json
def bench(device: str, weights: Path | None, as_json: bool) -> None:
    """Time the guesser on seeded scribbles of 40 points a stroke."""
    figures = measure(load_guesser(weights, device=device))
    if as_json:
        options.print_json(figures)
    else:
        click.echo("\n".join(LINES).format_map(figures))
