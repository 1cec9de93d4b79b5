"""`inkling train`."""

from math import inf
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from inkling.cli import options, paper
from inkling_model.devices import pick_device
from inkling_model.words.vectors import vectors_of
from inkling_training.artist.recipe import train_artist
from inkling_training.guesser.recipe import Recipe
from inkling_training.guesser.recipe import train as train_guesser
from inkling_training.loop import Budget, Progress, Report
from inkling_training.packing import pack
from inkling_training.paper.settings import RECIPES

BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"


@click.command()
@click.argument("sources", nargs=-1, type=options.FILE_OR_FOLDER)
@click.option("--recipe", type=click.Choice(["guesser", "artist", *RECIPES]), default="guesser")
@click.option(
    "--valid", type=options.FILE_OR_FOLDER, help="Held-out drawings, scored at each checkpoint."
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    show_default="runs/RECIPE",
    help="The folder for shards, checkpoints and the result.",
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=100.0,
    help="The paper's recipes have no limit unless one is given.",
)
@click.option(
    "--steps",
    type=click.IntRange(min=1),
    help="A budget that repeats exactly. In the paper's recipes, each stage's.",
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0)
@click.option("--resume", is_flag=True, help="Carry on the run in the --out folder.")
@click.option("--start-from", type=options.FILE, help="Train these weights further.")
@click.option(
    "--traced",
    type=options.FILE_OR_FOLDER,
    help="Finished drawings with no true stroke order, to mix in where their words are known.",
)
@click.option(
    "--pace", type=click.FloatRange(0, 10, min_open=True), help="Scales the learning rates."
)
@click.option(
    "--keep",
    type=click.FloatRange(0, 1),
    default=0.0,
    help="With --start-from: the share of those weights to average into the result.",
)
@options.device
@options.as_json
@paper.training_options
def train(
    sources: tuple[Path, ...],
    recipe: str,
    valid: Path | None,
    out: Path | None,
    minutes: float,
    steps: int | None,
    seed: int,
    resume: bool,
    start_from: Path | None,
    traced: Path | None,
    pace: float | None,
    keep: float,
    device: str,
    as_json: bool,
    **for_paper: Any,
) -> None:
    """Train a guesser or an artist on SOURCES: Quick, Draw! ndjson files, or folders of them.

    The other recipes are the models of "Game of Sketches". They learn from people's guesses:
    rounds, WordGuess with its SVGs, or with no SOURCES the journal. `paper` trains and compares
    them all.
    """
    chosen, out = pick_device(device), out or Path("runs", recipe)
    if recipe != "guesser":
        paper.refuse(["traced", "pace", "keep"], beside=f"--recipe {recipe}")
    if recipe in RECIPES:
        paper.refuse(["valid"], beside=f"--recipe {recipe}, which splits its sources itself")
        paper.train(
            sources,
            recipe=recipe,
            out=out,
            minutes=minutes if paper.given("minutes") else inf,
            steps=steps,
            seed=seed,
            resume=resume,
            start_from=start_from,
            device=chosen,
            report=_bars("valid score {:.1%}"),
            as_json=as_json,
            **for_paper,
        )
        return
    paper.refuse(for_paper, beside=f"--recipe {recipe}")
    if keep and not start_from:
        raise click.UsageError("--keep needs --start-from")
    if not sources:
        raise click.UsageError("Missing argument 'SOURCES...'.")
    run = Recipe(
        train=pack(sources, out / "shards"),
        valid=pack([valid] if valid else [], out / "shards"),
        folder=out,
        budget=Budget(minutes, steps),
        seed=seed,
        start_from=start_from,
        resume=resume,
        traced=pack([traced] if traced else [], out / "shards"),
        pace=pace,
        keep=keep,
    )
    if recipe == "artist":
        result = train_artist(run, device=chosen, report=_bars("valid loss {:.2f}"))
        next_step = f"draw cat --weights {result} --out cat.png"
    else:
        report = _bars("valid top-1 {:.1%}")
        result = train_guesser(run, device=chosen, vectors_of=vectors_of, report=report)
        next_step = f"play --weights {result}"
    if as_json:
        options.print_json({"weights": str(result)})
    else:
        click.echo(f"Trained. Try it with: inkling {next_step}")


def _bars(score_format: str) -> Report:
    """A progress bar for each stage."""
    bars: dict[str, tqdm] = {}

    def show(progress: Progress) -> None:
        if progress.stage not in bars:
            name = progress.stage.upper()
            bars[progress.stage] = tqdm(desc=name, total=1, initial=progress.share, bar_format=BAR)
        bar = bars[progress.stage]
        score = "" if progress.score is None else f", {score_format.format(progress.score)}"
        bar.set_postfix_str(f"loss {progress.loss:.2f}{score}", refresh=False)
        bar.update(progress.share - bar.n)
        if progress.share == 1:
            bar.close()

    return show
