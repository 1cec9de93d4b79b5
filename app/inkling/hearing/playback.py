"""The last few seconds of what this computer has played, to recognise their echo by.

The system's voice gives no samples back, but PulseAudio, PipeWire and Windows let a program
record their output. macOS does not.
"""

import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Generator
from contextlib import closing

import numpy as np

from inkling.hearing.sound import RATE, Sound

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
            with closing(_from_pulse() if sys.platform == "linux" else _from_loopback()) as blocks:
                while not self._closed.is_set():
                    self._blocks.append((next(blocks), time.monotonic()))
        except Exception as error:  # it fails in a different way on every system
            log.info("The robot's echo will be told by its words alone: %r", error)


def _from_pulse() -> Generator[Sound]:
    """Not through soundcard, which aborts the program if the sound server has been restarted."""
    import pasimple

    size = BLOCK * np.float32().itemsize
    with pasimple.PaSimple(
        pasimple.PA_STREAM_RECORD,
        pasimple.PA_SAMPLE_FLOAT32LE,
        channels=1,
        rate=RATE,
        app_name="Inkling",
        device_name="@DEFAULT_MONITOR@",
        fragsize=size,
    ) as stream:
        while True:
            yield np.frombuffer(stream.read(size), dtype="<f4")


def _from_loopback() -> Generator[Sound]:
    import soundcard

    speaker = soundcard.default_speaker().id
    sources = soundcard.all_microphones(include_loopback=True)
    (tap,) = (source for source in sources if source.id == speaker and source.isloopback)
    with tap.recorder(samplerate=RATE, blocksize=BLOCK) as recorder:
        while True:
            yield recorder.record(numframes=BLOCK).mean(axis=1, dtype=np.float32)
