"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from inkling.hearing.sound import RATE, Sound

WINDOW = 400
HOP = 160


def log_mel(sound: Sound, *, bands: int) -> NDArray[np.float32]:
    """Shaped (1, bands, hundredths of a second)."""
    padded = np.pad(sound, WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[:-1:HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
    # einsum, unlike @, wakes no pool of BLAS threads to compete with the engine's.
    level = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10))
    scaled = (np.maximum(level, level.max() - 8) + 4) / 4
    return np.ascontiguousarray(scaled[None], dtype=np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale: linear up to 1 kHz, then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    slopes = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak))
    filters: NDArray[np.float64] = np.maximum(slopes, 0) * 2 / (high - low)
    return filters
