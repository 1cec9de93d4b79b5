"""Finds the guesses in what people say and type."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile

from inkling_model.words import phrases
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.pieces import Cards, Piece, Role, cards_of, pieces_of
from inkling_model.words.sounds import pronunciations, respell


@dataclass(frozen=True)
class Mention:
    word: str
    index: int  # of its first token


@dataclass
class Clause:
    """What is said between one pause, lead-in or negation and the next."""

    lead_in: str = ""
    pieces: list[Piece] = field(default_factory=list)
    negated: bool = False


def guesses_in(words: Sequence[str], *, known: Collection[str] = ()) -> list[Mention]:
    """The guesses in a transcript's tokens, each once. `known` is the whole deck."""
    cards = cards_of(known)
    pieces = pieces_of(words, cards)
    said = [piece for piece in pieces if piece.text]
    mentions = [mention for clause in _clauses(pieces) for mention in _mentions(clause, cards)]
    if not mentions and len(said) == 1 and not re.search(r"(\.\.|…|-|—)$", words[-1]):
        # One word, and not a sentence that broke off: perhaps a guess, spelt as another word.
        word = _card_behind(said[0], cards)
        mentions = [Mention(word, said[0].index)] if word else []
    first = {normal_form(mention.word): mention for mention in reversed(mentions)}
    return sorted(first.values(), key=mentions.index)


def _clauses(pieces: list[Piece]) -> list[Clause]:
    clauses = [Clause()]
    for piece in pieces:
        last = clauses[-1]
        unfinished = all(said.role in (Role.ARTICLE, Role.HEDGE) for said in last.pieces)
        is_noun = _ends(last, Role.ARTICLE) and piece.text in lexicon().drawable
        if piece.role is Role.PAUSE and is_noun:
            last.pieces.append(replace(piece, role=Role.THING))  # a well
        elif piece.role is Role.PAUSE:
            # "It's, um, a cat" is one clause; "it's not, it's a cat" is two.
            if not unfinished or (last.negated and not piece.text):
                clauses.append(Clause())
        elif piece.role is Role.LEAD_IN:
            # "I don't think it's a cat" stays negated across its lead-in.
            negated = last.negated and not last.pieces
            clauses.append(Clause(lead_in=piece.text, negated=negated))
        elif piece.role is Role.NEGATION:
            if "n't" in piece.text and not piece.text.startswith("i "):
                last.pieces.append(replace(piece, role=Role.OTHER))  # the pen isn't working
            clauses.append(Clause(negated=True))
        elif last.negated and piece.role is Role.ARTICLE and _ends(last, Role.THING):
            clauses.append(Clause(pieces=[piece]))  # "not a cat a dog", unpunctuated
        else:
            last.pieces.append(piece)
    return clauses


def _ends(clause: Clause, role: Role) -> bool:
    return bool(clause.pieces) and clause.pieces[-1].role is role


def _mentions(clause: Clause, cards: Cards) -> Iterator[Mention]:
    if clause.negated:
        return
    pieces = list(_in_context(clause, cards))
    run = list(takewhile(lambda piece: piece.role is not Role.OTHER, pieces))
    # A thing in a longer sentence is table talk ("the dog needs a walk"), unless it was
    # announced as a guess ("is it a dog you're drawing").
    announced = not phrases.COPULAS.isdisjoint(clause.lead_in.split())
    if len(run) < len(pieces) and not (announced and Role.ARTICLE in {said.role for said in run}):
        return
    if run and run[0].role is Role.LINK and run[0].text not in ("or", "and"):
        return  # "on the table"
    yield from (Mention(piece.text, piece.index) for piece in run if piece.role is Role.THING)


def _in_context(clause: Clause, cards: Cards) -> Iterator[Piece]:
    """The pieces, with roles for the words that only their place in the clause explains."""
    after_article = False
    for position, piece in enumerate(clause.pieces, start=1):
        if position < len(clause.pieces):
            if clause.lead_in and piece.text in phrases.DETERMINERS:
                piece = replace(piece, role=Role.ARTICLE)  # is it your nose
            elif piece.role is Role.OTHER and _describes(piece.text, after_article=after_article):
                piece = replace(piece, role=Role.HEDGE)
        elif piece.role in (Role.OTHER, Role.HEDGE) and (position == 1 or after_article):
            word = _last_word(piece.text, cards, announced=bool(clause.lead_in), noun=after_article)
            piece = replace(piece, role=Role.THING, text=word) if word else piece
        after_article = piece.role is Role.ARTICLE or (after_article and piece.role is Role.HEDGE)
        yield piece


def _describes(word: str, *, after_article: bool) -> bool:
    """A fluffy dog, a giraffe's neck."""
    if word in phrases.FUNCTION_WORDS | phrases.APPRAISALS:
        return False
    return word in lexicon().adjectives or (after_article and word.endswith("'s"))


def _last_word(word: str, cards: Cards, *, announced: bool, noun: bool) -> str | None:
    """The guess, if any, made by a word that is no thing but stands where one would."""
    english = lexicon()
    form = normal_form(word)
    if word in phrases.FUNCTION_WORDS or "'" in word:
        return _homophone(word, english.drawable) if announced and noun else None  # is it an I
    if announced and (form in cards.forms or word not in english.words):
        return word  # is it red, is it Pikachu
    if form in phrases.CHATTER or word in phrases.CHATTER:
        return word if announced and noun and form in english.drawable else None
    action = english.gerunds.get(word)
    if form in english.ideas or action in cards.forms or action in english.drawable:
        return word  # happiness, swim
    return (_homophone(word, english.drawable) or word) if announced and noun else None


def _card_behind(piece: Piece, cards: Cards) -> str | None:
    """What a lone word that is no thing may have been: a card, or a thing that sounds the same."""
    english = lexicon()
    form = normal_form(piece.text)
    if form in cards.forms or (form in english.drawable and piece.role is Role.OTHER):
        return piece.text
    if piece.text not in english.words and piece.text not in english.sounds:
        return _by_ear(cards.forms).get(respell(piece.text))
    # "Hey" and "wait" are nearly always meant as said, so only the deck can make them guesses.
    meant_as_said = piece.role is Role.PAUSE or piece.text in phrases.SMALL_TALK
    return _homophone(piece.text, cards.forms if meant_as_said else cards.forms | english.drawable)


def _homophone(word: str, forms: Collection[str]) -> str | None:
    sounds = pronunciations(word)
    return next(
        (form for form in sorted(forms) if sounds & set(lexicon().sounds.get(form, "").split())),
        None,
    )


@lru_cache(maxsize=4)
def _by_ear(forms: frozenset[str]) -> dict[str, str]:
    return {respell(form): form for form in sorted(forms)}
