"""What the robot says. A line names only a guess or the card, so its echo can be told apart."""

from collections.abc import Sequence
from enum import Enum
from random import Random

from inkling.game.round import Round
from inkling_model.rounds.events import Outcome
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
    NO_IDEA = ("I give up!", "You've stumped me!")
    VOID = ("That one doesn't count!", "Let's try another!")
    OVERRULED = ("Not quite, then!", "Keep going!")
    MY_TURN = ("My turn!", "Guess what this is!", "Here goes!", "You'll like this one!")
    NOT_IT = ("Not {}!", "No, not {}.", "Ha, {}? No!", "Good try, but no!")
    CLOSE = ("Close!", "Ooh, so close!", "Close! Keep going!", "Very close!")
    FINISHED = ("Ta-da! What is it?", "All done. Any ideas?", "There! Can you tell?")
    ANOTHER_WAY = ("Let me try another way.", "Hmm. How about this?", "Wait, I can do better!")
    GUESSED_MINE = ("Yes! It's {}!", "You got it, {}!", "That's right, {}!")
    STUMPED = ("It was {}!", "It was meant to be {}!", "That was {}. Honest!")


def last_word(round: Round) -> Lines:
    """What it has to say once the clock has stopped."""
    outcome, winner, deal = round.outcome, round.winner, round.deal
    if outcome is None:
        return Lines.OVERRULED
    if outcome == Outcome.FOUL:
        return Lines.VOID
    if deal.drawn_by == "robot":
        return Lines.GUESSED_MINE if winner else Lines.STUMPED
    if winner is None:
        return Lines.MISSED
    if winner.by == "robot":
        return Lines.WON
    return Lines.BEATEN if deal.robot_guesses else Lines.PRAISE


class Phrasebook:
    """Picks a way to say something, never the same way twice running."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._latest: dict[Lines, str] = {}

    def line(self, kind: Lines, word: str = "") -> str:
        ways: Sequence[str] = [way for way in kind.value if way != self._latest.get(kind)]
        self._latest[kind] = self._rng.choice(ways)
        return self._latest[kind].format(word and with_article(word))
