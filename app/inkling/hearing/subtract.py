"""Taking what the computer played out of what the microphone heard.

A piece of speech is short and is decoded whole, so the room's effect on the sound is fitted to
each piece by least squares. Unlike an adaptive filter, that needs no time to settle.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d, uniform_filter
from scipy.signal import ShortTimeFFT, get_window, lfilter

from inkling.hearing.sound import RATE, Sound

STFT = ShortTimeFFT(get_window("hann", 1024), hop=256, fs=RATE)
# The echo is modelled as a blend of copies of the sound, so many hops earlier and later.
EARLY, LATE = 1, 8
WORD_EDGE = 10  # hops of soft consonant
FITS = 4
CAUTION = 4.0  # how many times louder than the leftover echo a sound must be, to be kept
FAINTEST_PERSON = 0.03  # against the echo's power

Spectrum = NDArray[np.complexfloating]  # (frequencies, times)
Power = NDArray[np.floating]


def subtract(heard: Sound, *, played: Sound) -> Sound:
    """`heard` without its echo of `played`, which starts earlier and ends later than it does."""
    mixture = STFT.stft(heard)
    start = _find(heard, within=played)
    padded = np.pad(played, (LATE * STFT.hop, EARLY * STFT.hop))
    source = STFT.stft(padded[start : start + len(heard) + (LATE + EARLY) * STFT.hop])
    copies = np.lib.stride_tricks.sliding_window_view(source, LATE + EARLY + 1, axis=1)
    echo = _fit(mixture, copies=np.ascontiguousarray(copies))
    rest = mixture - echo
    cleaned = STFT.istft(rest * _gains(_power(rest), echo=_power(echo)), k1=len(heard))
    return np.asarray(cleaned, dtype=np.float32)


def _find(heard: Sound, *, within: Sound) -> int:
    """Where in `within` the echo comes from. Phase alone is matched, which rooms blur least."""
    size = 1 << (len(within) + len(heard)).bit_length()
    cross = np.fft.rfft(within, size) * np.fft.rfft(heard, size).conj()
    match = np.fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean() + 1e-12))
    return int(np.abs(match[: len(within) - len(heard) + 1]).argmax())


def _fit(mixture: Spectrum, *, copies: Spectrum) -> Spectrum:
    """The blend of the copies that best explains the mixture, at each frequency."""
    floor = 1e-3 * np.mean(np.abs(mixture) ** 2, axis=1, keepdims=True) + 1e-12
    conjugates = copies.conj().transpose(0, 2, 1)
    weights = np.ones(mixture.shape)
    for _ in range(FITS):
        weighted = conjugates * weights[:, None, :]
        gram = weighted @ copies
        ridge = 1e-6 * np.trace(gram, axis1=1, axis2=2).real + 1e-9
        gram += ridge[:, None, None] * np.eye(copies.shape[-1])
        echo: Spectrum = (copies @ np.linalg.solve(gram, weighted @ mixture[..., None]))[..., 0]
        # What this fit left loud is a person's voice, and must not bend the next one.
        weights = 1 / (_power(mixture - echo) + floor)
    return echo


def _gains(rest: Power, *, echo: Power) -> Power:
    """Turns down what is no louder than the echo that the fit must have missed."""
    if rest.sum(axis=0).max() < FAINTEST_PERSON * echo.sum(axis=0).max():
        return np.zeros_like(rest)
    ringing = lfilter([0.3], [1, -0.7], echo) + 1e-12
    loud = ringing >= np.quantile(ringing, 0.9)
    missed = min(float(np.median(rest[loud] / ringing[loud])), 0.1)
    gains: Power = np.clip(1 - CAUTION * missed * ringing / (rest + 1e-12), 0.05, 1)
    # Long before and after a person's words, whatever is left can only be the robot's.
    loudness = (gains**2 * rest).sum(axis=0)
    gains *= maximum_filter1d(loudness, size=2 * WORD_EDGE + 1) > FAINTEST_PERSON * loudness.max()
    return gains


def _power(spectrum: Spectrum) -> Power:
    smoothed: Power = uniform_filter(np.abs(spectrum) ** 2, size=3)
    return np.maximum(smoothed, 0)
