"""Speaking: the game's side of the Worker that holds the system's voice."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from inkling.workers.inbox import Inbox, Post
from inkling.workers.worker import Channel, Worker, silence_libraries

# In seconds. A voice that takes longer is given up, so that it cannot silence the robot.
TO_START = 30.0
FOR_A_LINE, FOR_A_LETTER = 3.5, 0.12

MARKUP = re.compile(r"[<>\[\]{}\\]")  # which some engines obey instead of reading
STUCK = "The voice is stuck: check the speakers, then turn it off and on."


@dataclass(frozen=True)
class Say:
    """A voice that is no longer installed gives way to the usual one."""

    line: int  # its number, which comes back once it has been said
    text: str
    voice: str | None
    pace: str


class Speaker:
    """Never blocks. A new line cuts off the old one, so there is never a backlog."""

    def __init__(
        self,
        *,
        post: Post,
        on_change: Callable[[], None] = lambda: None,  # of its `voices` or its `trouble`
        on_begin: Callable[[str], None] = lambda text: None,
        on_finish: Callable[[], None] = lambda: None,
    ) -> None:
        self.speaking = False
        self.trouble: str | None = None  # why there is no voice, and how to get one
        self._on_change, self._on_begin, self._on_finish = on_change, on_begin, on_finish
        self._lines = 0
        self._voices: list[str] = []
        self.worker: Worker[Say | None, None] = Worker(
            serve, post=post, on_change=self._follow_worker, on_news=self._receive, restarts=1
        )
        self.worker.set_deadline(TO_START)

    @property
    def voices(self) -> list[str]:
        return self._voices if self.worker.ready else []

    def say(self, text: str, *, voice: str | None, pace: str) -> None:
        """A line that comes while the voice is starting goes unsaid."""
        if self.worker.ready:
            self.hush()
            self._lines += 1
            self.speaking = True
            self._on_begin(text)
            self.worker.set_deadline(FOR_A_LINE + FOR_A_LETTER * len(text))
            self.worker.tell(Say(self._lines, MARKUP.sub(" ", text), voice, pace))

    def hush(self) -> None:
        if self.speaking:
            self.worker.tell(None)
            self._finish()

    def close(self) -> None:
        self.worker.stop()
        self._finish()

    def _follow_worker(self) -> None:
        if not self.worker.ready:
            self.trouble = self.worker.load_error or STUCK
            self._finish()
            self.worker.set_deadline(TO_START)
        self._on_change()

    def _receive(self, news: list[str] | int) -> None:
        if isinstance(news, list):
            self._voices = news
        elif news == self._lines:
            self._finish()
            if self.trouble:  # only a whole line shows that its replacement works
                self.trouble = None
                self._on_change()

    def _finish(self) -> None:
        if self.speaking:
            self.speaking = False
            self.worker.set_deadline(math.inf)
            self._on_finish()


def serve(channel: Channel) -> None:
    silence_libraries()
    from inkling.speech.system_voice import speak  # late: only this process needs Qt's voice

    speak(channel)


def voice_trouble() -> str | None:
    """`Speaker.trouble`, for a program with no window."""
    inbox = Inbox()
    speaker = Speaker(post=inbox.post)
    inbox.run_until(lambda: speaker.worker.ready or speaker.trouble)
    speaker.close()
    return speaker.trouble
