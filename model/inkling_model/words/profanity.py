"""Telling a rude card or guess from one that only holds a word with a rude sense."""

import re
from collections.abc import Iterator

from inkling_model.words.forms import normal_form, singular, words_of
from inkling_model.words.lexicon import lexicon

LONGEST_PHRASE = 4  # words
NEAR = 3  # words on either side that can change a word's sense
LONGEST_WORD = 40  # letters
MASKED = re.compile(
    r"(?<![\w*])[a-z]{1,3}(\*{2,}|\*[a-z])", re.IGNORECASE
)  # as Whisper writes them
DISGUISES = str.maketrans("013457@$!", "oieastasi")

# Words that have a clean sense too, and the company in which they have it. Model-written.
_BIRDS = "bird feather nest beak egg chick wing blue great coal marsh crested tailed bearded"
CLEAN_COMPANY = {
    "cock": f"{_BIRDS} doodle crow crowing hen robin sparrow pheasant weather bull leekie stop",
    "tit": f"{_BIRDS} tat willow feeder",
    "breast": "chicken turkey duck lamb robin red chimney double",
    "pussy": "cat willow owl kitten bow foot",
    "dick": "spotted moby whittington tracy turpin harry dyke jane clever",
    "dyke": "van dick dutch ditch river flood offa sea water",
    "chink": "armour armor light curtain wall glass",
    "prick": "pin needle thorn finger ear",
    "stripper": "paint wallpaper wire varnish",
    "homo": "sapiens erectus habilis",
    "honky": "tonk",
    "spick": "span",
    "coon": "maine hound skin",
    "ass": "wild donkey mule ox",
    "shag": f"{_BIRDS} carpet rug pile haircut",
    "hell": "heaven hound kitchen angel bat gate devil",
}
# These are clean before a thing ("naked flame", "breast pocket"), and not before a person.
MILD = {"naked", "nude", "breast"}
PEOPLE = """
    man woman lady girl boy guy child kid baby people person body mum mom dad grandma grandpa
    granny teacher wife husband sister brother model photo pic picture selfie bum butt implant
"""


def is_profane(text: str) -> bool:
    """Whether `text` has a swear word, a slur or an adult word, and means it so."""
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
        if _is_profane_word(word) and not _is_meant_cleanly(words, start):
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


def _is_meant_cleanly(words: list[str], at: int) -> bool:
    """Whether the words round a rude one give it another sense: "naked eye", "pussy willow"."""
    english = lexicon()
    pairs = (words[max(at - 1, 0) : at + 1], words[at : at + 2])
    if any(normal_form(" ".join(pair)) in english.clean_names for pair in pairs):
        return True
    word = singular(words[at], english)
    company = set(map(normal_form, words[max(at - NEAR, 0) : at] + words[at + 1 : at + 1 + NEAR]))
    if not company.isdisjoint(map(normal_form, CLEAN_COMPANY.get(word, "").split())):
        return True
    after = normal_form("".join(words[at + 1 : at + 2]))
    before_a_thing = after in english.things or after in english.ideas
    return word in MILD and before_a_thing and company.isdisjoint(map(normal_form, PEOPLE.split()))
