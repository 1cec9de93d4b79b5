"""`inkling evaluate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from inkling.cli import options, paper
from inkling.cli.loading import load_guesser
from inkling_model.devices import pick_device
from inkling_model.errors import InklingError
from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_model.guesser.replay import Replay
from inkling_model.guesser.speaking import Manner
from inkling_training.guesser.evaluation import HANDS, accuracy, drawn_by, live_play, without_lstm

LABELS = {
    "top1": "finished, top-1",
    "top3": "finished, top-3",
    "top5": "finished, top-5",
    "half_top1": "half the strokes, top-1",
    "half_top5": "half the strokes, top-5",
    "won": "rounds won",
    "won_before_pen_stops": "won before the pen stops",
}


@click.command()
@click.argument("files", nargs=-1, type=options.FILE_OR_FOLDER)
@click.option("--only", type=click.Choice(["odd", "even"]), help="Score every other drawing.")
@click.option("--live", is_flag=True, help="Also play timed drawings as rounds.")
@click.option("--hand", type=click.Choice(list(HANDS)), help="Redraw them this way first.")
@click.option("--cnn-only", is_flag=True, help="Leave out the LSTM, to see what it earns.")
@click.option("--guesses", is_flag=True, help="Score agreement with people's guesses instead.")
@click.option(
    "--run",
    type=options.FOLDER,
    help="Score that of the models in this folder, made by one of the paper's recipes.",
)
@paper.stand_in
@options.guesser
@options.as_json
def evaluate(
    files: tuple[Path, ...],
    only: str | None,
    live: bool,
    hand: str | None,
    cnn_only: bool,
    guesses: bool,
    run: Path | None,
    stand_in: Path | None,
    device: str,
    weights: Path | None,
    as_json: bool,
    **looks: Any,
) -> None:
    """Measure how often the robot names the labelled drawings in each of FILES.

    With --guesses or --run, FILES are read together: rounds, WordGuess with its SVGs, or with no
    FILES the journal.
    """
    if guesses or run:
        unused = [
            "only",
            "live",
            "hand",
            "cnn_only",
            "download",
            "deck",
            *(["weights"] if run else []),
        ]
        paper.refuse(unused, beside="--run" if run else "--guesses")
        chosen = pick_device(device)
        paper.evaluate(
            files, run=run, weights=weights, stand_in=stand_in, device=chosen, as_json=as_json
        )
        return
    paper.refuse(["stand_in"], beside="labelled drawings; add --guesses or --run")
    if not files:
        raise click.UsageError("Missing argument 'FILES...'.")
    if live and hand:
        raise click.UsageError("--hand redraws without times, so it cannot go with --live")
    guesser = load_guesser(weights, device=device, **looks)
    if cnn_only:
        without_lstm(guesser.network)
    for file in files:
        drawings = _drawings(file, only=only, timed=live)
        counts = accuracy(guesser, drawn_by(hand, drawings) if hand else drawings)
        if not counts.drawings:
            raise InklingError(f"{file} holds no drawings to score")
        figures: dict[str, Any] = {"file": str(file), **counts.summary()}
        if live:
            rounds = ((d.word, Replay(guesser, d)) for d in _drawings(file, only=only, timed=True))
            figures |= live_play(rounds, Manner())
        if as_json:
            options.print_json(figures)
        else:
            _show(figures)


def _drawings(file: Path, *, only: str | None, timed: bool) -> Iterator[Drawing]:
    drawings = read_drawings(file, labelled=True, timed=timed)
    for number, drawing in enumerate(tqdm(drawings, unit=" drawings", disable=None), start=1):
        if only in (None, "odd" if number % 2 else "even"):
            yield drawing


def _show(figures: dict[str, Any]) -> None:
    click.echo(f"{figures['file']}: {figures['drawings']:,} drawings")
    for key, label in LABELS.items():
        if key in figures:
            click.echo(f"  {label:<26}{figures[key]:6.1%}")
    if "wrong_guesses" in figures:
        click.echo(f"  {'wrong guesses a round':<26}{figures['wrong_guesses']:6.2f}")
    click.echo(f"  weakest words: {', '.join(figures['weakest'])}")
    click.echo(f"  commonest mistakes: {', '.join(figures['commonest_mistakes'])}")
