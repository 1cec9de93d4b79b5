"""A word as the robot says it in a sentence."""

import re

from inkling_model.words.forms import LONGEST, normal_form, singular, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.phrases import DETERMINERS, NUMBERS

VOWEL_SOUNDS = "aeiouAEIOQUWY@3"  # as the lexicon writes phones


def with_article(word: str) -> str:
    """A cat, an hourglass, scissors, grass, the Eiffel Tower, swimming."""
    word = word.strip()
    words = words_of(word[:LONGEST])
    if not words or not words[0].isascii():
        return word
    if len(words) > 1 and words[0] in DETERMINERS:
        return word[0].lower() + word[1:]
    if normal_form(word) in lexicon().unique:
        return f"the {word}"
    if _is_proper_name(word) or _is_action(words) or not _is_one_thing(words):
        return word
    return f"an {word}" if _starts_with_vowel_sound(words[0]) else f"a {word}"


def _is_proper_name(word: str) -> bool:
    return word[0].isupper() and normal_form(word) not in lexicon().drawable


def _is_action(words: list[str]) -> bool:
    """Swimming and brushing teeth are actions; a building and a frying pan are not."""
    english = lexicon()
    form = normal_form(" ".join(words))
    has_gerund = any(english.gerunds.get(word) == word for word in (words[0], words[-1]))
    return has_gerund and form not in english.objects


def _is_one_thing(words: list[str]) -> bool:
    english = lexicon()
    head = re.split(" (?:of|in|on|with) ", " ".join(words))[0].split()[-1]
    if singular(head, english) != head or words[0] in NUMBERS[2:]:
        return False
    # A name that the lexicon lacks goes by its last word: orange juice.
    listed = normal_form(" ".join(words)) in english.drawable
    return ("".join(words) if listed else head) not in english.uncounted


def _starts_with_vowel_sound(word: str) -> bool:
    sound = lexicon().sounds.get(word)
    return sound[0] in VOWEL_SOUNDS if sound else word[0] in "aeiou"
