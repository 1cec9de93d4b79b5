"""Whatever files and folders a user names: rounds, pictures, SVGs, and WordGuess joined to them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from more_itertools import unique_everseen

from inkling_model.errors import InklingError
from inkling_model.formats.compressed import unpacked_name
from inkling_model.formats.drawings import Drawing, holds_rounds, read_drawings, text_lines
from inkling_model.formats.kaggle import has_header, is_table
from inkling_model.formats.pictures import is_picture
from inkling_model.formats.round_files import entry_of, read_entries
from inkling_model.formats.round_lines import Said
from inkling_model.formats.svg import is_svg
from inkling_model.formats.wordguess import is_wordguess, read_wordguess
from inkling_model.rounds.records import Entry
from inkling_model.rounds.sequences import UNKNOWN, GuessSequence, sequence_of

ENDINGS = (".ndjson", ".jsonl", ".json")
MOST_NAMED = 20  # of the files that were passed over


def files_in(path: Path) -> list[Path]:
    """The file itself, or the drawings in a folder and below it, in the order of their names."""
    if not path.is_dir():
        return [path]
    files = list(filter(_holds_drawings, _below(path)))
    if not files:
        raise InklingError(f"{path} holds no SVG, PNG, JPEG, ndjson or Quick, Draw! CSV file")
    return files


def passed_over(paths: Iterable[Path]) -> str:
    """A sentence that names the files in these folders which are not read, if there are any."""
    files = [file for path in paths for file in _below(path) if not _holds_drawings(file)]
    names = ", ".join(file.name.encode(errors="replace").decode() for file in files[:MOST_NAMED])
    more = f" and {len(files) - MOST_NAMED:,} more" if len(files) > MOST_NAMED else ""
    why = "(only SVG, PNG, JPEG, ndjson and Quick, Draw! CSV are read, each drawing once)"
    return f"Passed over: {names}{more} {why}." if files else ""


def _below(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if file.is_file() and not hidden:
            yield file


def _holds_drawings(file: Path) -> bool:
    if is_table(file):
        with suppress(InklingError):
            return has_header(text_lines(file))
        return False
    if is_picture(file):
        return not file.with_suffix(".svg").exists()  # which has the same drawing, and its order
    return is_svg(file) or unpacked_name(file).suffix.lower() in ENDINGS


def read_sequences(paths: Iterable[Path]) -> Iterator[GuessSequence]:
    """People's guesses as they were given, with the strokes where those are at hand.

    An unguessed drawing whose `key_id` is a WordGuess sketch's is the tracing of that sketch.
    """
    sources = Sources(paths)
    files = list(unique_everseen(sources.files, key=Path.resolve))
    published = [s for file in files if file in sources.published for s in sources.joined(file)]
    tracings = dict.fromkeys(sequence.sketch_id for sequence in published)
    for file in files:
        if holds_rounds(file) and file not in sources.published:
            for entry in read_entries(file):
                sequence, key = sequence_of(entry), str(entry.extra.get("key_id"))
                if key in tracings and not (sequence.final or sequence.ratings):
                    tracings[key] = sequence.sketch
                else:
                    yield sequence
    yield from (replace(sequence, tracing=tracings[sequence.sketch_id]) for sequence in published)


def read_rounds(paths: Iterable[Path]) -> Iterator[Entry]:
    sources = Sources(paths)
    return (entry for file in sources.files for entry in sources.rounds(file))


class Sources:
    """Files that are read together, so that each WordGuess sequence can find its SVG."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.within = {path: files_in(path) for path in paths}
        self.files = [file for files in self.within.values() for file in files]
        svgs = {file for file in self.files if is_svg(file)}
        self.published = {
            file: list(read_wordguess(file))
            for file in self.files
            if file not in svgs and is_wordguess(file)
        }
        self._pictures = {_number(file): file for file in sorted(svgs)}
        self._joined = {
            self._pictures.get(sequence.sketch_id)
            for sequences in self.published.values()
            for sequence in sequences
        }

    def joined(self, file: Path) -> Iterator[GuessSequence]:
        """A WordGuess file's sequences, each with its sketch if its SVG is among the files."""
        for sequence in self.published[file]:
            if picture := self._pictures.get(sequence.sketch_id):
                (drawing,) = read_drawings(picture)
                if len(drawing.sketch) != len(sequence.guesses):
                    raise InklingError(
                        f"{picture} has {len(drawing.sketch)} strokes, but sketch"
                        f" {sequence.sketch_id} in {file} has {len(sequence.guesses)}"
                    )
                sequence = replace(sequence, sketch=drawing.sketch)
            yield sequence

    def rounds(self, file: Path) -> Iterator[Entry]:
        """An SVG that WordGuess has guesses for is a round of that file, and not of its own."""
        if file in self.published:
            if self._joined <= {None}:
                raise InklingError(
                    f"{file} holds WordGuess guesses but no strokes;"
                    " name the TU-Berlin SVGs along with it"
                )
            yield from (_round(sequence) for sequence in self.joined(file) if sequence.sketch)
        elif file not in self._joined:
            yield from read_entries(file)


def _number(svg: Path) -> str:
    return unpacked_name(svg).stem.lstrip("0") or "0"


def _round(sequence: GuessSequence) -> Entry:
    """A guess is made once, and stands until the next."""
    steps = zip(sequence.guesses, (None, *sequence.guesses), strict=False)
    said = [
        Said(stroke=stroke, word=guess)
        for stroke, (guess, before) in enumerate(steps, start=1)
        if guess and guess not in (before, UNKNOWN)
    ]
    return entry_of(Drawing(sequence.sketch or [], word=sequence.category), said)
