"""A private PulseAudio server with a virtual microphone and a virtual speaker."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

RECORDING_RATE = 16_000

SCRIPT = """\
load-module module-native-protocol-unix auth-anonymous=1 socket={socket}
load-module module-null-sink sink_name=speaker norewinds=1
load-module module-null-sink sink_name=mic_in norewinds=1
load-module module-remap-source source_name=microphone master=mic_in.monitor
set-default-sink speaker
set-default-source microphone
"""


class VirtualSound:
    """A program given `env` hears what `say` plays, and speaks into `record_speaker`."""

    def __init__(self, *, folder, socket):
        self.folder = folder
        self.env = {"PULSE_SERVER": f"unix:{socket}"}

    def say(self, wav_path):
        """Play a sound file into the microphone, and return when it has been played."""
        self._run("paplay", "--latency-msec=50", "--device=mic_in", str(wav_path))

    @contextmanager
    def record_speaker(self):
        """Yield a recording, whose `samples` (int16, mono, 16 kHz) are there after the block."""
        recording = Recording()
        path = self.folder / "speaker.raw"
        command = ["parec", "--device=speaker.monitor", "--latency-msec=30", "--format=s16le"]
        command += [f"--rate={RECORDING_RATE}", "--channels=1"]
        with path.open("wb") as file, _running(command, stdout=file, env=os.environ | self.env):
            _wait_until(lambda: path.stat().st_size, "the speaker could not be recorded")
            yield recording
        recording.samples = np.fromfile(path, dtype="<i2")

    @contextmanager
    def feed_back(self, delay_ms):
        """Loop the speaker into the microphone, as a room with a slow TV does."""
        ends = ["source=speaker.monitor", "sink=mic_in"]
        timing = [f"latency_msec={delay_ms}", "adjust_time=0"]
        module = self._run("pactl", "load-module", "module-loopback", *ends, *timing)
        try:
            yield
        finally:
            self._run("pactl", "unload-module", module.strip())

    def unplug(self):
        """Take the microphone away from everything that has it open."""
        self.server.kill()
        self.server.wait()

    def _run(self, *command):
        env = os.environ | self.env
        return subprocess.check_output(command, env=env, text=True, timeout=120)

    def _is_up(self):
        command = ["pactl", "get-default-source"]
        answer = subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True)
        return answer.stdout.strip() == "microphone"


class Recording:
    samples = None


@contextmanager
def virtual_sound(folder):
    """Start the server, with its files in `folder`. Skips the test where there is no PulseAudio."""
    if not shutil.which("pulseaudio"):
        pytest.skip("a virtual microphone needs PulseAudio")
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # A socket's path is limited to about 100 bytes, which pytest's folders can exceed.
    with TemporaryDirectory(prefix="pulse-") as runtime, (folder / "pulse.log").open("wb") as log:
        socket = Path(runtime, "socket")
        script = folder / "server.pa"
        script.write_text(SCRIPT.format(socket=socket))
        command = ["pulseaudio", "-n", f"--file={script}", "--daemonize=no", "--exit-idle-time=-1"]
        command += ["--use-pid-file=no", "--realtime=no", "--high-priority=no", "--disable-shm"]
        private = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": runtime}
        sound = VirtualSound(folder=folder, socket=socket)
        with _running(command, env=private, stdout=log, stderr=log) as sound.server:
            _wait_until(sound._is_up, f"PulseAudio did not start: see {log.name}")
            yield sound


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_until(condition, failure):
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(failure)
        time.sleep(0.05)
