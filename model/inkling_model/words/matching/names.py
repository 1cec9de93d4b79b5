"""Whether some words are a way to say a name, with nothing added."""

import re
from collections.abc import Sequence

from inkling_model.words import phrases
from inkling_model.words.forms import normal_form, singular, without_determiners, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import action_of, halves_of, other_names
from inkling_model.words.matching.sounds import sound_alike
from inkling_model.words.matching.spelling import is_misspelling

Words = Sequence[str]


def says(guess: str, name: str, *, spoken: bool) -> bool:
    return (
        _is_form_of(guess, name, tenses=action_of(name) is not None)
        or _says_word_by_word(guess, name)
        or is_misspelling(guess, name)
        or (spoken and any(sound_alike(a, b) for a in _numbers(guess) for b in _numbers(name)))
    )


def _is_form_of(guess: str, name: str, *, tenses: bool) -> bool:
    """The same word, a small child's form of it, or another tense."""
    english = lexicon()
    said, meant = normal_form(guess), normal_form(name)
    if said == meant or said.replace("sses", "ss") == meant:  # glasses for glass, not the reverse
        return True
    if said + "s" == meant:  # a bicep, but not short for shorts
        return not any(said in kind for kind in (english.drawn, english.adjectives, english.verbs))
    if meant in english.adjectives and said == meant + "ly":
        return True
    if len(meant) > 2 and re.fullmatch(f"{re.escape(meant)}+(s?y|s?ie|ey)", said):
        return said not in english.words or (
            meant in english.animals and said not in english.things
        )
    if said not in english.words and said in _regular_gerunds(meant):
        return meant not in english.animals  # jet skiing, but a horse flying is no horsefly
    gerund = english.gerunds.get(guess.removeprefix("to "))
    is_verb = guess in english.verbs or said not in english.drawable or guess == gerund
    return tenses and is_verb and gerund is not None and gerund == action_of(name)


def _says_word_by_word(guess: str, name: str) -> bool:
    """Walks his dog, for walking the dog; a soccer pitch; a bed of flowers, for a flower bed."""
    english = lexicon()
    said, form = without_determiners(words_of(guess)), normal_form(guess)
    meant = (halves_of(name) if name.isalpha() else []) or without_determiners(words_of(name))
    if len(said) < 2 or len(meant) < 2:
        return False
    ends = (meant[0], meant[-1])
    is_action = action_of(name) is not None or (
        normal_form(name) not in english.objects and any(english.gerunds.get(w) == w for w in ends)
    )
    (said, said_links), (meant, links) = _without_links(said), _without_links(meant)
    orders = []
    if is_action or links or said_links <= {"of"}:  # a cat and a fish are no catfish
        orders.append(meant)
    is_set_name = normal_form(name) in english.words  # a truck on fire is no firetruck
    if (is_action and len(meant) == 2) or links or said_links & {"of", "for", "to"}:
        orders += [meant[-1:] + meant[:-1], meant[1:] + meant[:1]]
    elif said_links - {"and"} and not is_set_name:
        orders.append(meant[-1:] + meant[:-1])
    # A name in its own right keeps its words: a sea bed is no ocean cot.
    synonyms = form not in english.drawable or is_action
    return any(_follows(said, order, action=is_action, synonyms=synonyms) for order in orders)


def _follows(said: Words, meant: Words, *, action: bool, synonyms: bool) -> bool:
    """Whether the words agree in turn. An action's object may be described."""
    if not said or not meant:
        return not said and not meant
    word, wanted = said[0], meant[0]
    names = [wanted, *other_names(wanted)] if synonyms else [wanted]
    same = any(_is_form_of(word, name, tenses=action) for name in names)
    # Before the last word a tense changes nothing: iced tea, a swim cap, park the car.
    in_tense = len(meant) > 1 and _as_gerund(word) == _as_gerund(wanted)
    if not (same or in_tense or is_misspelling(word, wanted)):
        return False
    rests = [said[1:]]
    while action and len(rests[-1]) > 1 and rests[-1][0] not in phrases.PREPOSITIONS:
        rests.append(rests[-1][1:])
    return any(_follows(rest, meant[1:], action=action, synonyms=synonyms) for rest in rests[:3])


def _regular_gerunds(form: str) -> set[str]:
    return {form + "ing", form.removesuffix("e") + "ing", form + form[-1:] + "ing"}


def _as_gerund(word: str) -> str:
    return lexicon().gerunds.get(word, word.removesuffix("e") + "ing")


def _without_links(words: Words) -> tuple[list[str], set[str]]:
    """The words that carry a name's meaning, and those that only join them."""
    inner = words[1:-1]
    kept = [word for word in inner if word not in phrases.JOINERS]
    return [words[0], *kept, words[-1]], set(inner) - set(kept)


def _numbers(text: str) -> set[str]:
    """The text as it stands and in the singular, so that "pairs" sounds like pear."""
    words = without_determiners(words_of(text))
    return {" ".join(words), " ".join(words[:-1] + [singular(w, lexicon()) for w in words[-1:]])}
