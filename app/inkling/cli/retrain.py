"""`inkling retrain`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import chain
from pathlib import Path
from shutil import rmtree

import click
import msgspec
from tqdm import tqdm

from inkling.cli import options
from inkling.home import home, sole_use
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.robot.versions import SUFFIX, Robots
from inkling.settings import SettingsFile
from inkling_model.formats.sources import read_rounds
from inkling_training.retraining.pedigree import Goal
from inkling_training.retraining.report import Progress

BAR = "{percentage:3.0f}%|{bar:30}| {desc}"


@click.command()
@click.argument("files", nargs=-1, type=options.FILE_OR_FOLDER)
@click.option(
    "--goal",
    type=click.Choice(["win", "family"], case_sensitive=False),
    help="Play to win, or guess like the family.  [default: as set in the game, at first win]",
)
@click.option("--name", help="What to call the new robot.")
@click.option("--background", is_flag=True, hidden=True)  # as the window runs it
@options.device
@options.as_json
def retrain(
    files: tuple[Path, ...],
    goal: Goal | None,
    name: str | None,
    background: bool,
    device: str,
    as_json: bool,
) -> None:
    """Teach the robot the journal's rounds, and those in FILES. A worse robot is not adopted."""
    robots = Robots(home() / "robots")
    robots.all()  # a list that cannot be read is better found before the work than after
    current = robots.current_weights()
    if robots.trouble:
        click.echo(f"inkling: {robots.trouble}", err=True)
    goal = goal or SettingsFile(home() / "settings.json").current.goal
    entries = chain(Library(Journal(home())).for_training(), read_rounds(files))
    with (
        sole_use(home() / "retraining.lock", otherwise="the robot is already being retrained"),
        _desk() as folder,
    ):
        with _progress(background) as show:
            from inkling_training.retraining import recipe  # late: it brings torch

            out = folder / f"robot{SUFFIX}"
            plan = recipe.Plan(current=current, out=out, goal=goal, device=device)
            report = recipe.retrain(entries, plan, progress=show)
        if report.adopted:
            robot = robots.add(out, name=name or f"Robot of {date.today():%d %b}")
            robots.adopt(robot)
            report.robot = robot.name
    if as_json:
        options.print_json({"adopted": report.adopted, **msgspec.to_builtins(report)})
        return
    click.echo("\n".join(report.sentences))
    if report.adopted:
        click.echo(f"{report.robot!r} now plays. To undo that: inkling robots rollback")


@contextmanager
def _desk() -> Iterator[Path]:
    """A folder for the new robot. Making it first finds a read-only home before the work."""
    folder = home() / ".retraining"
    folder.mkdir(parents=True, exist_ok=True)  # a lesson that was cancelled leaves it behind
    try:
        yield folder
    finally:
        rmtree(folder, ignore_errors=True)


@contextmanager
def _progress(background: bool) -> Iterator[Callable[[Progress], None]]:
    """JSON lines for the window, a bar on a terminal, and in a log a line for each stage."""
    if background:
        yield lambda progress: click.echo(msgspec.json.encode(progress), err=True)
        return
    with tqdm(total=1, bar_format=BAR, disable=None, leave=False) as bar:
        stages = set()

        def show(progress: Progress) -> None:
            if not bar.disable:
                bar.set_description_str(progress.stage)
                bar.update(progress.share - bar.n)
            elif progress.stage not in stages:
                stages.add(progress.stage)
                click.echo(f"{progress.stage}…", err=True)

        yield show
