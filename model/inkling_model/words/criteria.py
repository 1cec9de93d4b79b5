"""The paper's six ways in which a guess may match a word, for measuring rather than for play."""

from enum import StrEnum
from functools import lru_cache

from inkling_model.words.forms import LONGEST, letters_of, normal_form, words_of
from inkling_model.words.phrases import FUNCTION_WORDS
from inkling_model.words.referee import same_guess, without_note
from inkling_model.words.taxonomy import hypernyms_of, senses_of, wu_palmer

ALIKE = 0.9  # Wu-Palmer similarity


class Criterion(StrEnum):
    """From the strictest to the most forgiving."""

    EM = "EM"  # the same letters
    SUB = "SUB"  # one's words are among the other's
    SYN = "SYN"  # a sense in common
    HY = "HY"  # a direct hypernym in common
    HY_PC = "HY-PC"  # one is the other's direct hypernym
    WUP = "WUP"  # near each other in the tree

    @property
    def and_stricter(self) -> list["Criterion"]:
        criteria = list(Criterion)
        return criteria[: criteria.index(self) + 1]

    @property
    def cumulative(self) -> str:
        """The name of it and the stricter ones together: EM+SUB+SYN."""
        return "+".join(self.and_stricter)


def matches(guess: str, word: str, up_to: Criterion = Criterion.SYN) -> bool:
    """Whether `up_to` or a stricter criterion accepts the guess."""
    return strictest(guess, word) in up_to.and_stricter


@lru_cache(maxsize=65_536)
def strictest(guess: str, word: str) -> Criterion | None:
    """The first criterion that accepts the guess."""
    return next((criterion for criterion in Criterion if meets(guess, word, criterion)), None)


def meets(guess: str, word: str, criterion: Criterion) -> bool:
    """Whether this one criterion accepts the guess."""
    if max(len(guess), len(word)) > LONGEST or not guess.strip():
        return False
    if criterion == Criterion.EM:
        return letters_of(guess) == letters_of(word)
    guess, word = without_note(guess), without_note(word)
    if criterion == Criterion.SUB:
        fewer, more = sorted(map(_words, (guess, word)), key=len)
        return same_guess(guess, word) or (bool(fewer) and fewer <= more)
    guessed, meant = senses_of(guess), senses_of(word)
    match criterion:
        case Criterion.SYN:
            return bool(guessed & meant)
        case Criterion.HY:
            return bool(hypernyms_of(guessed) & hypernyms_of(meant))
        case Criterion.HY_PC:
            return bool(guessed & hypernyms_of(meant) or meant & hypernyms_of(guessed))
        case Criterion.WUP:
            return any(wu_palmer(a, b) >= ALIKE for a in guessed for b in meant)


def _words(text: str) -> set[str]:
    return {normal_form(word) for word in words_of(text) if word not in FUNCTION_WORDS}
