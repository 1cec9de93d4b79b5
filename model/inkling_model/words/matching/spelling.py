"""Telling a misspelling of a name from a different word."""

from collections.abc import Iterable
from functools import cache

from jellyfish import damerau_levenshtein_distance as distance

from inkling_model.words.forms import normal_form, words_of
from inkling_model.words.lexicon import lexicon
from inkling_model.words.matching.sounds import respell, sound_alike


def is_misspelling(guess: str, name: str) -> bool:
    """Whether `guess` means nothing as it stands, and is plainly an attempt at `name`."""
    english = lexicon()
    typed, meant = normal_form(guess), normal_form(name)
    words = words_of(guess)
    in_english_letters = all(word.isascii() and word.isalpha() for word in (typed, meant))
    if typed in english.drawn or not in_english_letters or any(map(str.isdigit, guess)):
        return False
    if all(word in english.words for word in words):
        return len(words) > 1 and sound_alike(guess, name)  # sea saw, but not hot log
    slips = min(_slips(typed, meant), _slips("".join(words), "".join(words_of(name))))
    if slips == 0:
        return True
    by_ear, sound = respell(typed), respell(meant)
    if 2 * slips >= len(sound):  # "zzzzz" is one sound, and so one slip from any other
        return False
    # A name that no dictionary has is often near a short word: Kong and king, Firefox and firefly.
    if slips > _slips_allowed(meant) or len(typed) < 2 + 2 * slips or len(typed) == len(meant) < 5:
        return False
    if len(meant) < 9 and (by_ear[0] != sound[0] or (slips > 1 and by_ear[-1] != sound[-1])):
        return False
    # "Hamer" is nearer to hammer than to hamster, whichever of them is on the card.
    rivals = (other for other in _by_ear() if other[0] == by_ear[0])
    return all(distance(by_ear, other) >= slips for other in rivals)


def corrected(guess: str, names: Iterable[str], *, slips: int) -> str | None:
    """The first of `names` that `guess` is a misspelling of, by no more than `slips` letters."""
    by_ear = respell(normal_form(guess))
    for name in names:
        near = min(distance(by_ear, respell(normal_form(name))), distance(guess, name)) <= slips
        if near and is_misspelling(guess, name):
            return name
    return None


def is_near_miss(guess: str, name: str) -> bool:
    """Whether the two are a letter apart, or more in a long word, real words or not."""
    typed, meant = normal_form(guess), normal_form(name)
    return len(meant) > 2 and distance(typed, meant) <= (1 if len(meant) < 9 else 2)


def _slips(typed: str, meant: str) -> int:
    """Letters added, dropped, changed or swapped, not counting those that sound the same."""
    if len(meant) > 3 and sorted(typed) == sorted(meant) and distance(typed, meant) == 1:
        return 0  # two keys hit out of turn
    return min(distance(typed, meant), distance(respell(typed), respell(meant)))


def _slips_allowed(meant: str) -> int:
    return sum(len(meant) >= letters for letters in (4, 7, 12))


@cache
def _by_ear() -> list[str]:
    return [respell(form) for form in lexicon().drawable]
