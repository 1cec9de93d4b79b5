import logging
import os
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import soundfile

from inkling.voice import listener as listener_module
from inkling.voice.checks import check_microphone
from inkling.voice.listener import Listener
from inkling.voice.playback import Playback
from tests.voice.fixtures import clip, load, synthesise, wait_until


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


def test_a_refused_microphone_is_told_and_tried_again(room, start, monkeypatch):
    import sounddevice

    def refuse(**options):
        raise sounddevice.PortAudioError("Unanticipated host error")

    with monkeypatch.context() as refusing:
        refusing.setattr(sounddevice, "InputStream", refuse)
        listener, _, troubles = start()
        listener.listen(True)
        wait_until(lambda: troubles)
    wait_until(lambda: listener.listening)
    assert len(troubles) == 1 and "privacy settings" in troubles[0]


def test_without_portaudio_the_fix_is_named(start, monkeypatch):
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr("platform.system", lambda: "Linux")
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
        "from inkling.voice.listener import Listener\n"
        "Listener(engine=None, model_folder=None, device=None, on_guess=id, on_trouble=id)"
        ".listen(True)"
    )
    subprocess.run([sys.executable, "-c", program], env=os.environ, timeout=60, check=True)


def test_a_stuck_sound_system_is_named_and_does_not_keep_the_program_open(room):
    program = """
import threading, sounddevice
from inkling.voice import checks, devices, listener
devices.PATIENCE = listener.WINDING_UP = 0.1
stuck = threading.Event()
sounddevice.InputStream.start = lambda self: (stuck.set(), threading.Event().wait())
listener.Listener(
    engine=None, model_folder=None, device=None, on_guess=id, on_trouble=id
).listen(True)
stuck.wait()
print(checks.check_microphone()[1])
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60)
    assert said.startswith("The sound system is not answering")


def test_a_sound_server_that_has_gone_only_costs_the_recording_of_the_robot(room, tmp_path):
    line, before = synthesise("Is it a cat?", tmp_path / "line.wav"), Playback()
    began = time.monotonic()
    subprocess.run(["paplay", line], check=True)
    wait_until(lambda: before.between(began, time.monotonic()) is not None)
    room.unplug()
    after = Playback()
    wait_until(lambda: all(thread.name != "playback" for thread in threading.enumerate()))
    assert after.between(began, time.monotonic()) is None
