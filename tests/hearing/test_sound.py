"""A sound file gives the same sound however it was saved."""

import struct

import numpy as np
import pytest
import soundfile

from inkling.hearing.sound import RATE, read_sound
from inkling_model.errors import InklingError

SECONDS = 1.5


def note(rate):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(SECONDS * rate)) / rate)


def assert_is_the_note(path, *, seconds=SECONDS):
    heard = np.concatenate(list(read_sound(path)))
    assert len(heard) == pytest.approx(seconds * RATE, abs=2)
    assert np.abs(heard[200:-200] - note(RATE)[200 : len(heard) - 200]).max() < 0.03


@pytest.mark.parametrize(
    ("rate", "channels", "format", "subtype"),
    [
        (8_000, 1, "WAV", "ULAW"),  # a telephone
        (11_025, 1, "WAV", "PCM_U8"),
        (44_100, 2, "WAV", "PCM_16"),
        (48_000, 6, "WAVEX", "PCM_24"),
        (96_000, 2, "RF64", "FLOAT"),
        (44_100, 2, "FLAC", "PCM_16"),  # and these two only renamed
        (22_050, 1, "AIFF", "PCM_16"),
    ],
)
def test_rate_depth_and_channels_make_no_difference(tmp_path, rate, channels, format, subtype):
    samples = np.stack([note(rate)] * channels, axis=1)
    soundfile.write(tmp_path / "Zoë 🐱.WAV", samples, rate, subtype, format=format)
    assert_is_the_note(tmp_path / "Zoë 🐱.WAV")


def with_sizes(wav, size):
    return wav[:4] + struct.pack("<I", size) + wav[8:40] + struct.pack("<I", size) + wav[44:]


@pytest.mark.parametrize(
    ("change", "seconds"),
    [
        pytest.param(lambda wav: with_sizes(wav, 2**32 - 1), SECONDS, id="written to a pipe"),
        pytest.param(lambda wav: wav[: 44 + 2 * RATE + 1], 1, id="cut short"),
        pytest.param(lambda wav: wav[:36] + b"note\3\0\0\0cat\0" + wav[36:], SECONDS, id="titled"),
        pytest.param(lambda wav: wav + b"TAG" + bytes(125), SECONDS, id="tagged by a player"),
    ],
)
def test_a_header_that_is_not_quite_right_loses_no_sound(tmp_path, change, seconds):
    path = tmp_path / "shout.wav"
    soundfile.write(path, note(RATE), RATE, "PCM_16")
    path.write_bytes(change(path.read_bytes()))
    assert_is_the_note(path, seconds=seconds)


def test_a_phones_recording_is_refused_with_what_to_do(tmp_path):
    (tmp_path / "memo.wav").write_bytes(b"\0\0\0\x1cftypM4A " + bytes(1000))
    with pytest.raises(InklingError, match=r"memo\.wav: cannot be read as sound.*save it as WAV"):
        list(read_sound(tmp_path / "memo.wav"))


def test_a_recording_that_was_never_finished_is_not_taken_for_silence(tmp_path):
    path = tmp_path / "shout.wav"
    soundfile.write(path, note(RATE), RATE, "PCM_16")
    path.write_bytes(with_sizes(path.read_bytes(), 0))
    with pytest.raises(InklingError, match="never finished"):
        list(read_sound(path))
