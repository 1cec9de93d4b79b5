"""What `train` and `evaluate` do with people's guesses: the paper's models, and their scores."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import click
import torch
from click.core import ParameterSource
from tqdm import tqdm

from inkling.cli import options
from inkling.cli.loading import load_guesser
from inkling.home import home
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling_model.formats.drawings import read_drawings
from inkling_model.formats.sources import read_sequences
from inkling_model.rounds.sequences import GuessSequence, sequence_of
from inkling_model.words.vector_lookup import look_up
from inkling_training.loop import Report
from inkling_training.paper.corpus import corpus
from inkling_training.paper.losses import LOSSES, ONSET_LOSSES
from inkling_training.paper.recipe import train_paper
from inkling_training.paper.run import Run
from inkling_training.paper.settings import BACKBONES, Settings, paper_extra

DEFAULTS = Settings()
UNITS = click.IntRange(1, 4096)

stand_in = click.option(
    "--stand-in",
    type=options.FILE,
    help="Lay the guesses over these drawings: a synthetic pairing.",
)


def _setting(*names: str, help: str, **more: Any) -> Callable[[Any], Any]:
    default = getattr(DEFAULTS, names[-1].lstrip("-").replace("-", "_"))
    many = isinstance(default, tuple)
    help = f"{help} May be repeated." if many else help
    return click.option(*names, default=default, multiple=many, help=help, **more)


TRAINING_OPTIONS = (
    _setting("--backbone", type=click.Choice(BACKBONES), help="The paper's recipes: the CNN."),
    _setting(
        "--pixels", type=click.IntRange(32, 512), help="The side of VGG's or a ResNet's input."
    ),
    _setting("--units", type=UNITS, help="The size of the LSTM that guesses."),
    _setting("--loss", "losses", type=click.Choice(list(LOSSES)), help="The unified model's loss."),
    _setting("--onset-units", type=UNITS, help="The size of phase I's LSTM."),
    _setting(
        "--onset-loss", "onset_losses", type=click.Choice(list(ONSET_LOSSES)), help="Its loss."
    ),
    _setting(
        "--auxiliary/--no-auxiliary", "auxiliary", help="Phase I's CNN learns categories too."
    ),
    _setting("--batch", type=click.IntRange(2, 4096), help="Pictures in each of a CNN's steps."),
    _setting("--copies", type=click.IntRange(0, 50), help="Warps of each sketch for the LSTMs."),
    _setting("--lstm-steps", type=click.IntRange(min=1), help="For each LSTM, if not --steps."),
    click.option("--seeds", type=click.IntRange(1, 100), default=1, help="How many, from --seed."),
    click.option("--vectors", type=options.FILE, help="Your own word2vec or GloVe file."),
    stand_in,
)


def training_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(TRAINING_OPTIONS):
        command = option(command)
    return command


def given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) == ParameterSource.COMMANDLINE


def refuse(names: Collection[str], *, beside: str) -> None:
    """An option that would do nothing is a mistake."""
    for parameter in click.get_current_context().command.params:
        if parameter.name in names and given(parameter.name):
            raise click.UsageError(f"{parameter.opts[0]} does not go with {beside}")


def train(
    sources: Iterable[Path],
    *,
    out: Path,
    minutes: float,
    seed: int,
    seeds: int,
    resume: bool,
    start_from: Path | None,
    vectors: Path | None,
    stand_in: Path | None,
    device: torch.device,
    report: Report,
    as_json: bool,
    **chosen: Any,
) -> None:
    settings = Settings(seeds=tuple(range(seed, seed + seeds)), **chosen)
    with paper_extra():  # now, rather than after hours of training
        from inkling_training.paper.table import score_run
    sequences = _sequences(sources, stand_in)
    run = train_paper(
        sequences,
        settings,
        folder=out,
        look_up=partial(look_up, file=vectors),
        device=device,
        report=report,
        synthetic=bool(stand_in),
        start_from=start_from,
        minutes=minutes,
        resume=resume,
    )
    if settings.recipe == "paper":
        _show(score_run(run, sequences, synthetic=bool(stand_in), device=device), as_json)
    elif as_json:
        options.print_json({"run": str(out)})
    else:
        click.echo(f"Trained. Score it on the same sources with: inkling evaluate --run {out}")


def evaluate(
    sources: Iterable[Path],
    *,
    run: Path | None,
    weights: Path | None,
    stand_in: Path | None,
    device: torch.device,
    as_json: bool,
) -> None:
    with paper_extra():
        from inkling_training.paper.table import score_guesser, score_run
    if run:
        score = partial(score_run, Run.open(run), device=device)
    else:
        score = partial(score_guesser, load_guesser(weights, device=str(device), quick=True))
    _show(score(_sequences(sources, stand_in), synthetic=bool(stand_in)), as_json)


def _sequences(sources: Iterable[Path], stand_in: Path | None) -> list[GuessSequence]:
    """With no sources, the journal's."""
    drawings = read_drawings(stand_in, labelled=True) if stand_in else None
    if sources:
        return corpus(tqdm(read_sequences(sources), "Reading", disable=None, leave=False), drawings)
    with Journal(home()) as journal:
        return corpus(map(sequence_of, Library(journal).for_training()), drawings)


def _show(rows: list[dict[str, Any]], as_json: bool) -> None:
    from inkling_training.paper.table import as_text

    if as_json:
        for row in rows:
            options.print_json(row)
    else:
        click.echo("\n".join(as_text(rows)))
