"""A private speech-dispatcher, so that a test's robot never speaks through the desktop's."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

CONFIGURATION = """\
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


@contextmanager
def speech_server(sound_env):
    """Yields the value for SPEECHD_ADDRESS."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("the robot's voice needs speech-dispatcher")
    with TemporaryDirectory(prefix="speechd-") as folder:
        socket = Path(folder, "socket")
        Path(folder, "speechd.conf").write_text(CONFIGURATION)
        command = ["speech-dispatcher", "--run-single", "--timeout=0", f"--config-dir={folder}"]
        command += [f"--socket-path={socket}", f"--pid-file={folder}/pid", f"--log-dir={folder}"]
        env = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder, **sound_env}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=env, process_group=0, **quiet) as server:
            try:
                while not socket.exists():
                    assert server.poll() is None, "speech-dispatcher did not start"
                    time.sleep(0.05)
                yield f"unix_socket:{socket}"
            finally:
                os.killpg(server.pid, signal.SIGKILL)  # a stuck one ignores anything gentler
