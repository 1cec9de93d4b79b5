"""Draw the model card's plot into OUT. FIGURES is the output of `inkling evaluate --json`."""

import json
from pathlib import Path

import click
import pygal
from pygal.style import Style

STYLE = Style(background="#ffffff", colors=("#5b43e0", "#e0603f"), font_family="sans-serif")


@click.command(help=__doc__)
@click.argument("figures", type=click.File())
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(figures, out):
    titles = {"x_title": "strokes drawn, %", "y_title": "top-1, %"}
    chart = pygal.XY(width=640, height=340, style=STYLE, js=[], legend_at_bottom=True, **titles)
    for file in map(json.loads, figures):
        points = [(10 * n, round(100 * y, 1)) for n, y in enumerate(file["top1_by_tenths"], 1)]
        chart.add(Path(file["file"]).name.partition(".")[0], points, dots_size=2)
    chart.render_to_file(out)


if __name__ == "__main__":
    main()
