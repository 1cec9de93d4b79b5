"""`inkling train`."""

from pathlib import Path

import click
from tqdm import tqdm

from inkling.cli import options
from inkling_model.devices import pick_device
from inkling_model.vectors import vectors_of
from inkling_training import recipe
from inkling_training.loop import Budget, Progress
from inkling_training.packing import pack

SOURCE = click.Path(exists=True, path_type=Path)
BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"


@click.command()
@click.argument("sources", nargs=-1, required=True, type=SOURCE)
@click.option("--valid", type=SOURCE, help="Held-out drawings, scored at each checkpoint.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs/guesser",
    help="The folder for shards, checkpoints and the result.",
)
@click.option("--minutes", type=click.FloatRange(0, 1e6, min_open=True), default=100.0)
@click.option("--steps", type=click.IntRange(min=1), help="A budget that repeats exactly.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=0)
@click.option("--resume", is_flag=True, help="Carry on the run in the --out folder.")
@click.option("--start-from", type=options.FILE, help="Train this robot further.")
@options.device
@options.as_json
def train(
    sources: tuple[Path, ...],
    valid: Path | None,
    out: Path,
    minutes: float,
    steps: int | None,
    seed: int,
    resume: bool,
    start_from: Path | None,
    device: str,
    as_json: bool,
) -> None:
    """Train a guesser on SOURCES: Quick, Draw! ndjson files, or folders of them."""
    chosen = pick_device(device)
    run = recipe.Recipe(
        train=pack(sources, out / "shards"),
        valid=pack([valid] if valid else [], out / "shards"),
        folder=out,
        budget=Budget(minutes, steps),
        seed=seed,
        start_from=start_from,
        resume=resume,
    )
    bars: dict[str, tqdm] = {}

    def show(progress: Progress) -> None:
        if progress.stage not in bars:
            name = progress.stage.upper()
            bars[progress.stage] = tqdm(desc=name, total=1, initial=progress.share, bar_format=BAR)
        bar = bars[progress.stage]
        score = "" if progress.score is None else f", valid top-1 {progress.score:.1%}"
        bar.set_postfix_str(f"loss {progress.loss:.2f}{score}", refresh=False)
        bar.update(progress.share - bar.n)
        if progress.share == 1:
            bar.close()

    result = recipe.train(run, device=chosen, vectors_of=vectors_of, report=show)
    if as_json:
        options.print_json({"weights": str(result)})
    else:
        click.echo(f"Trained. Try it with: inkling play --weights {result}")
