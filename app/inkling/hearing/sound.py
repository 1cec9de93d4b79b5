"""Sound as the detector and the engines take it: mono floats at 16 kHz."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from inkling_model.errors import InklingError

Sound = NDArray[np.float32]

RATE = 16_000
SLOWEST_RATE = 4_000  # below it, no speech is left
LONGEST_FILE_HOURS = 4
LARGEST_HEADER = 8192  # bytes; a file with more than this has sound in it


class Resampler:
    """Turns a stream's blocks, of any rate and number of channels, into `Sound`."""

    def __init__(self, *, rate: float) -> None:
        self._stream = soxr.ResampleStream(rate, RATE, num_channels=1, dtype="float32")

    def __call__(self, block: NDArray[np.float32], *, last: bool = False) -> Sound:
        mono = np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1, dtype=np.float32)
        sound: Sound = self._stream.resample_chunk(mono, last=last)
        return sound


def read_sound(path: Path) -> Iterator[Sound]:
    """A sound file, a second at a time."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.samplerate < SLOWEST_RATE:
                raise InklingError(f"{path}: {file.samplerate} samples a second cannot hold speech")
            if file.frames > LONGEST_FILE_HOURS * 3600 * file.samplerate:
                raise InklingError(f"{path}: longer than {LONGEST_FILE_HOURS} hours")
            if not file.frames and path.stat().st_size > LARGEST_HEADER:
                raise InklingError(
                    f"{path}: its recorder never finished it, so its header says that it is empty;"
                    " open it in a sound editor and save it again"
                )
            resample = Resampler(rate=file.samplerate)
            while len(block := file.read(file.samplerate, dtype="float32", always_2d=True)):
                yield resample(block)
            yield resample(block, last=True)
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".")
        raise InklingError(
            f"{path}: cannot be read as sound ({cause}); save it as WAV, FLAC, Ogg or MP3"
        ) from error
