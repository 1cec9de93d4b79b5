"""A guess as a very short caption, with CIDEr and SPICE, whose own package is built round Java."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp, hypot, log
from statistics import fmean

from more_itertools import sliding_window, split_at

from inkling_model.words.criteria import Criterion, meets
from inkling_model.words.forms import normal_form, without_determiners, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.phrases import LINKS
from inkling_model.words.referee import same_guess

GRAMS = (1, 2, 3, 4)
SIGMA = 6  # words, in CIDEr-D's penalty for a difference in length

Captioned = tuple[str, Sequence[str]]
"""A guesser's best guess for a sketch, and people's."""

Words = tuple[str, ...]


def tokens(text: str) -> list[str]:
    return without_determiners(words_of(text))


def cider(sketches: Sequence[Captioned]) -> float:
    """CIDEr-D: agreement with each reference, in which rare words count for more."""
    sketches_with = Counter(
        gram
        for _, references in sketches
        for gram in {gram for text in references for n in GRAMS for gram in _grams(text, n)}
    )

    def weighted(text: str, n: int) -> dict[Words, float]:
        counts = Counter(_grams(text, n)).items()
        return {g: count * log(len(sketches) / max(sketches_with[g], 1)) for g, count in counts}

    def likeness(guess: str, reference: str, n: int) -> float:
        its, theirs = weighted(guess, n), weighted(reference, n)
        shared = sum(min(its[gram], theirs[gram]) * theirs[gram] for gram in its.keys() & theirs)
        gap = len(tokens(guess)) - len(tokens(reference))
        lengths = hypot(*its.values()) * hypot(*theirs.values())
        return shared and shared / lengths * exp(-(gap**2) / (2 * SIGMA**2))

    return 10 * fmean(
        fmean(likeness(guess, reference, n) for reference in references for n in GRAMS)
        for guess, references in sketches
    )


def spice(guess: str, references: Sequence[str]) -> float:
    """F1 between the guess's tuples and those of all the references. Synonyms match."""
    its, theirs = _tuples(guess), set().union(*map(_tuples, references))
    right = [mine for mine in its if any(_alike(mine, each) for each in theirs)]
    found = [each for each in theirs if any(_alike(mine, each) for mine in its)]
    if not right:
        return 0
    precision, recall = len(right) / len(its), len(found) / len(theirs)
    return 2 * precision * recall / (precision + recall)


def _grams(text: str, n: int) -> Iterator[Words]:
    return sliding_window(tokens(text), n)


def _tuples(text: str) -> set[Words]:
    """Objects, attributes and relations, by rule: a guess is too short to need a parser."""
    words = tokens(text)
    parts = [words] if _is_name(words) else split_at(words, LINKS.__contains__, keep_separator=True)
    tuples: set[Words] = set()
    subject = link = None
    for part in filter(None, parts):
        if len(part) == 1 and part[0] in LINKS:
            link = part[0]
            continue
        start = next((n for n in range(len(part)) if _is_name(part[n:])), len(part) - 1)
        thing = normal_form(" ".join(part[start:]))
        tuples |= {(thing,), *((thing, attribute) for attribute in part[:start])}
        if subject and link and link not in ("and", "or"):
            tuples.add((subject, link, thing))
        subject = thing
    return tuples


def _is_name(words: Sequence[str]) -> bool:
    """A hot dog is one object, and a big dog is an object with an attribute."""
    return normal_form(" ".join(words)) in lexicon().things


def _alike(a: Words, b: Words) -> bool:
    pairs = zip(a, b, strict=True)
    return len(a) == len(b) and all(
        same_guess(x, y) or meets(x, y, Criterion.SYN) for x, y in pairs
    )
