"""Whether there is enough to learn from, and what would help if there is not."""

from collections.abc import Sequence

from inkling_training.retraining.examples import (
    FEWEST_ROUNDS,
    ROUNDS_FOR_A_WORD,
    Example,
    Sorted,
    key,
    teachable_words,
    unknown_words,
)
from inkling_training.retraining.pedigree import Goal
from inkling_training.retraining.report import counted, listed


def enough(
    examples: Sequence[Example], known: Sequence[str], goal: Goal, *, again: Sequence[str] = ()
) -> bool:
    guessed = _guessed(examples) if goal == "family" else 0
    most = max(_of_known_words(examples, known), guessed)
    return most >= FEWEST_ROUNDS or bool(teachable_words(examples, known, again=again))


def wanted(rounds: Sorted, known: Sequence[str], goal: Goal, *, taught: Sequence[str]) -> list[str]:
    """A sentence for each thing that more rounds, or a review, would let it learn."""
    examples, sentences = rounds.examples, []
    if (short := FEWEST_ROUNDS - _of_known_words(examples, known)) > 0:
        more = counted(short, "more round")
        sentences.append(f"To learn your style it needs {more} with words that it knows.")
    counts = unknown_words(examples, [*known, *taught]).most_common()
    if nearly := [f"{w} ({n} so far)" for w, n in counts if n < ROUNDS_FOR_A_WORD]:
        sentences.append(f"A new word needs {ROUNDS_FOR_A_WORD} rounds: {listed(nearly, 4)}.")
    if goal == "family" and (short := FEWEST_ROUNDS - _guessed(examples)) > 0:
        more = counted(short, "more round")
        sentences.append(f"To guess like you it needs {more} in which people guess.")
    if goal == "win" and (shown := sum(not each.ours for each in examples)):
        pictures = counted(shown, "picture")
        sentences.append(
            f"It skipped {pictures} that you guessed at but did not draw."
            " To use those guesses, choose “Guess like us”."
        )
    if rounds.set_aside:
        doubtful = counted(rounds.set_aside, "doubtful round")
        sentences.append(f"It has set aside {doubtful} for you to review.")
    return sentences


def _of_known_words(examples: Sequence[Example], known: Sequence[str]) -> int:
    keys = set(map(key, known))
    return sum(each.ours and key(each.word) in keys for each in examples)


def _guessed(examples: Sequence[Example]) -> int:
    return sum(any(each.said) for each in examples)
