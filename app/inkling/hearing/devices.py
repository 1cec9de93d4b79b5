"""Microphones: the game's line to the process that holds PortAudio."""

from contextlib import closing, suppress
from typing import Any

from inkling.hearing.portaudio import Block, Open, Opened, Shut, Survey, serve
from inkling.workers.apart import start_apart
from inkling_model.errors import InklingError

# In seconds.
PATIENCE = 15.0  # for the process to start and a microphone to open
LOST_AFTER = 3.0  # without a word from an open one

UNPLUGGED = "The microphone has stopped working. Plug it back in, or type your guesses."
NOT_ANSWERING = "The sound system is not answering. Type your guesses."


def microphones() -> list[str]:
    """The names of the microphones that are plugged in now. None is listened to."""
    with closing(SoundSystem()) as system:
        return system.microphones()


class SoundSystem:
    """For one thread, and one microphone at a time. A process that fails is replaced."""

    def __init__(self) -> None:
        self._process, self._connection = start_apart(serve)

    def microphones(self) -> list[str]:
        names: list[str] = self._ask(Survey())
        return names

    def open(self, name: str | None) -> Opened:
        """The named microphone if it is plugged in, or else the system's default."""
        opened: Opened = self._ask(Open(name))
        return opened

    def read(self) -> Block:
        """Wait for the open microphone's next moment of sound."""
        block: Block = self._receive(within=LOST_AFTER, or_else=UNPLUGGED)
        return block

    def shut(self) -> None:
        """Close the microphone, by force if need be."""
        with suppress(InklingError, OSError):
            self._connection.send(Shut())
            while self._receive(within=LOST_AFTER, or_else=UNPLUGGED) != Shut():
                pass  # blocks that were already on their way

    def close(self) -> None:
        self._process.kill()
        self._connection.close()

    def _ask(self, question: Survey | Open) -> Any:
        if self._connection.closed or not self._process.is_alive():
            self._process, self._connection = start_apart(serve)
        with suppress(OSError):  # a process that has just died is noticed by `_receive`
            self._connection.send(question)
        return self._receive(within=PATIENCE, or_else=NOT_ANSWERING)

    def _receive(self, *, within: float, or_else: str) -> Any:
        with suppress(EOFError, OSError):
            if self._connection.poll(within):
                answer = self._connection.recv()
                if isinstance(answer, InklingError):
                    raise answer
                return answer
        self.close()
        raise InklingError(or_else)
