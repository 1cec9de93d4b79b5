"""Draw the model card's plots into FOLDER.

FIGURES is the output of `inkling evaluate --json`. CURVES are the curve.ndjson files of training
runs, each of which started from the weights of the one before.
"""

import json
from pathlib import Path

import click
import pygal
from pygal.style import Style

COLOURS = ("#5b43e0", "#e0603f", "#1f9d6b")
STYLE = Style(background="#ffffff", colors=COLOURS, font_family="sans-serif")


def plot(path, series, **labels):
    chart = pygal.XY(width=640, height=340, style=STYLE, js=[], legend_at_bottom=True, **labels)
    for name, points in series.items():
        chart.add(name, [(round(x, 1), round(100 * y, 1)) for x, y in points], dots_size=2)
    chart.render_to_file(path)


@click.command(help=__doc__)
@click.argument("figures", type=click.File())
@click.argument("curves", type=click.File(), nargs=-1, required=True)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(figures, curves, folder):
    runs, start = {}, 0
    for number, curve in enumerate(curves, start=1):
        checks = [check for check in map(json.loads, curve) if check["score"] is not None]
        runs[f"run {number}"] = [(start + each["seconds"] / 60, each["score"]) for each in checks]
        start += checks[-1]["seconds"] / 60
    plot(folder / "training.svg", runs, x_title="minutes of training", y_title="top-1, %")
    by_strokes = {
        Path(file["file"]).name.partition(".")[0]: zip(
            range(10, 101, 10), file["top1_by_tenths"], strict=True
        )
        for file in map(json.loads, figures)
    }
    plot(folder / "strokes.svg", by_strokes, x_title="strokes drawn, %", y_title="top-1, %")


if __name__ == "__main__":
    main()
