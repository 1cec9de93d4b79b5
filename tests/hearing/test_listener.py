import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import soundfile

from inkling.hearing import devices
from inkling.hearing import listener as listener_module
from inkling.hearing.checks import check_microphone
from inkling.hearing.listener import Listener
from inkling.hearing.playback import Playback
from tests.hearing.fixtures import clip, load, synthesise, wait_until


@pytest.fixture
def start():
    listeners = []

    def start(engine=None, device=None, model_folder=None):
        heard, troubles = [], []
        listener = Listener(
            engine=engine,
            model_folder=model_folder,
            device=device,
            on_guess=heard.append,
            on_trouble=troubles.append,
        )
        listeners.append(listener)
        return listener, heard, troubles

    yield start
    for listener in listeners:
        listener.close()
        wait_until(lambda listener=listener: not listener.listening)


@pytest.fixture
def meddle(tmp_path, monkeypatch):
    """Runs some code first in each new process, and so in the one that holds PortAudio."""

    def meddle(code):
        (tmp_path / "sitecustomize.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    return meddle


def switch_on(listener):
    listener.listen(True)
    wait_until(lambda: listener.listening)


def switch_off(listener):
    listener.listen(False)
    wait_until(lambda: not listener.listening and listener.undecided_since is None)


def test_only_words_begun_while_it_listens_are_heard(room, start, data, whisper_model, caplog):
    caplog.set_level(logging.DEBUG)
    listener, heard, troubles = start("whisper")
    wait_until(lambda: listener.ready)
    room.say(clip(data, "camel"))
    assert not listener.listening

    switch_on(listener)
    before = time.monotonic()
    shout = threading.Thread(target=room.say, args=[clip(data, "crocodile")])
    shout.start()
    wait_until(lambda: listener.someone_speaking)
    buzzer = time.monotonic()
    listener.listen(False)
    assert listener.undecided_since < buzzer
    shout.join()
    room.say(clip(data, "frog"))
    switch_off(listener)

    assert [guess.word for guess in heard] == ["crocodile"]
    assert before < heard[0].began < buzzer
    assert troubles == []
    assert "crocodile" not in caplog.text


def test_a_person_is_heard_over_the_robot_on_a_slow_tv(room, start, data, whisper_model, tmp_path):
    listener, heard, _ = start("whisper")
    wait_until(lambda: listener.ready)
    switch_on(listener)
    with room.feed_back(delay_ms=300):
        time.sleep(1)
        for text, word in [("Looks like a heater!", None), ("Could be a cockroach?", "mushroom")]:
            line = synthesise(text, tmp_path / "line.wav")
            listener.robot_began(text)
            with subprocess.Popen(["paplay", "--latency-msec=100", line]):
                if word:
                    time.sleep(0.5)
                    room.say(clip(data, word))
            listener.robot_finished()
            time.sleep(1.2)
    switch_off(listener)
    assert [guess.word for guess in heard] == ["mushroom"]


def test_the_meter_moves_and_an_unplugged_microphone_is_told(room, start, data, tmp_path):
    assert check_microphone()[0] is True
    listener, _, troubles = start()
    switch_on(listener)
    soundfile.write(tmp_path / "long.wav", np.tile(load(clip(data, "frog")), 2), 16_000)
    with subprocess.Popen(["paplay", "--device=mic_in", tmp_path / "long.wav"]):
        wait_until(lambda: listener.level > 0.5)
    room.unplug()
    wait_until(lambda: troubles)
    assert troubles[0].startswith("The microphone has stopped working")
    assert (listener.listening, listener.undecided_since, listener.level) == (False, None, 0)


def test_the_default_microphone_stands_in_for_a_missing_one(room, start):
    listener, _, troubles = start(device="Headset")
    switch_on(listener)
    wait_until(lambda: troubles)
    assert troubles == ["“Headset” is not plugged in. Using the default microphone."]


def test_a_microphone_that_gives_only_silence_is_told(room, start, monkeypatch):
    monkeypatch.setattr(listener_module, "SUSPICIOUS_SILENCE", 0.2)
    listener, _, troubles = start()
    switch_on(listener)
    wait_until(lambda: troubles)
    assert "privacy settings" in troubles[0]


def test_a_refused_microphone_is_told_and_tried_again(room, start, meddle, tmp_path):
    permission = tmp_path / "permission"
    meddle(f"""
import os, sounddevice
allowed = sounddevice.RawInputStream
def ask(**options):
    if not os.path.exists({str(permission)!r}):
        raise sounddevice.PortAudioError("Unanticipated host error")
    return allowed(**options)
sounddevice.RawInputStream = ask
""")
    listener, _, troubles = start()
    listener.listen(True)
    wait_until(lambda: troubles)
    permission.touch()
    wait_until(lambda: listener.listening)
    assert len(troubles) == 1 and "privacy settings" in troubles[0]


def test_without_portaudio_the_fix_is_named(start, meddle):
    meddle("""
import ctypes.util, platform
ctypes.util.find_library, platform.system = lambda name: None, lambda: "Linux"
""")
    listener, _, troubles = start()
    listener.listen(True)
    wait_until(lambda: troubles)
    assert "libportaudio2" in troubles[0]
    assert check_microphone() == (False, troubles[0])


def test_without_its_model_it_says_so_and_keeps_the_microphone_shut(start, tmp_path):
    listener, _, troubles = start("whisper", model_folder=tmp_path)
    wait_until(lambda: troubles)
    assert "is not a Whisper model's folder" in troubles[0]
    assert not listener.ready and not listener.listening


def test_a_program_that_forgets_to_close_it_still_ends(room):
    program = (
        "from inkling.hearing.listener import Listener\n"
        "Listener(engine=None, model_folder=None, device=None, on_guess=id, on_trouble=id)"
        ".listen(True)"
    )
    subprocess.run([sys.executable, "-c", program], env=os.environ, timeout=60, check=True)


def test_a_sound_server_that_does_not_answer_is_named(room, monkeypatch):
    monkeypatch.setattr(devices, "PATIENCE", 2)
    room.server.send_signal(signal.SIGSTOP)
    try:
        assert check_microphone() == (False, devices.NOT_ANSWERING)
    finally:
        room.unplug()


def test_when_portaudio_sticks_that_is_told_and_listening_begins_again(room, start):
    others = set(multiprocessing.active_children())
    listener, _, troubles = start()
    switch_on(listener)
    (stuck,) = set(multiprocessing.active_children()) - others
    os.kill(stuck.pid, signal.SIGSTOP)
    wait_until(lambda: troubles)
    wait_until(lambda: listener.listening and not stuck.is_alive())
    assert troubles == [devices.UNPLUGGED]


def test_the_microphone_opens_again_without_a_new_process(room, start):
    listener, _, troubles = start()
    switch_on(listener)
    running = set(multiprocessing.active_children())
    switch_off(listener)
    switch_on(listener)
    assert set(multiprocessing.active_children()) <= running and not troubles


def test_a_game_that_is_killed_takes_a_stuck_portaudio_with_it(room, meddle):
    meddle("""
import threading, sounddevice
def stick(stream):
    print("stuck", flush=True)
    threading.Event().wait()
sounddevice.RawInputStream.start = stick
""")
    program = "from inkling.hearing.devices import SoundSystem; SoundSystem().open(None)"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"stuck"
        game.kill()
        game.communicate(timeout=60)  # which waits for every process that shares its output


def test_a_sound_server_that_has_gone_only_costs_the_recording_of_the_robot(room, tmp_path):
    line, before = synthesise("Is it a cat?", tmp_path / "line.wav"), Playback()
    began = time.monotonic()
    subprocess.run(["paplay", line], check=True)
    wait_until(lambda: before.between(began, time.monotonic()) is not None)
    room.unplug()
    after = Playback()
    wait_until(lambda: all(thread.name != "playback" for thread in threading.enumerate()))
    assert after.between(began, time.monotonic()) is None
