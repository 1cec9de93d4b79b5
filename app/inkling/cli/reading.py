"""Feeding a command the drawings in its files."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import click
from tqdm import tqdm

from inkling_model.errors import InklingError
from inkling_model.formats.drawings import Drawing, read_drawings
from inkling_model.formats.sources import files_in, passed_over
from inkling_model.formats.wordguess import is_wordguess


@contextmanager
def drawings_in(paths: Sequence[Path], *, timed: bool = False) -> Iterator[Iterator[Drawing]]:
    """The drawings up to the first broken line, whose error is raised on leaving the block.

    A command that reads ahead thereby still answers for every line before the broken one.
    """
    errors = []
    if notice := passed_over(paths):
        click.echo(notice, err=True)

    def until_broken() -> Iterator[Drawing]:
        try:
            for file in chain.from_iterable(map(files_in, paths)):
                if is_wordguess(file):
                    raise InklingError(f"{file} holds WordGuess guesses, and no strokes")
                yield from read_drawings(file, timed=timed)
        except InklingError as error:
            errors.append(error)

    # Where the answers scroll by, they are the progress.
    yield iter(tqdm(until_broken(), unit=" drawings", disable=sys.stdout.isatty() or None))
    if errors:
        raise errors[0]
