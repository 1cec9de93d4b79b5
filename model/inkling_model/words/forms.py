"""Text cut into words, and words brought to the one form in which they are compared."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from inkling_model.words.lexicon import Lexicon, lexicon
from inkling_model.words.phrases import DETERMINERS, NUMBERS

LONGEST = 500  # characters; nothing longer is a card or a guess

PLURAL_ENDINGS = (
    ("s", ""),
    *((stem + "es", stem) for stem in ("s", "x", "z", "ch", "sh", "o")),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
)
NUMERALS = {str(value): name for value, name in enumerate(NUMBERS)}
NUMERALS |= {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"}
DIGITS = re.compile(r"\d+")
LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "ʼ": "'", "`": "'", "´": "'", "ø": "o", "æ": "ae", "œ": "oe", "ł": "l"}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff", "")  # invisible
)


def letters_of(text: str) -> str:
    """The text as it reads, whatever its case and spacing and however its accents were typed."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def words_of(text: str) -> list[str]:
    """The words in lower case, without punctuation or Latin accents; failing words, the emoji."""
    if text.isascii() and text.isalpha():
        return [text.lower()]
    text = unicodedata.normalize("NFKD", text.casefold().translate(LOOKALIKES)).lower()
    # In other scripts a mark makes another letter: й is not и.
    text = unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", text))
    spaced = "".join(
        letter if letter == "'" or unicodedata.category(letter)[0] in "LMN" else " "
        for letter in text.replace(" & ", " and ")
    )
    words = [word for token in spaced.split() if (word := token.strip("'"))]
    symbols = [letter for letter in text if unicodedata.category(letter) == "So"]
    return [NUMERALS.get(word, word) for word in words] or symbols


def without_determiners(words: Sequence[str]) -> list[str]:
    """The last word always stays, for the sake of "vitamin A"."""
    return [word for word in words[:-1] if word not in DETERMINERS] + list(words[-1:])


def stems_of(word: str) -> list[str]:
    """Every word that this could be the regular plural of."""
    endings = () if word.endswith("ss") else PLURAL_ENDINGS
    return [word.removesuffix(end) + stem for end, stem in endings if word.endswith(end)]


def singular(word: str, english: Lexicon) -> str:
    if word in english.singulars:
        return word
    if word in english.irregular:
        return english.irregular[word]
    for stem in stems_of(word):
        if stem in english.singulars:
            return stem
    # A household's own word has no dictionary to say where its plural ending starts.
    return word if word in english.words else re.sub(r"(?<=..[^s])s$", "", word)


def form_of(words: Sequence[str], english: Lexicon) -> str:
    parts = [word.replace("'", "") for word in without_determiners(words)]
    parts = [part if part.isalpha() else DIGITS.sub(_spelt_out, part) for part in parts]  # 3D
    if not parts:
        return ""
    parts = [english.spellings.get(part, part) for part in parts]
    # A compound is looked up whole, so that it does not matter where its spaces fall.
    whole = singular("".join(parts), english)
    if whole in english.singulars:
        return english.spellings.get(whole, whole)
    last = singular(parts[-1], english)
    return "".join(parts[:-1]) + english.spellings.get(last, last)


def _spelt_out(number: re.Match[str]) -> str:
    return NUMERALS.get(number[0], number[0])


@lru_cache(maxsize=16_384)
def normal_form(text: str) -> str:
    """The same for texts that differ only in case, punctuation, articles, spacing, number, or
    British and American spelling."""
    if len(text) > LONGEST:
        return text
    return form_of(words_of(text), lexicon()) or text.strip()


def without_note(word: str) -> str:
    """A card without its note for the drawer: "bat (animal)" is a bat."""
    return re.sub(r"(?<=\S)\s*\(.*\)\s*$", "", word)
