"""One spell of listening, from opening the microphone to closing it."""

import math
import time
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from inkling.voice.devices import Microphone
from inkling.voice.pieces import Cutter, Piece
from inkling.voice.playback import Playback
from inkling.voice.sound import Resampler
from inkling_model.errors import InklingError

QUIETEST_DECIBELS = -60  # where the level meter starts
LOST_AFTER = 3.0  # seconds without a block


class Capture:
    def __init__(self, device: str | None, *, rescan: bool) -> None:
        self._blocks: SimpleQueue[tuple[Any, float]] = SimpleQueue()
        self.cutter = Cutter()
        self.microphone = Microphone(
            device, rescan=rescan, on_block=lambda *block: self._blocks.put(block)
        )
        self.playback = Playback()
        self._resample = Resampler(rate=self.microphone.rate)
        self.heard_until = time.monotonic()
        self.level = 0.0
        self.is_silent = False  # not even hiss

    def read(self) -> list[Piece]:
        """Wait a moment for more sound, and return the pieces of speech that it completes."""
        try:
            block, self.heard_until = self._blocks.get(timeout=0.1)
        except Empty:
            if self.microphone.is_running and time.monotonic() < self.heard_until + LOST_AFTER:
                return []
            raise InklingError(
                "The microphone has stopped working. Plug it back in, or type your guesses."
            ) from None
        decibels = 10 * math.log10(float(np.mean(np.square(block))) + 1e-12)
        self.level = min(1.0, max(1 - decibels / QUIETEST_DECIBELS, 0.8 * self.level))
        self.is_silent = not block.any()
        return self.cutter.feed(self._resample(block), ends=self.heard_until)

    def close(self) -> list[Piece]:
        """Close the microphone, and return the speech that this cut off."""
        self.microphone.close()
        self.playback.close()
        return self.cutter.finish()
