"""When words really began. Whisper's alignment starts each one as the one before dies away."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from inkling.hearing.engine import Word, plain_words
from inkling.hearing.sound import RATE, Sound

STEPS = 100  # in a second

# In steps.
CONSONANT = 20  # before a word's first vowel
LONGEST_LEAD = 100  # of the alignment over a word


def at_onsets(words: list[Word], *, sound: Sound) -> list[Word]:
    """The same words, each moved to where the sound's loudness says that it began."""
    step = RATE // STEPS
    loudness = np.square(sound[: len(sound) // step * step]).reshape(-1, step).mean(axis=1)
    aligned = [round(word.began * STEPS) for word in words[1:]]
    onsets = [_first(words, loudness=loudness)] + [
        start + _after_lull(loudness[start:end][:LONGEST_LEAD])
        for start, end in pairwise([*aligned, len(loudness)])
    ]
    return [replace(word, began=at / STEPS) for word, at in zip(words, onsets, strict=True)]


def _first(words: list[Word], *, loudness: NDArray[np.float32]) -> int:
    start, end = 0, len(loudness)
    if len(words) > 1 and plain_words(words[1].text) != plain_words(words[0].text):
        end = max(1, round(words[1].began * STEPS))
        start = max(0, end - 50 - 8 * len(words[0].text))  # the longest that it could take to say
    return max(0, start + int(_vowels(loudness[start:end])[0]) - CONSONANT)


def _after_lull(loudness: NDArray[np.float32]) -> int:
    """The stretch may open with the end of the word before, so the longest lull parts the two."""
    if not len(loudness):
        return 0
    vowels = _vowels(loudness)
    return max(0, int(vowels[np.diff(vowels, prepend=-1).argmax()]) - CONSONANT)


def _vowels(loudness: NDArray[np.float32]) -> NDArray[np.intp]:
    return np.flatnonzero(loudness >= loudness.max() / 4)
