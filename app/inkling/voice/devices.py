"""Microphones, through PortAudio."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakSet

from inkling_model.errors import InklingError

BLOCK_SECONDS = 0.032
BUFFER_SECONDS = 0.15  # so that nothing is lost while another thread holds Python up
PATIENCE = 10.0  # seconds
NO_MICROPHONE = "No microphone was found. Plug one in, or type your guesses."

_in_use = threading.Lock()
_open: WeakSet["Microphone"] = WeakSet()


@contextmanager
def _portaudio() -> Iterator[None]:
    """One thread's turn at it. A call never returns if the sound server dies in the middle."""
    if not _in_use.acquire(timeout=PATIENCE):
        raise InklingError("The sound system is not answering. Type your guesses, or restart.")
    try:
        yield
    finally:
        _in_use.release()


def microphones() -> list[str]:
    """The names of the microphones that are plugged in now. None is listened to."""
    with _portaudio():
        return list(_inputs(_sounddevice(rescan=True)))


class Microphone:
    """An open microphone: the named one if it is plugged in, or else the system's default.

    `on_block` gets floats shaped (samples, channels) and the time of the last of them, on
    PortAudio's thread. `rescan` takes a moment to look for devices that have come or gone.
    """

    def __init__(
        self, name: str | None, *, rescan: bool, on_block: Callable[[Any, float], None]
    ) -> None:
        self._on_block = on_block
        with _portaudio():
            sounddevice = _sounddevice(rescan=rescan)
            inputs = _inputs(sounddevice)
            if not inputs:
                raise InklingError(NO_MICROPHONE)
            self.is_stand_in = name is not None and name not in inputs
            try:
                device = inputs.get(name or "") or sounddevice.query_devices(kind="input")
                self.rate = float(device["default_samplerate"])  # many refuse any other
                self._stream = sounddevice.InputStream(
                    device=device["index"],
                    samplerate=self.rate,
                    channels=min(2, device["max_input_channels"]),
                    dtype="float32",
                    blocksize=round(self.rate * BLOCK_SECONDS),
                    latency=BUFFER_SECONDS,
                    callback=self._captured,
                )
                try:
                    self._stream.start()
                except sounddevice.PortAudioError:
                    self._stream.close()
                    raise
            except sounddevice.PortAudioError as error:
                raise InklingError(
                    "The microphone could not be opened. Allow Inkling to use it in this "
                    "computer's privacy settings, and close other programs that are using it."
                ) from error
            _open.add(self)

    @property
    def is_running(self) -> bool:
        """False once it has been unplugged, which PortAudio does not otherwise report."""
        return bool(self._stream.active)

    def close(self) -> None:
        with _portaudio():
            self._stream.close()
            _open.discard(self)

    def _captured(self, block: Any, *_details: object) -> None:
        self._on_block(block.copy(), time.monotonic())


def _sounddevice(*, rescan: bool) -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise InklingError(
            "The microphone needs the PortAudio library, which is not installed "
            "(on Debian and Ubuntu: sudo apt install libportaudio2)."
        ) from error
    if rescan and not _open:
        # PortAudio lists the devices only when it starts, and restarting it closes its streams.
        sounddevice._terminate()
        sounddevice._initialize()
    return sounddevice


def _inputs(sounddevice: Any) -> dict[str, Any]:
    """By name. Windows lists each microphone once for every sound system, so one is kept."""
    return {
        device["name"]: device
        for device in sounddevice.query_devices()
        if device["max_input_channels"] > 0 and device["hostapi"] == sounddevice.default.hostapi
    }
