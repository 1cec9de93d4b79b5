"""Whether some words are a way to say a name, with nothing added."""

import re
from collections.abc import Sequence
from itertools import takewhile

from inkling_model.words import phrases
from inkling_model.words.forms import normal_form, singular, without_determiners, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import action_of, halves_of, other_names
from inkling_model.words.matching.sounds import sound_alike
from inkling_model.words.matching.spelling import is_misspelling

Words = Sequence[str]
NO_DESCRIPTIONS = phrases.PREPOSITIONS | phrases.EXCLUSIONS | phrases.FUNCTION_WORDS


def says(guess: str, name: str, *, spoken: bool) -> bool:
    return (
        _is_form_of(guess, name, tenses=action_of(name) is not None)
        or _says_word_by_word(guess, name)
        or is_misspelling(guess, name)
        or (spoken and any(sound_alike(a, b) for a in _numbers(guess) for b in _numbers(name)))
    )


def _is_form_of(guess: str, name: str, *, tenses: bool) -> bool:
    """The same word, or the same with another ending."""
    english = lexicon()
    said, meant = normal_form(guess), normal_form(name)
    if said == meant or said.replace("sses", "ss") == meant:  # glasses for glass, not the reverse
        return True
    if said + "s" == meant:  # a bicep, but not short for shorts
        return not any(said in kind for kind in (english.drawn, english.adjectives, english.verbs))
    if _ends_in_y(said, meant):
        # Froggy, fishy and itchy, but an army is no arm and busy no bus.
        is_plain = meant in english.animals or meant not in english.things
        is_noun = said in english.things or said in english.ideas or said in english.verbs
        return said not in english.words or (is_plain and not is_noun)
    if said not in english.words and said in _regular_gerunds(meant):
        return meant not in english.animals  # jet skiing, but a horse flying is no horsefly
    gerund = english.gerunds.get(guess.removeprefix("to "))
    is_verb = guess in english.verbs or said not in english.drawable or guess == gerund
    return tenses and is_verb and gerund is not None and gerund == action_of(name)


def _ends_in_y(word: str, stem: str) -> bool:
    ending = "l?y" if stem in lexicon().adjectives else "s?(y|ie)|ey"
    pattern = f"{re.escape(stem.removesuffix('e'))}+e?({ending})"
    return len(stem) > 2 and re.fullmatch(pattern, word) is not None


def _says_word_by_word(guess: str, name: str) -> bool:
    """Walks his dog, for walking the dog; a soccer pitch; a bed of flowers, for a flower bed."""
    english, form = lexicon(), normal_form(name)
    said = without_determiners(words_of(guess))
    meant = (halves_of(name) if name.isalpha() else []) or without_determiners(words_of(name))
    if len(said) < 2 or len(meant) < 2:
        return False
    has_gerund = any(english.gerunds.get(word) == word for word in (meant[0], meant[-1]))
    is_action = action_of(name) is not None or (has_gerund and form not in english.objects)
    (said, said_links), (meant, links) = _without_links(said), _without_links(meant)

    orders = []
    if is_action or links or said_links <= {"of"}:  # a cat and a fish are no catfish
        orders.append(meant)
    if (is_action and len(meant) == 2) or links or said_links & {"of", "for", "to"}:
        orders += [meant[-1:] + meant[:-1], meant[1:] + meant[:1]]
    elif said_links - {"and"} and form not in english.words:  # a truck on fire is no firetruck
        orders.append(meant[-1:] + meant[:-1])
    # A name in its own right keeps its words: an ice cream cone is no ice cone.
    loosely = is_action or normal_form(guess) not in english.drawable
    tenses = is_action or form not in english.things
    return any(_follows(said, order, loosely=loosely, tenses=tenses) for order in orders)


def _follows(said: Words, meant: Words, *, loosely: bool, tenses: bool) -> bool:
    """Whether the words agree in turn; `loosely`, with synonyms and descriptions among them."""
    if not said or not meant:
        return not said and not meant
    word, wanted = said[0], meant[0]
    is_last = len(meant) == 1
    names = [wanted, *other_names(wanted)] if loosely else [wanted]
    # Before the last word an ending changes nothing: iced tea, a swim cap, cheesy puffs.
    if not (
        any(_is_form_of(word, name, tenses=tenses) for name in names)
        or ((tenses or not is_last) and _as_gerund(word) == _as_gerund(wanted))
        or (not is_last and _ends_in_y(word, wanted))
        or is_misspelling(word, wanted)
    ):
        return False
    between = takewhile(lambda word: word not in NO_DESCRIPTIONS, said[1:3])
    spare = len(list(between)) if loosely and not is_last else 0
    return any(
        _follows(said[1 + skipped :], meant[1:], loosely=loosely, tenses=tenses)
        for skipped in range(spare + 1)
    )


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
