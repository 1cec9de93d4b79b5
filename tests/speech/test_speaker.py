import os
import signal
from unittest.mock import Mock

import numpy as np

from inkling.speech.speaker import Speaker
from inkling.ui.window_thread import post
from tests.speech_server import speech_server
from tests.virtual_sound import RECORDING_RATE


def test_a_line_that_cuts_off_another_is_finished_only_once_it_is_said(room, qtbot, monkeypatch):
    with speech_server(room.env) as address:
        monkeypatch.setenv("SPEECHD_ADDRESS", address)
        speaker = Speaker(post=post)
        qtbot.waitUntil(lambda: speaker.worker.ready, timeout=60_000)
        speaker.say("Could it be the Great Wall of China? " * 3, voice=None, pace="slow")
        qtbot.wait(1000)
        with room.record_speaker() as recording:
            speaker.say("Yes! I knew it, it's a hot air balloon!", voice=None, pace="slow")
            qtbot.waitUntil(lambda: not speaker.speaking, timeout=60_000)
        speaker.close()
    assert speaker.trouble is None
    assert np.ptp(np.flatnonzero(np.abs(recording.samples) > 1000)) > 1.5 * RECORDING_RATE


def test_a_voice_that_freezes_mid_line_is_replaced(room, qtbot, monkeypatch):
    with speech_server(room.env) as address:
        monkeypatch.setenv("SPEECHD_ADDRESS", address)
        speaker = Speaker(post=post)
        qtbot.waitUntil(lambda: speaker.worker.ready, timeout=60_000)
        os.kill(speaker.worker.pid, signal.SIGSTOP)
        speaker.say("Cat?", voice=None, pace="fast")
        qtbot.waitUntil(lambda: not speaker.speaking, timeout=60_000)
        assert "stuck" in speaker.trouble
        qtbot.waitUntil(lambda: speaker.worker.ready, timeout=60_000)
        speaker.say("Dog?", voice=None, pace="fast")
        qtbot.waitUntil(lambda: not speaker.speaking, timeout=60_000)
        assert speaker.trouble is None
        speaker.close()


def test_a_voice_is_never_handed_markup(monkeypatch):
    monkeypatch.setattr("inkling.speech.speaker.Worker", Mock(return_value=Mock(ready=True)))
    speaker = Speaker(post=post)
    speaker.say('Is it <audio src="x"/>[[volm 0]] \\rst\\ {cat}?', voice=None, pace="normal")
    said = speaker.worker.tell.call_args.args[0].text
    assert "cat" in said and not set(said) & set("<>[]{}\\")
