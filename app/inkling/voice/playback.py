"""The last few seconds of what this computer has played, to recognise their echo by.

The system's voice gives no samples back, but PulseAudio, PipeWire and Windows let a program
record their output. macOS does not.
"""

import logging
import threading
import time
from collections import deque

import numpy as np

from inkling.voice.sound import RATE, Sound

BLOCK = 512
KEPT_SECONDS = 10

log = logging.getLogger(__name__)


class Playback:
    """Records the default speaker's sound, in memory, until it is closed."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[Sound, float]] = deque(maxlen=KEPT_SECONDS * RATE // BLOCK)
        self._closed = threading.Event()
        threading.Thread(target=self._record, name="playback", daemon=True).start()

    def between(self, start: float, end: float) -> Sound | None:
        """What was played then, or None if that was silence or cannot be known."""
        blocks = self._blocks.copy()
        if not blocks:
            return None
        kept = np.concatenate([sound for sound, _ in blocks])
        at = len(kept) + round((start - blocks[-1][1]) * RATE)
        places = np.arange(at, at + round((end - start) * RATE))
        sound: Sound = kept.take(places, mode="clip") * ((places >= 0) & (places < len(kept)))
        return sound if sound.any() else None

    def close(self) -> None:
        self._closed.set()

    def _record(self) -> None:
        try:
            import soundcard

            speaker = soundcard.default_speaker().id
            tap = next(
                source
                for source in soundcard.all_microphones(include_loopback=True)
                if source.id in (speaker, f"{speaker}.monitor") and source.isloopback
            )
            with tap.recorder(samplerate=RATE, blocksize=BLOCK) as recorder:
                while not self._closed.is_set():
                    block = recorder.record(numframes=BLOCK).mean(axis=1, dtype=np.float32)
                    self._blocks.append((block, time.monotonic()))
        except Exception as error:  # soundcard fails in a different way on every system
            log.info("The robot's echo will be told by its words alone: %r", error)
