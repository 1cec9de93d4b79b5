"""What a speech-to-text engine does, and what the game gets from one."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from inkling.hearing.sound import Sound


@dataclass(frozen=True)
class Word:
    """A word of a transcript, with its punctuation, begun so many seconds into the sound."""

    text: str
    began: float
    confidence: float


@dataclass(frozen=True)
class Heard:
    """A person's guess. `began` is when they began to say it, and `confidence` is from 0 to 1."""

    word: str
    began: float
    engine: str
    confidence: float


class Engine(Protocol):
    name: str

    def transcribe(self, sound: "Sound", *, robot_said: str = "") -> list[Word]:
        """The words in a few seconds of sound.

        Where `robot_said` may be in the sound, it is heard as those words or left out, rather
        than misheard as others.
        """


def plain_words(text: str) -> list[str]:
    """As an engine might write them, without case or punctuation."""
    return re.findall(r"[\w']+", text.lower())
