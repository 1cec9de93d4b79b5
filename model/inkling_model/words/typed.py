"""Finds the guesses in the typing box, where everything is meant as one."""

import re
from collections.abc import Collection

from inkling_model.words import phrases
from inkling_model.words.forms import LONGEST, normal_form, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.pieces import STOCK, Role, cards_of
from inkling_model.words.profanity import is_profane

SEPARATOR = re.compile(
    r"""[,;?!…\n，、] | \.{2,} | \s[-–—/]+\s
    | (?<=[a-z])/ | (?<=[a-z]{3})\.\s  # but not in AC/DC or Dr. Who
    | (?<!anything)\s(?=but\s)""",
    re.VERBOSE,
)
OR = re.compile(r"\sor\s", re.IGNORECASE)
LONGEST_PHRASE = max(map(len, STOCK))
PADDING = (Role.PAUSE, Role.ARTICLE, Role.HEDGE)
WRAPPING = " .'\"“”‘’*_()[]:¿¡。"


def typed_guesses(text: str, *, known: Collection[str] = ()) -> list[str]:
    """The guesses as they were typed, without lead-ins, negated guesses, profanity or repeats."""
    if len(text) > LONGEST:
        return []
    cards = cards_of(known).forms
    guesses: list[str] = []
    for clause in _split(text, SEPARATOR, cards):
        tokens = _trimmed(clause.split(), cards)
        guesses += [
            " ".join(_trimmed(choice.split(), cards))
            for choice in _split(" ".join(tokens), OR, cards)
        ]
    guesses = [guess.strip(WRAPPING + "?!") for guess in guesses if words_of(guess)]
    # "No, cat" is one guess, but "no" alone was typed on purpose.
    meant = [guess for guess in guesses if not _is_aside(guess, cards)] or guesses[:1]
    fit = [guess for guess in meant if normal_form(guess) in cards or not is_profane(guess)]
    first = {normal_form(guess): guess for guess in reversed(fit)}
    return sorted(first.values(), key=meant.index)


def _split(text: str, separator: re.Pattern[str], cards: Collection[str]) -> list[str]:
    """A card is never split: "trick or treat", "rock, paper, scissors"."""
    whole = " ".join(_trimmed(text.split(), cards))
    return [text] if normal_form(whole) in cards else separator.split(text)


def _trimmed(tokens: list[str], cards: Collection[str]) -> list[str]:
    """The tokens without the stock phrases at either end; none, if they are negated."""
    while tokens and not _is_name(tokens, cards):
        first, length = _stock_phrase(tokens, at_start=True)
        last, tail = _stock_phrase(tokens, at_start=False)
        denied = words_of(tokens[0]) == ["no"] and tokens[0][-1].isalpha() and length == 1
        if first is Role.NEGATION or (denied and _is_name(tokens[1:], cards)):
            return []
        if first is Role.LEAD_IN and phrases.ARTICLES.issuperset(tokens[length:]):
            return []
        # A card is never padding: a well with a bucket, a water well.
        starts, ends = (normal_form(token) in cards for token in (tokens[0], tokens[-1]))
        is_padding = first is Role.LEAD_IN or (first in PADDING and not starts)
        if is_padding and length < len(tokens):
            tokens = tokens[length:]
        elif last in (Role.PAUSE, Role.LEAD_IN) and tail < len(tokens) and (tail > 1 or not ends):
            tokens = tokens[:-tail]
        else:
            return _before_negation(tokens)
    if len(tokens) > 1 and tokens[0].lower() in phrases.ARTICLES:
        return tokens[1:]
    return tokens


def _before_negation(tokens: list[str]) -> list[str]:
    """Of "cat not dog", the cat; of "cat it is not", nothing."""
    for start in range(len(tokens)):
        role, length = _stock_phrase(tokens[start:], at_start=True)
        if role is Role.NEGATION:
            return tokens[:start] if start + length < len(tokens) else []
    return tokens


def _is_name(tokens: list[str], cards: Collection[str]) -> bool:
    """Whether the tokens are a name, however like a stock phrase it starts: "stop sign"."""
    text = " ".join(tokens)
    form = normal_form(text)
    first = " ".join(words_of(text)[:1])
    is_listed = form in lexicon().things or (form in lexicon().compounds and len(tokens) == 2)
    return form in cards or (is_listed and first not in phrases.FUNCTION_WORDS)


def _stock_phrase(tokens: list[str], *, at_start: bool) -> tuple[Role | None, int]:
    for length in range(min(len(tokens), LONGEST_PHRASE), 0, -1):
        words = words_of(" ".join(tokens[:length] if at_start else tokens[-length:]))
        if role := STOCK.get(tuple(words)):
            return role, length
    return None, 0


def _is_aside(guess: str, cards: Collection[str]) -> bool:
    return tuple(words_of(guess)) in STOCK and normal_form(guess) not in cards
