"""The licence of everything that ends up in the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from inkling_assets import FOLDER as ASSETS

HERE = Path(__file__).parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def gather_licences(shipped: Iterable[tuple[str, str, str]], folder: Path) -> None:
    """Fill `folder`, given PyInstaller's name, source and kind for each file that it ships."""
    sources = {Path(source) for _, source, _ in shipped}
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    shutil.copytree(ASSETS / "licences", folder, dirs_exist_ok=True)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # the second on Windows
    python = next(file for home in homes for file in home.glob("LICENSE.txt"))
    shutil.copy(python, folder / "python.txt")
    (folder / "libraries").mkdir()
    for name, text in [*_of_python_packages(sources), *_of_system_packages(sources)]:
        (folder / "libraries" / f"{name}.txt").write_text(text, "utf-8")


def _of_python_packages(sources: set[Path]) -> Iterator[tuple[str, str]]:
    for package in distributions():
        files = {str(file): Path(file.locate()) for file in package.files or []}
        if package.name == "pyinstaller" or not sources.isdisjoint(files.values()):
            texts = [
                f"==== {name} ====\n\n{path.read_text('utf-8', errors='replace')}"
                for name, path in files.items()
                if LICENCE_FILE.search(name) and path.suffix not in (".py", ".pyc")
            ]
            yield f"{package.name}-{package.version}", "\n\n".join([_summary(package), *texts])


def _summary(package: Distribution) -> str:
    """Some packages name their licence and where its text is, but do not carry it."""
    wanted = re.compile(r"(Name|Version|Author|Home-page|Project-URL|(Classifier: )?License)")
    lines = (f"{field}: {value}" for field, value in package.metadata.items())
    return "\n".join(filter(wanted.match, lines))


def _of_system_packages(sources: set[Path]) -> Iterator[tuple[str, str]]:
    libraries = [path.resolve() for path in sources if path.match("lib/*-linux-gnu/*.so*")]
    if not libraries:
        return
    query = ["dpkg-query", "--search", *(f"*/{path.name}" for path in libraries)]
    owners = subprocess.run(query, capture_output=True, text=True, check=True).stdout
    for name in {line.split(":")[0] for line in owners.splitlines()}:
        yield name, Path("/usr/share/doc", name, "copyright").read_text("utf-8")
