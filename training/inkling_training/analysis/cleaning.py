"""The paper's clean-up of guess sequences."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from itertools import accumulate

from inkling_assets import nouns
from inkling_model.rounds.sequences import UNKNOWN, GuessSequence
from inkling_model.words.forms import letters_of, normal_form, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.spelling import corrected
from inkling_model.words.phrases import DESCRIPTIONS, FUNCTION_WORDS
from inkling_model.words.referee import without_note
from inkling_model.words.taxonomy import taxonomy
from inkling_model.words.typed import typed_guesses

PUNCTUATION = " .,?!'\""


def cleaned(sequences: Iterable[GuessSequence]) -> list[GuessSequence]:
    """Guesses as nouns, in lower case, well spelled and carried forward over later blanks.

    Sequences with no guess are dropped.
    """
    guessed = [sequence for sequence in sequences if sequence.final]
    tidy = cache(Tidier({sequence.category for sequence in guessed}).tidy)
    return [
        replace(
            sequence,
            guesses=_carried(guess and tidy(guess) for guess in sequence.guesses),
            overtaken=tuple(map(tidy, sequence.overtaken)),
        )
        for sequence in guessed
    ]


def _carried(guesses: Iterable[str | None]) -> tuple[str | None, ...]:
    return tuple(accumulate(guesses, lambda before, guess: guess or before))


class Tidier:
    """Cleans one guess. It knows all the categories, but never which one was on the card."""

    def __init__(self, categories: Collection[str]) -> None:
        self._cards = set(map(letters_of, categories))
        self._categories = sorted(set(map(without_note, self._cards)))
        self._forms = set(map(normal_form, [*categories, *self._categories]))
        self._drawable = [noun.lower() for noun in nouns()]

    def tidy(self, guess: str) -> str:
        if guess == UNKNOWN:
            return guess
        text = letters_of(guess)
        if text in self._cards:  # with its article, note or punctuation: The Eiffel Tower
            return text
        text = text.strip(PUNCTUATION) or text
        if self._is_name(text) and not FUNCTION_WORDS.intersection(text.split()[:1]):
            return text
        offered = typed_guesses(text, known=self._categories)  # without "is it a"
        return self._nouns_of(self._spelled(offered[-1])) if offered else text

    def _nouns_of(self, text: str) -> str:
        if self._is_name(text):
            return text
        words = [self._spelled(word) for word in words_of(text)]
        # The longest name that ends the phrase stays whole: "big hot dog" is no kind of dog.
        tails = (words[start:] for start in range(len(words) - 1))
        plain = filter(FUNCTION_WORDS.isdisjoint, tails)
        name = next((tail for tail in plain if self._is_name(" ".join(tail))), [])
        kept = [*filter(_is_noun, words[: len(words) - len(name)]), *name]
        return " ".join(kept) if kept and kept != words_of(text) else text

    def _is_name(self, text: str) -> bool:
        form = normal_form(text)
        return form in self._forms or form in lexicon().things or form in taxonomy().senses

    def _spelled(self, text: str) -> str:
        words = words_of(text)
        if self._is_name(text) or lexicon().words.issuperset(words) or len(words) > 4:
            return text
        category = corrected(text, self._categories, slips=2)
        return category or corrected(text, self._drawable, slips=1) or text


def _is_noun(word: str) -> bool:
    """A word that no dictionary has is taken for a name: Pikachu."""
    english, form = lexicon(), normal_form(word)
    if word in FUNCTION_WORDS or word in DESCRIPTIONS:
        return False
    if form in english.objects or word not in english.words:
        return True
    is_action = english.gerunds.get(word) == word
    is_adjective = word in english.adjectives and form not in english.drawable
    return form in taxonomy().senses and not is_action and not is_adjective
