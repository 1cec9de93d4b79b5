"""When the robot spoke and what it said: what may be coming back through the microphone."""

from dataclasses import dataclass, replace

from inkling.hearing.engine import plain_words

LONGEST_DELAY = 1.0  # seconds from the robot's speaking to a slow TV's, with the room's ringing
LONGEST_LINE = 10.0  # in case the voice never says that it has finished


@dataclass(frozen=True)
class Line:
    text: str
    began: float
    finished: float

    def may_echo(self, start: float, end: float) -> bool:
        """Whether any of it can have reached the microphone between these times."""
        return self.began <= end and start <= self.finished + LONGEST_DELAY

    def phrases(self) -> set[str]:
        """Every run of its words: a part of "hot air balloon" may be all that is heard."""
        words = plain_words(self.text)
        return {" ".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)}


class RobotLines:
    """The robot's latest lines. One thread adds to them, and any may read them."""

    def __init__(self) -> None:
        self._lines: tuple[Line, ...] = ()

    def begin(self, text: str, *, now: float) -> None:
        self.finish(now=now)
        self._lines = (*self._lines[-7:], Line(text, began=now, finished=now + LONGEST_LINE))

    def finish(self, *, now: float) -> None:
        self._lines = tuple(replace(line, finished=min(line.finished, now)) for line in self._lines)

    def echoing(self, start: float, end: float) -> tuple[Line, ...]:
        return tuple(line for line in self._lines if line.may_echo(start, end))

    def explain(self, *, speech_since: float, now: float) -> bool:
        """Whether speech that has gone on from then until now may be the robot's alone."""
        return any(
            line.began <= speech_since <= max(line.finished, line.began + LONGEST_DELAY)
            for line in self.echoing(now, now)
        )
