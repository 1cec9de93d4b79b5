"""Words that the game never shows, stores or says."""

import re
from collections.abc import Iterator

from inkling_model.words.forms import normal_form, words_of
from inkling_model.words.lexicon import lexicon

LONGEST_PHRASE = 4  # words
LONGEST_WORD = 40  # letters
MASKED = re.compile(
    r"(?<![\w*])[a-z]{1,3}(\*{2,}|\*[a-z])", re.IGNORECASE
)  # as Whisper writes them
DISGUISES = str.maketrans("013457@$!", "oieastasi")


def is_profane(text: str) -> bool:
    """Whether any word or phrase of `text` is a swear word, a slur or an adult word."""
    undisguised = re.sub(r"[\w@$]+(?:![\w@$]+)*", _undisguise, text)
    return bool(MASKED.search(text)) or any(map(_has_profanity, {text, undisguised}))


def _undisguise(token: re.Match[str]) -> str:
    return token[0] if token[0].isdigit() else token[0].translate(DISGUISES)


def _has_profanity(text: str) -> bool:
    english = lexicon()
    words = [word.removesuffix("'s") for word in words_of(text)]
    for start, word in enumerate(words):
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
            if " ".join(words[start:end]) in english.profane:
                return True
        if _is_profane_word(word) and not _in_clean_name(words, start):
            return True
    spelt_out = re.findall(r"\b(?:\w ){2,}\w\b", " ".join(words))
    return any(_is_profane_word(letters.replace(" ", "")) for letters in spelt_out)


def _is_profane_word(word: str) -> bool:
    english = lexicon()
    if word in english.profane:
        return True
    if word in english.words or len(word) > LONGEST_WORD:
        return False
    unstretched = {re.sub(r"(.)\1{2,}", kept, word) for kept in (r"\1", r"\1\1")}
    return not english.profane.isdisjoint(unstretched) or any(
        stem in english.profane_stems and rest in english.words for stem, rest in _halves(word)
    )


def _halves(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(3, len(word) - 2):
        yield word[:cut], word[cut:]
        yield word[cut:], word[:cut]


def _in_clean_name(words: list[str], index: int) -> bool:
    """Whether the word is half of a name such as "pussy willow"."""
    pairs = (words[max(index - 1, 0) : index + 1], words[index : index + 2])
    return any(normal_form(" ".join(pair)) in lexicon().clean_names for pair in pairs)
