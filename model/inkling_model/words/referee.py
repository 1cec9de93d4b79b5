"""Rules on a guess as a fair room would."""

import re
from collections.abc import Iterator
from enum import StrEnum

from inkling_model.words.forms import LONGEST, normal_form, singular, without_determiners, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.meanings import are_neighbours, other_names, same_action
from inkling_model.words.phrases import DESCRIPTIONS, FUNCTION_WORDS
from inkling_model.words.sounds import sound_alike
from inkling_model.words.spelling import is_misspelling, is_near_miss
from inkling_model.words.typed import typed_guesses


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


def judge(guess: str, word: str, *, spoken: bool = False) -> Verdict:
    """The verdict on `guess` when the card says `word`. A spoken guess also matches by sound."""
    if max(len(guess), len(word)) > LONGEST or not guess.strip():
        return Verdict.WRONG
    if same_guess(guess, word):
        return Verdict.CORRECT
    card = without_note(word)
    if spoken and sound_alike(guess, card):
        return Verdict.CORRECT
    guesses = [plain for text in typed_guesses(guess, known=[card]) for plain in _plainer(text)]
    names = [card, *other_names(card)]
    if any(_says(text, name, spoken=spoken) for text in guesses for name in names):
        return Verdict.CORRECT
    if any(_is_close(text, card) for text in guesses):
        return Verdict.CLOSE
    return Verdict.WRONG


def same_guess(a: str, b: str) -> bool:
    """Whether the two are one word, apart from case, plural, articles and spacing."""
    return normal_form(a) == normal_form(b)


def without_note(word: str) -> str:
    """A card without its note for the drawer: "bat (animal)" is a bat."""
    return re.sub(r"(?<=\S)\s*\(.*\)\s*$", "", word)


def _plainer(guess: str) -> Iterator[str]:
    """The guess, then shorter ways to put it: big red bus, red bus, bus."""
    yield guess
    english = lexicon()
    first, _, rest = guess.partition(" ")
    form = normal_form(guess)
    names_something_else = form in english.drawable or form in english.words  # green house
    if first.lower() in DESCRIPTIONS and rest and not names_something_else:
        yield from _plainer(rest)


def _says(guess: str, name: str, *, spoken: bool) -> bool:
    return (
        same_guess(guess, name)
        or normal_form(guess).replace("sses", "ss")
        == normal_form(name)  # glasses for glass, not the reverse
        or same_action(guess, name)
        or is_misspelling(guess, name)
        or (spoken and any(sound_alike(a, b) for a in _numbers(guess) for b in _numbers(name)))
    )


def _numbers(text: str) -> set[str]:
    """The text as it stands and in the singular, so that "pairs" sounds like pear."""
    words = without_determiners(words_of(text))
    return {" ".join(words), " ".join(words[:-1] + [singular(w, lexicon()) for w in words[-1:]])}


def _is_close(guess: str, card: str) -> bool:
    return (
        is_near_miss(guess, card)
        or sound_alike(guess, card)
        or not _parts(guess).isdisjoint(_parts(card))
        or are_neighbours(guess, card)
    )


def _parts(text: str) -> set[str]:
    """A name's words, with compounds taken apart and actions in one tense."""
    english = lexicon()
    parts = {normal_form(word) for word in words_of(text) if word not in FUNCTION_WORDS}
    for word in list(parts):
        halves = ({word[:cut], word[cut:]} for cut in range(3, len(word) - 2))
        parts.update(*(pair for pair in halves if pair <= english.drawable))
    verbs = {re.sub(r"(?<=...)er$", "ing", part) for part in parts}  # a swimmer is swimming
    return parts | {english.gerunds[verb] for verb in verbs if verb in english.gerunds}
