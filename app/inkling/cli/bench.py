"""`inkling bench`."""

from pathlib import Path

import click

from inkling.cli import options
from inkling.cli.loading import load_guesser, second_look_model
from inkling_training.guesser.speed import measure, measure_second_look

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
SECOND_LOOK_LINES = (
    "The second look, on one thread:",
    "  a page of 30 strokes           {second_ms:8.2f} ms",
    "  a crowded page                 {second_crowded_ms:8.2f} ms",
    "  the plain model, in floats     {second_plain_ms:8.2f} ms  ({second_speed_up:.1f} times)",
)


@click.command()
@options.quick
@options.download
@options.device
@options.weights
@options.as_json
def bench(quick: bool, download: bool, device: str, weights: Path | None, as_json: bool) -> None:
    """Time the guesser on seeded scribbles of 40 points a stroke."""
    model = second_look_model(quick=quick, download=download)
    guesser = load_guesser(weights, device=device, quick=True)
    figures = measure(guesser) | (measure_second_look(model, guesser.device) if model else {})
    if as_json:
        options.print_json(figures)
    else:
        click.echo("\n".join([*LINES, *(SECOND_LOOK_LINES if model else ())]).format_map(figures))
