import json

import numpy as np
import pytest
import soundfile
import soxr
from click.testing import CliRunner

from inkling.cli.main import inkling
from inkling.hearing.sound import read_sound
from inkling_model.errors import InklingError
from tests.hearing.fixtures import clip, load, whisper_model  # noqa: F401


def hear(*arguments):
    result = CliRunner().invoke(inkling, ["hear", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


@pytest.mark.usefixtures("whisper_model")
def test_each_file_gives_a_line_however_it_was_saved(data, tmp_path):
    frog = load(clip(data, "frog"))
    fast = soxr.resample(frog, 16_000, 48_000)
    saved = {
        "right channel only.wav": (np.stack([0 * fast, fast], axis=1), 48_000, "PCM_24"),
        "télé.WAV": (soxr.resample(frog, 16_000, 44_100) / 20, 44_100, "FLOAT"),
        "eight bits.wav": (soxr.resample(frog, 16_000, 22_050), 22_050, "PCM_U8"),
        "empty.wav": (frog[:0], 16_000, "PCM_16"),
    }
    for name, content in saved.items():
        soundfile.write(tmp_path / name, *content)
    noise = data / "speech" / "not-guesses" / "noise-00.wav"
    lines = hear("--json", noise, *(tmp_path / name for name in saved)).splitlines()
    assert lines[1] == '{"guesses":["frog"]}'
    assert [json.loads(line)["guesses"] for line in lines] == [[], *[["frog"]] * 3, []]


def test_a_model_can_be_given_as_a_folder(data, whisper_model):  # noqa: F811
    path = clip(data, "camel")
    assert hear(path, "--model", whisper_model) == f"{path}: camel\n"


def test_a_card_is_heard_as_in_a_round_with_it(data, whisper_model):  # noqa: F811
    said = data / "speech" / "not-guesses" / "word-02.wav"
    assert hear(said, "--json", "--card", "backward") == '{"guesses":["backward"]}\n'
    assert hear(said, "--json") == '{"guesses":[]}\n'


def test_nothing_is_downloaded_without_consent(site):
    with pytest.raises(InklingError, match=r"41 MB.*--download"):
        hear(__file__, "--engine", "vosk")
    assert len(site.fetched) == 0
    for _ in range(2):
        hear("--engine", "vosk", "--download")
    assert len(site.fetched) == 1


@pytest.mark.parametrize("content", [b"", b"RIFF", b"cat, dog"])
def test_a_file_that_is_not_sound_is_named(tmp_path, content):
    (tmp_path / "notes.wav").write_bytes(content)
    with pytest.raises(InklingError, match=r"notes\.wav: cannot be read as sound"):
        list(read_sound(tmp_path / "notes.wav"))
