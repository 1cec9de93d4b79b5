"""The built download, unpacked and run as it would be on a family's computer."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.conftest import sound, stacked_deck  # noqa: F401

PROGRAMS = {  # the one that opens the window, and the one for commands
    "linux": ["inkling"] * 2,
    "darwin": ["Inkling.app/Contents/MacOS/inkling"] * 2,
    "win32": ["Inkling.exe", "inkling-console.exe"],
}
DEVELOPERS_OWN = ("PYTHON", "VIRTUAL_ENV", "XDG_", "LD_", "HF_HOME", "HF_HUB_CACHE", "INKLING_")


class Bundle:
    def __init__(self, archive, user):
        shutil.unpack_archive(archive, user / "Mes jeux d’été")
        self.archive, self.user, self.folder = archive, user, user / "Mes jeux d’été" / "Inkling"
        self.game, self.console = (self.folder / name for name in PROGRAMS[sys.platform])

    def environment(self):
        """A home of its own, and nothing at all on the path."""
        kept = {name: it for name, it in os.environ.items() if not name.startswith(DEVELOPERS_OWN)}
        homes = dict.fromkeys(["HOME", "USERPROFILE", "PATH"], str(self.user))
        return kept | homes | {"INKLING_HOME": os.environ["INKLING_HOME"]}

    def run(self, *arguments, **variables):
        """The command's standard output, once it has succeeded."""
        done = subprocess.run(
            [self.console, *arguments],
            cwd=self.user,
            env=self.environment() | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=900,
        )
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout

    def ask(self, *arguments, **variables):
        return list(map(json.loads, self.run(*arguments, "--json", **variables).splitlines()))


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    if "INKLING_BUNDLE" not in os.environ:
        pytest.skip("INKLING_BUNDLE names no folder; `packaging/inkling.sh bundle` builds one")
    (archive,) = Path(os.environ["INKLING_BUNDLE"]).glob("Inkling-*")
    user = tmp_path_factory.mktemp("users") / "Zoë Müller"
    yield Bundle(archive, user)
    shutil.rmtree(user, ignore_errors=True)  # pytest would keep a gigabyte for each run


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("INKLING_HOME", str(tmp_path / "Nos données"))
    return tmp_path / "Nos données"
