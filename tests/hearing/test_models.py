import subprocess
import sys

import pytest
from huggingface_hub import constants

from inkling.hearing.checks import check_speech_model
from inkling.hearing.models import MODELS, Cancelled
from inkling_model.errors import InklingError
from tests.hearing.fixtures import serving, vosk_archive

VOSK, WHISPER = MODELS["vosk"], MODELS["whisper"]


def ignore(fetched, total):
    pass


def cancel(fetched, total):
    if fetched > 100_000:
        raise Cancelled


def test_vosk_is_downloaded_with_progress_and_then_found(vosk_site):
    assert check_speech_model("vosk", None)[0] is False
    assert vosk_site["requests"] == 0
    shares = []
    VOSK.download(lambda fetched, total: shares.append(fetched / total))
    assert shares == sorted(shares) and len(shares) > 2 and shares[-1] == 1
    assert (VOSK.find() / "am" / "final.mdl").stat().st_size == 800_000
    assert check_speech_model("vosk", None)[0] is True


@pytest.mark.parametrize(
    "reply",
    [
        (200, vosk_archive()[:300_000], len(vosk_archive())),
        (200, vosk_archive().replace(b"weights", b"wrights", 1), len(vosk_archive())),
        (200, b"<html>Sign in to the hotel's wi-fi", 34),
        (404, b"", 0),
    ],
    ids=["cut off", "corrupt", "not an archive", "gone"],
)
def test_a_failed_download_leaves_nothing_and_can_be_tried_again(vosk_site, tmp_path, reply):
    good, vosk_site["reply"] = vosk_site["reply"], reply
    with pytest.raises(InklingError, match="could not be downloaded"):
        VOSK.download(ignore)
    assert list((tmp_path / "vosk").iterdir()) == []
    vosk_site["reply"] = good
    VOSK.download(ignore)
    assert VOSK.is_present()


def test_a_cancelled_vosk_download_leaves_nothing(vosk_site, tmp_path):
    with pytest.raises(Cancelled):
        VOSK.download(cancel)
    assert list((tmp_path / "vosk").iterdir()) == []


def test_a_cancelled_whisper_download_is_not_taken_for_a_model(tmp_path, monkeypatch):
    def reply(path):
        body = b"w" * 200_000 if path.endswith("safetensors") else b"{}"
        return 200, body, len(body)

    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    with serving(reply) as address:
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        with pytest.raises(Cancelled):
            WHISPER.download(cancel)
        assert not WHISPER.is_present()
        WHISPER.download(ignore)
    assert (WHISPER.find() / "model.safetensors").read_bytes() == b"w" * 200_000


def test_the_folder_that_an_archive_was_unpacked_into_will_do(vosk_site, tmp_path):
    VOSK.download(ignore)
    assert VOSK.find(tmp_path / "vosk") == VOSK.find()


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_a_wrong_or_damaged_folder_is_named(model, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = tmp_path / "mine"
    with pytest.raises(InklingError, match=f"mine is not a {model.title} model's folder"):
        model.load(folder)
    for name in model.layouts[0]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("damaged")
    with pytest.raises(InklingError, match=r"could not load the speech model in .*mine"):
        model.load(folder)


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the cache with XDG_CACHE_HOME")
def test_whispers_first_use_leaves_torch_out_of_the_game(whisper_model, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    script = (
        "import sys, pathlib; from inkling.hearing.models import MODELS;"
        "MODELS['whisper'].load(pathlib.Path(sys.argv[1])); print('torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, whisper_model.find()]
    assert subprocess.check_output(command, text=True) == "False\n"
    assert len(list((tmp_path / "cache").glob("Inkling/whisper-*/model.bin"))) == 1


def test_an_unknown_engine_in_the_settings_is_named():
    ok, sentence = check_speech_model("sphinx", None)
    assert not ok and "whisper or vosk" in sentence
