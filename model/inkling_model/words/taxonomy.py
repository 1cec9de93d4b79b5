"""WordNet's whole tree of nouns. The lexicon keeps only the branches that decide a verdict."""

from functools import cache

import msgspec

from inkling_assets import FOLDER
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.packed import read_packed

PATH = FOLDER / "taxonomy.json.gz"
VERSION = 1


class Taxonomy(msgspec.Struct, kw_only=True):
    """Forms and senses are the lexicon's."""

    version: int = VERSION
    senses: dict[str, tuple[str, ...]] = {}  # every noun sense of a form, drawn or not
    hypernyms: dict[str, tuple[str, ...]] = {}  # the classes just above a sense


@cache
def taxonomy() -> Taxonomy:
    return read_packed(PATH, Taxonomy, version=VERSION)


def senses_of(name: str) -> set[str]:
    """WordNet's senses, or for a name that it lacks, the lexicon's: a cell phone is a mobile."""
    form = normal_form(name)
    return set(taxonomy().senses.get(form) or lexicon().drawn.get(form, ()))


def hypernyms_of(senses: set[str]) -> set[str]:
    return {above for sense in senses for above in taxonomy().hypernyms.get(sense, ())}


def wu_palmer(a: str, b: str) -> float:
    """How alike two senses are, from 0 to 1, by the depth of the classes that hold both."""
    up_from_a, up_from_b = _steps_up(a), _steps_up(b)
    return max(
        (
            2 * _depth(shared) / (2 * _depth(shared) + up_from_a[shared] + up_from_b[shared])
            for shared in up_from_a.keys() & up_from_b.keys()
        ),
        default=0.0,
    )


@cache
def _steps_up(sense: str) -> dict[str, int]:
    """The fewest steps to each class above a sense, itself included."""
    steps: dict[str, int] = {}
    level, count = {sense}, 0
    while level:
        steps |= dict.fromkeys(level, count)
        level, count = hypernyms_of(level) - steps.keys(), count + 1
    return steps


@cache
def _depth(sense: str) -> int:
    return 1 + max(map(_depth, hypernyms_of({sense})), default=0)
