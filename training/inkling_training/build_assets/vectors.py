"""Cut spaCy's `en_core_web_lg` vectors down to the words in some lists, one word a line."""

import re
from pathlib import Path

import click
import numpy as np
from spacy.vocab import Vocab

from inkling_model.words.vectors import key, save_vectors

FILLERS = {"the", "of", "a"}


@click.command(help=__doc__)
@click.argument("vocab", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("lists", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path))
def main(vocab: Path, lists: tuple[Path, ...], out: Path) -> None:
    source = Vocab().from_disk(vocab)
    vectors = {}
    for word in (word for path in lists for word in path.read_text("utf-8").splitlines()):
        parts = [part for part in re.split(r"[ -]", word.lower()) if part not in FILLERS]
        if all(source.has_vector(part) for part in parts):
            vectors[key(word)] = np.mean([source.get_vector(part) for part in parts], axis=0)
        else:
            click.echo(f"no vector for {word!r}", err=True)
    save_vectors(vectors, out)


if __name__ == "__main__":
    main()
