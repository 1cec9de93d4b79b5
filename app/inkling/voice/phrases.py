"""What the robot says. A guess is the only thing a line names, so its echo can be told apart."""

from collections.abc import Sequence
from enum import Enum
from random import Random

from inkling_model.words.grammar import with_article


class Lines(Enum):
    """Each kind of remark, and the ways of putting it. `{}` is a word with its article."""

    GUESS = (
        "Is it {}?",
        "Maybe {}?",
        "Looks like {}!",
        "I see {}!",
        "How about {}?",
        "Could be {}?",
        "Ooh, {}?",
    )
    WON = ("Yes! It's {}!", "I knew it, {}!", "Got it! It's {}!", "Of course, {}!")
    BEATEN = ("You got it first!", "Well spotted!", "Too quick for me!", "Nicely done!")
    PRAISE = ("Well spotted!", "Nicely done!", "Brilliant!")
    MISSED = ("Oh, it was {}!", "So that's {}!", "Ah, {}. Now I see it!")
    UNKNOWN = ("I never learned {}, sorry!", "I didn't know {} yet!")
    VOID = ("That one doesn't count!", "Let's try another!")
    OVERRULED = ("Not quite, then!", "Keep going!")


class Phrasebook:
    """Picks a way to say something, never the same way twice running."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._latest: dict[Lines, str] = {}

    def line(self, kind: Lines, word: str = "") -> str:
        ways: Sequence[str] = [way for way in kind.value if way != self._latest.get(kind)]
        self._latest[kind] = self._rng.choice(ways)
        return self._latest[kind].format(word and with_article(word))
