import numpy as np

from inkling.speech.speaker import Speaker
from tests.speech_server import speech_server
from tests.virtual_sound import RECORDING_RATE


def test_a_line_that_cuts_off_another_is_finished_only_once_it_is_said(
    room, qapp, qtbot, monkeypatch
):
    with speech_server(room.env) as address:
        monkeypatch.setenv("SPEECHD_ADDRESS", address)
        speaker = Speaker(qapp)
        qtbot.waitUntil(lambda: bool(speaker.voices), timeout=60_000)
        speaker.say("Could it be the Great Wall of China? " * 3, voice=None, pace="slow")
        qtbot.wait(1000)
        with room.record_speaker() as recording:
            speaker.say("Yes! I knew it, it's a hot air balloon!", voice=None, pace="slow")
            qtbot.waitUntil(lambda: not speaker.speaking, timeout=60_000)
        speaker.close()
    assert speaker.trouble is None
    assert np.ptp(np.flatnonzero(np.abs(recording.samples) > 1000)) > 1.5 * RECORDING_RATE
