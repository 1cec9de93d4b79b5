"""A word as the robot says it in a sentence."""

import re

from inkling_model.words.entries import Entry
from inkling_model.words.forms import LONGEST, normal_form, singular, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.meanings import entry_named
from inkling_model.words.phrases import DETERMINERS, FAMILY, FUNCTION_WORDS, NUMBERS

VOWEL_SOUNDS = "aeiouAEIOQUWY@3"  # as the lexicon writes phones
VOWEL_LETTERS = "AEFHILMNORSX8"  # those whose own names start with one: an SUV


def with_article(word: str) -> str:
    """A cat, an hourglass, scissors, grass, the Eiffel Tower, Paris, swimming, our van."""
    word = word.strip()
    words = words_of(word[:LONGEST])
    if not words or not words[0].isascii():
        return word
    if len(words) > 1 and words[0] in DETERMINERS:
        return word[0].lower() + word[1:]
    if normal_form(word) in lexicon().unique:
        return f"the {word}"
    if _is_proper_name(word) or not _is_noun(words) or not _is_one_thing(words):
        return word
    return f"an {word}" if _starts_with_vowel_sound(word) else f"a {word}"


def _entry(word: str) -> Entry | None:
    """Only by its own name: the entry for a handshake is "shaking hands"."""
    entry = entry_named(word)
    return entry if entry and normal_form(entry.name) == normal_form(word) else None


def _is_proper_name(word: str) -> bool:
    """Batman and Grandma's shed, but not a Christmas tree, nor Cat in a list of capitals."""
    english, form = lexicon(), normal_form(word)
    if entry := _entry(form):
        is_titled = entry.name.split()[-1].istitle() and not entry.name.isupper()
        return is_titled and entry.kind != "thing"
    if not word[0].isupper():
        return False
    first = words_of(word)[0].removesuffix("'s")
    is_common = form in english.things or all(
        part in english.adjectives or normal_form(part) in english.drawable for part in word.split()
    )
    return first in FAMILY or not is_common


def _is_noun(words: list[str]) -> bool:
    """A building and a frying pan are; swimming, happy and "sit on your hands" are not."""
    english, form = lexicon(), normal_form(" ".join(words))
    has_gerund = any(english.gerunds.get(word) == word for word in (words[0], words[-1]))
    if entry := _entry(form):
        return entry.kind != "action" or not any(word.endswith("ing") for word in words)
    if form in english.objects:
        return True
    if has_gerund:
        return False
    if form in english.things or form in english.ideas or form in english.compounds:
        return True
    if len(words) == 1:
        return words[0] not in english.words
    has_object = words[1] in FUNCTION_WORDS and normal_form(words[0]) not in english.things
    return not has_object and words[0] not in FUNCTION_WORDS and words[-1] not in english.adjectives


def _is_one_thing(words: list[str]) -> bool:
    english = lexicon()
    whole = "".join(words).replace("'", "")
    if whole in english.counted or whole in english.uncounted:
        return whole in english.counted
    head = re.split(" (?:of|in|on|with|and) ", " ".join(words))[0].split()[-1]
    is_plural = singular(head, english) != head or (words[0] in NUMBERS[2:] and whole[-1] == "s")
    return not is_plural and head not in english.uncounted


def _starts_with_vowel_sound(text: str) -> bool:
    first = re.split(r"[\s-]", text)[0]
    if first.isupper() and len(first) <= 3 and first.lower() not in lexicon().sounds:
        return first[0] in VOWEL_LETTERS
    word = words_of(text)[0]
    sound = lexicon().sounds.get(word)
    return sound[0] in VOWEL_SOUNDS if sound else bool(re.match("(?!uni|eu|uku)[aeiou]", word))
