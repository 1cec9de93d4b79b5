"""Real speech, a real model and a real sound server, for the tests that hear."""

import hashlib
import io
import shutil
import subprocess
import threading
import time
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from inkling.hearing.models import MODELS, VoskModel
from inkling.hearing.sound import read_sound
from tests.virtual_sound import virtual_sound


@pytest.fixture(scope="session")
def whisper_model():
    """Fetched from its hub as a player's is, the first time."""
    model = MODELS["whisper"]
    if not model.is_present():
        model.download(lambda fetched, total: None)
    return model


@pytest.fixture
def room(tmp_path, monkeypatch):
    with virtual_sound(tmp_path / "sound") as sound:
        for name, value in sound.env.items():
            monkeypatch.setenv(name, value)
        yield sound


def clip(data, word):
    return data / "speech" / "words" / word / "gcompris.wav"


def load(path):
    return np.concatenate(list(read_sound(path)))


def synthesise(text, path, voice="en-us"):
    if not shutil.which("espeak-ng"):
        pytest.skip("the robot's voice needs espeak-ng")
    subprocess.run(["espeak-ng", "-v", voice, "-w", path, text], check=True)
    return path


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def vosk_archive():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr(f"{VoskModel.name}/am/final.mdl", b"weights " * 100_000)
        files.writestr(f"{VoskModel.name}/conf/model.conf", "")
    return archive.getvalue()


@contextmanager
def serving(reply):
    """A loopback server's address. `reply(path)` gives a status, a body and the length claimed."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            status, body, length = reply(self.path)
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *details):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture
def vosk_site(tmp_path, monkeypatch):
    """An empty cache, and a stand-in for Vosk's site whose `reply` a test may change."""
    archive = vosk_archive()
    site = {"reply": (200, archive, len(archive)), "requests": 0, "open": threading.Event()}
    site["open"].set()

    def reply(path):
        site["requests"] += 1
        site["open"].wait()
        return site["reply"]

    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(VoskModel, "_downloaded", lambda self: tmp_path / "vosk" / self.name)
    with serving(reply) as address:
        monkeypatch.setattr(VoskModel, "address", f"{address}/model.zip")
        yield site
