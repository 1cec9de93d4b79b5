"""Finds the guesses in what people say and type."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from inkling_model.words import phrases
from inkling_model.words.forms import normal_form
from inkling_model.words.lexicon import lexicon
from inkling_model.words.pieces import Cards, Piece, Role, cards_of, pieces_of
from inkling_model.words.sounds import pronunciations, respell
from inkling_model.words.typed import typed_guesses

__all__ = ["Mention", "guesses_in", "typed_guesses"]


@dataclass(frozen=True)
class Mention:
    word: str
    index: int  # of its first token


@dataclass
class Clause:
    """What is said between one pause, lead-in or negation and the next."""

    opener: Piece | None = None
    pieces: list[Piece] = field(default_factory=list)
    negated: bool = False

    @property
    def announced(self) -> bool:
        return self.opener is not None and self.opener.role is Role.LEAD_IN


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
        if piece.role is Role.PAUSE and piece.text == "well" and last.pieces and unfinished:
            last.pieces.append(Piece(Role.THING, piece.text, piece.index))
        elif piece.role is Role.PAUSE:
            # "It's, um, a cat" is one clause; "it's not, it's a cat" is two.
            if last.negated and not piece.text or not unfinished:
                clauses.append(Clause())
        elif piece.role is Role.LEAD_IN:
            # "I don't think it's a cat" stays negated across its lead-in.
            negated = last.negated and not last.pieces
            clauses.append(Clause(opener=piece, negated=negated))
        elif piece.role is Role.NEGATION:
            clauses.append(Clause(opener=piece, negated=True))
        elif last.negated and piece.role is Role.ARTICLE and _ends_with_thing(last):
            clauses.append(Clause(pieces=[piece]))  # "not a cat a dog", unpunctuated
        else:
            last.pieces.append(piece)
    return clauses


def _ends_with_thing(clause: Clause) -> bool:
    return bool(clause.pieces) and clause.pieces[-1].role is Role.THING


def _mentions(clause: Clause, cards: Cards) -> Iterator[Mention]:
    if clause.negated:
        return
    pieces = list(_in_context(clause, cards))
    run = list(takewhile(lambda piece: piece.role is not Role.OTHER, pieces))
    # A thing in a longer sentence is table talk ("the dog needs a walk"), unless it was
    # announced as a guess ("is it a dog you're drawing").
    announced = clause.announced and any(piece.role is Role.ARTICLE for piece in run)
    if len(run) < len(pieces) and not announced:
        return
    if run and run[0].role is Role.LINK and run[0].text not in ("or", "and"):
        return  # "on the table"
    yield from (Mention(piece.text, piece.index) for piece in run if piece.role is Role.THING)


def _in_context(clause: Clause, cards: Cards) -> Iterator[Piece]:
    """The pieces, with those words given a role that only their place in the clause can give."""
    english = lexicon()
    after_article = False
    for position, piece in enumerate(clause.pieces):
        last = position == len(clause.pieces) - 1
        role, word = piece.role, piece.text
        if role is Role.OTHER and word not in phrases.FUNCTION_WORDS and "'" not in word:
            form = normal_form(word)
            if not last and word in english.adjectives and (after_article or clause.announced):
                role = Role.HEDGE  # a fluffy dog
            elif not last or form in phrases.CHATTER or word in phrases.CHATTER:
                pass
            elif form in english.ideas and (position == 0 or after_article):
                role = Role.THING  # winter
            elif clause.announced and (after_article or word not in english.words):
                role = Role.THING  # is it a plain, is it Pikachu
        if last and after_article and clause.announced and role is not Role.THING:
            word = _homophone(word, lexicon().drawable) or ""
            role = Role.THING if word else role  # is it an I
        after_article = role is Role.ARTICLE or (after_article and role is Role.HEDGE)
        yield Piece(role, word, piece.index)


def _card_behind(piece: Piece, cards: Cards) -> str | None:
    """What a lone word that is no thing may have been: a card, or a thing that sounds the same."""
    english = lexicon()
    form = normal_form(piece.text)
    if form in cards.forms or (form in english.drawable and piece.role is Role.OTHER):
        return piece.text
    if piece.text not in english.words and piece.text not in english.sounds:
        return _by_ear(cards.forms).get(respell(form))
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
