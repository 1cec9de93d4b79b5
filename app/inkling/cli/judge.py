"""`inkling judge`: the referee's verdict on one guess."""

import click

from inkling.cli import options
from inkling_model.words import referee


@click.command()
@click.argument("guess")
@click.argument("word")
@click.option("--spoken", is_flag=True, help="The guess was said aloud, so match by sound too.")
@options.as_json
def judge(guess: str, word: str, *, spoken: bool, as_json: bool) -> None:
    """Rule on GUESS when the card says WORD: correct, close or wrong."""
    verdict = referee.judge(guess, word, spoken=spoken)
    if as_json:
        options.print_json({"verdict": verdict})
    else:
        click.echo(verdict)
