import subprocess
import sys

import pytest

from inkling.hearing.engines.loading import load_engine
from inkling.models.catalogue import ENGINES, MODELS
from inkling_model.errors import InklingError


@pytest.mark.parametrize("name", ENGINES)
def test_a_wrong_or_damaged_folder_is_named(name, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = tmp_path / "mine"
    with pytest.raises(InklingError, match=f"mine is not a {MODELS[name].title} model's folder"):
        load_engine(name, folder)
    for file in MODELS[name].layouts[0]:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text("damaged")
    with pytest.raises(InklingError, match=r"could not load the speech model in .*mine"):
        load_engine(name, folder)
    assert not list(tmp_path.glob("cache/Inkling/whisper-*"))


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the cache with XDG_CACHE_HOME")
def test_whispers_first_use_leaves_no_torch_and_no_draft(whisper_model, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "cache/Inkling/whisper-draft/killed").mkdir(parents=True)
    script = (
        "import sys, pathlib; from inkling.hearing.engines.loading import load_engine;"
        "load_engine('whisper', pathlib.Path(sys.argv[1])); print('torch' in sys.modules)"
    )
    command = [sys.executable, "-c", script, whisper_model]
    assert subprocess.check_output(command, text=True) == "False\n"
    (converted,) = tmp_path.glob("cache/Inkling/whisper-*")
    assert (converted / "model.bin").is_file()
