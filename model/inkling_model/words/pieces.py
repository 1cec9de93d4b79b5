"""A transcript cut into pieces, each with its part to play in a guess."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import chain

from inkling_model.words import phrases
from inkling_model.words.forms import (
    LONGEST,
    form_of,
    normal_form,
    without_determiners,
    without_note,
    words_of,
)
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import action_of
from inkling_model.words.profanity import is_profane

LONGEST_PHRASE = 6  # words, unless a card is longer
NOISE = re.compile(r"a?(h+[aeo]+){2,}h*|ha+h?|heh|[aeou]+h+|o{2,}h*|[hu]*m{2,}|u+h*m+|er+m*|no{2,}")
PAUSE = re.compile(r"[,.!?;:…—–/，。！？、]|--")
CLOSERS = {"[": "]", "(": ")", "*": "*", "♪": "♪"}


class Role(Enum):
    PAUSE = auto()  # punctuation, or an aside
    LEAD_IN = auto()
    NEGATION = auto()
    ARTICLE = auto()
    HEDGE = auto()
    LINK = auto()
    THING = auto()
    OTHER = auto()


STOCK = (
    {(word,): Role.ARTICLE for word in phrases.ARTICLES}
    | {(word,): Role.LINK for word in phrases.LINKS}
    | dict.fromkeys(phrases.HEDGES, Role.HEDGE)
    | dict.fromkeys(phrases.ASIDES, Role.PAUSE)
    | dict.fromkeys(phrases.LEAD_INS, Role.LEAD_IN)
    | dict.fromkeys(phrases.FALSE_LEADS, Role.OTHER)
    | dict.fromkeys(phrases.NEGATIONS, Role.NEGATION)
)


@dataclass(frozen=True)
class Piece:
    role: Role
    text: str  # empty for punctuation
    index: int  # of its first token


@dataclass(frozen=True)
class Cards:
    """A deck, arranged for looking up."""

    forms: frozenset[str]
    wordings: frozenset[tuple[str, ...]]
    words: frozenset[str]
    actions: frozenset[str]  # "ignoring", for the card "ignore"
    longest: int


@lru_cache(maxsize=4)
def _arrange(known: frozenset[str]) -> Cards:
    known |= {without_note(card) for card in known if len(card) <= LONGEST}
    wordings = [words_of(card) for card in known if len(card) <= LONGEST]
    wordings += [without_determiners(words) for words in wordings]
    return Cards(
        forms=frozenset(map(normal_form, known)),
        wordings=frozenset(map(tuple, wordings)),
        words=frozenset(chain(*wordings)) - phrases.FUNCTION_WORDS,
        actions=frozenset(filter(None, map(action_of, known))),
        longest=max([LONGEST_PHRASE, *map(len, wordings)]),
    )


def cards_of(known: Collection[str]) -> Cards:
    return _arrange(frozenset(known))


def pieces_of(tokens: Sequence[str], cards: Cards) -> list[Piece]:
    """The longest phrase wins, so "hot air balloon" is one thing and "watch out" is none."""
    spoken = list(_words(tokens))
    pieces = []
    start = 0
    while start < len(spoken):
        ahead = [word for word, _ in spoken[start : start + cards.longest + 2]]
        role, length = _longest_phrase(ahead, cards)
        text = " ".join(filter(None, ahead[:length]))
        if normal_form(text) in cards.forms or not is_profane(text):
            pieces.append(Piece(role, text, index=spoken[start][1]))
        start += length
    return pieces


def _words(tokens: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Each word with its token's index, and an empty word for each pause."""
    closer = ""
    for index, token in enumerate(token.strip() for token in tokens):
        # Whisper describes sounds in brackets: (dog barking).
        opens = not closer and token[:1] in CLOSERS
        closer = CLOSERS[token[0]] if opens else closer
        if closer:
            closer = "" if closer in token[opens:] else closer
            yield "", index
        elif len(token) <= LONGEST and not ("*" in token and is_profane(token)):
            for position, part in enumerate(PAUSE.split(token)):
                if position:
                    yield "", index
                yield from ((word, index) for word in words_of(part))


def _longest_phrase(ahead: list[str], cards: Cards) -> tuple[Role, int]:
    if not ahead[0]:
        return Role.PAUSE, 1
    for length in range(len(ahead), 1, -1):
        words = tuple(ahead[:length])
        if words in STOCK:
            return STOCK[words], length
        if _is_compound(words, cards):
            return Role.THING, length
    return _role_of(ahead[0], cards), 1


def _is_compound(words: tuple[str, ...], cards: Cards) -> bool:
    english = lexicon()
    if words[0] in phrases.ARTICLES or not words[-1]:
        return False
    if not all(words):
        # "Ice, cream" is two guesses, but "rock, paper, scissors" is one card.
        unpaused = tuple(filter(None, words))
        return len(unpaused) > 2 and unpaused in cards.wordings
    if words in cards.wordings:
        return True
    # Run together, small words spell things by accident: "be an", "go at", "ha ha".
    small_end = words[-1] in phrases.FUNCTION_WORDS and not words[0].endswith("ing")
    if (
        words[0] in phrases.FUNCTION_WORDS
        or NOISE.fullmatch(words[0])
        or (small_end and len(words[0]) < 5)
    ):
        return False
    form = form_of(words, english)
    if words[:2] in phrases.HEDGES:
        return form in cards.forms  # a pair of scissors is scissors
    if form in cards.forms or form in english.drawable:
        return True
    described = words[0] in phrases.DESCRIPTIONS or not phrases.DETERMINERS.isdisjoint(words)
    # A heart attack is no heart, but "good luck" is only table talk.
    hides_thing = form in english.compounds and normal_form(words[0]) in english.drawable
    return (form in english.things or hides_thing) and not (described or small_end)


def _role_of(word: str, cards: Cards) -> Role:
    english = lexicon()
    if (word,) in STOCK:
        return STOCK[word,]
    if word in phrases.DESCRIPTIONS:
        return Role.HEDGE
    if word in phrases.FUNCTION_WORDS or ("'" in word and (word,) not in cards.wordings):
        return Role.OTHER
    form = normal_form(word)
    if form in cards.forms or word in cards.actions:
        return Role.THING
    if NOISE.fullmatch(word):
        return Role.PAUSE
    is_chatter = not phrases.CHATTER.isdisjoint([word, form])
    return Role.THING if form in english.things and not is_chatter else Role.OTHER
