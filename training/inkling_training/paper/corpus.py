"""The sequences that the models learn from: cleaned, with strokes, real or laid over stand-ins."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from more_itertools import map_reduce

from inkling_model.errors import InklingError
from inkling_model.formats.drawings import Drawing
from inkling_model.rounds.sequences import GuessSequence
from inkling_model.sketch.strokes import Sketch
from inkling_model.words.forms import normal_form
from inkling_model.words.referee import without_note
from inkling_training.analysis.cleaning import cleaned

MOST_STAND_INS = 200  # drawings of a word to choose among


def corpus(
    sequences: Iterable[GuessSequence], stand_ins: Iterable[Drawing] | None = None
) -> list[GuessSequence]:
    """The sequences that have a guess, and either their own strokes or some of the `stand_ins`."""
    guessed = sorted(cleaned(sequences), key=lambda sequence: sequence.sketch_id)
    if not guessed:
        raise InklingError("there are no guesses by people here, and these models are about those")
    if stand_ins is not None:
        if paired := list(laid_over(guessed, stand_ins)):
            return paired
        raise InklingError("no stand-in drawing is of a category that was guessed at")
    if drawn := [sequence for sequence in guessed if sequence.sketch]:
        return drawn
    raise InklingError(
        "these guesses have no strokes; name the TU-Berlin SVGs along with them, or use --stand-in"
    )


def laid_over(
    sequences: Iterable[GuessSequence], drawings: Iterable[Drawing]
) -> Iterator[GuessSequence]:
    """A synthetic pairing: nobody who made these guesses saw these drawings.

    Each sketch is replaced by the unused drawing of its category that is nearest in strokes.
    """
    unused: dict[str, list[Sketch]] = defaultdict(list)
    for drawing in drawings:
        of_word = unused[normal_form(drawing.word)]
        if drawing.sketch and len(of_word) < MOST_STAND_INS:
            of_word.append(drawing.sketch)
    for of_sketch in map_reduce(sequences, lambda sequence: sequence.sketch_id).values():
        if choices := unused[normal_form(without_note(of_sketch[0].category))]:
            gaps = [abs(len(sketch) - len(of_sketch[0].guesses)) for sketch in choices]
            sketch = choices.pop(gaps.index(min(gaps)))
            yield from (_stretched(sequence, sketch) for sequence in of_sketch)


def _stretched(sequence: GuessSequence, sketch: Sketch) -> GuessSequence:
    """Each stroke gets the guess that stood at the same share of the original."""
    places = (ceil(n * len(sequence.guesses) / len(sketch)) for n in range(1, len(sketch) + 1))
    guesses = tuple(sequence.guesses[place - 1] for place in places)
    return replace(sequence, guesses=guesses, sketch=sketch)
