"""The report's plots, as SVG that the page's own style sheet colours.

No word of a player's goes into one: those are set in tables, by the template that escapes them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element

import pygal
from markupsafe import Markup
from pygal.style import Style

from inkling_model.words.criteria import Criterion
from inkling_training.analysis import published
from inkling_training.analysis.findings import Findings
from inkling_training.analysis.human_vs_machine import Comparison
from inkling_training.analysis.ratings import BestGuess, Matching, TuringTest

OURS, PAPER, PEOPLE, ROBOT = "These guesses", "The paper", "People", "Robot"
STYLE = Style(label_font_size=15, major_label_font_size=15, legend_font_size=15, value_font_size=14)
TO_ALL = (0, 0.25, 0.5, 0.75, 1)


def final_accuracy(found: Findings) -> Markup:
    labels = [name if name == Criterion.EM else f"+ {name}" for name in Criterion]
    series = {OURS: found.final_accuracy.values(), PAPER: published.FINAL_ACCURACY.values()}
    return _bars(labels, series, ticks=TO_ALL)


def progress(found: Findings) -> Markup:
    shares = found.accuracy_by_progress
    return _bars(_stages(shares), {OURS: shares.values()}, ticks=TO_ALL)


def first_guesses(found: Findings) -> Markup:
    labels = [f"{10 * tenth}–{10 * tenth + 10}%" for tenth in range(10)]
    return _bars(labels, {OURS: _shares(found.first_guesses_by_tenth)})


def distinct_guesses(found: Findings) -> Markup:
    ours, theirs = found.distinct_guesses, published.DISTINCT_GUESSES
    return _bars(ours, {OURS: _shares(ours.values()), PAPER: _shares(theirs.values())})


def progress_compared(comparison: Comparison) -> Markup:
    human, machine = comparison.human.accuracy_by_progress, comparison.machine.accuracy_by_progress
    return _bars(_stages(human), {PEOPLE: human.values(), ROBOT: machine.values()}, ticks=TO_ALL)


def turing(test: TuringTest) -> Markup:
    labels = ["1 surely robot", "2", "3 cannot tell", "4", "5 surely person"]
    human, robot = test.scores["human"].values(), test.scores["robot"].values()
    return _bars(labels, {"People's guesses": _shares(human), "The robot's": _shares(robot)})


def matching(study: Matching) -> Markup:
    means = [group.mean for group in study.first_accepted_by.values()]
    return _bars(study.first_accepted_by, {OURS: means}, ticks=range(-2, 3), show="{:.1f}".format)


def best_guess(study: BestGuess) -> Markup:
    return _bars(["1 worst", "2", "3", "4 best"], {OURS: _shares(study.scores.values())})


def _bars(
    labels: Iterable[str],
    series: Mapping[str, Iterable[float | None]],
    *,
    ticks: Sequence[float] | None = None,
    show: Callable[[float], str] = "{:.0%}".format,
) -> Markup:
    chart = pygal.Bar(
        width=820,
        height=300,
        margin_top=28,
        style=STYLE,
        js=[],
        disable_xml_declaration=True,
        show_legend=len(series) > 1,
        legend_at_bottom=True,
        legend_at_bottom_columns=len(series),
        print_values=True,
        print_values_position="top",
        value_formatter=show,
        max_scale=6,
        rounded_bars=4,
        truncate_label=-1,
        truncate_legend=-1,
        x_labels=list(labels),
        y_labels=ticks and list(ticks),
    )
    for name, values in series.items():
        chart.add(name, list(values))
    chart.add_xml_filter(_bare)
    return Markup(chart.render())


def _bare(svg: Element) -> Element:
    """Only the drawing, without pygal's script, style sheet, title and comments."""
    svg[:] = [child for child in svg if child.tag == "g"]
    return svg


def _shares(counts: Iterable[int]) -> list[float]:
    counts = list(counts)
    return [count / max(sum(counts), 1) for count in counts]


def _stages(percents: Iterable[int]) -> list[str]:
    return [f"{percent}% of the strokes" for percent in percents]
