"""A household's robots: one file each, and a list that says which of them plays."""

import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from inkling_assets import GUESSER
from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_training.household.pedigree import Pedigree, about, fingerprint

FORMAT = 1
SHIPPED = "shipped"  # the id of the robot that comes with Inkling
SHIPPED_NAME = "Original"
SUFFIX = ".safetensors"
MOST_LETTERS = 60  # in a name
MOST_BYTES = 200_000_000  # in a robot's file

# A file is named by its fingerprint, so any damage shows, and adding it twice adds nothing.
_Id = Annotated[str, msgspec.Meta(pattern=rf"^([0-9a-f]{{16}}|{SHIPPED})$")]


class _Versioned(msgspec.Struct):
    version: int = FORMAT


class _Listed(msgspec.Struct):
    name: str
    added: datetime


class _List(_Versioned):
    robots: dict[_Id, _Listed] = {}
    adopted: list[_Id] = []


@dataclass(frozen=True)
class Robot:
    """One version. Its pedigree is None if its file cannot be opened."""

    id: str
    name: str
    added: datetime | None
    path: Path
    pedigree: Pedigree | None


class Robots:
    """Reads the folder afresh each time, since retraining changes it from another process."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._list_path = folder / "robots.json"
        self.trouble: str | None = None

    def current_weights(self) -> Path:
        """The file of the robot that plays."""
        return self.current().path

    def trained_words(self) -> list[str]:
        """The words that the current robot has seen drawings of."""
        known = about(self.current_weights())
        return [word for word in known.words if word not in known.pedigree.overheard]

    def taught_words(self) -> list[str]:
        """Those of them that a household taught it."""
        return about(self.current_weights()).pedigree.taught

    def current(self) -> Robot:
        """The adopted robot. If that cannot play, the shipped one, and `trouble` says why."""
        try:
            listed = self._read()
            robot = self._robot(listed.adopted[-1] if listed.adopted else SHIPPED, listed)
            _check(robot)
        except InklingError as error:
            self.trouble = f"The original robot is playing, because {error}."
            return self._robot(SHIPPED, _List())
        return robot

    def all(self) -> list[Robot]:
        """The shipped robot, and then the others from oldest to newest."""
        listed = self._read()
        return [self._robot(each, listed) for each in [SHIPPED, *listed.robots]]

    def named(self, name: str) -> Robot:
        for robot in self.all():
            if _plain(name) in (_plain(robot.name), robot.id):
                return robot
        raise InklingError(f"there is no robot called {name!r}; `inkling robots` lists them")

    def add(self, file: Path, *, name: str | None = None) -> Robot:
        """Keep a copy of a robot's file, without adopting it."""
        from inkling_model.weights import load_network  # late: it brings torch

        if file.stat().st_size > MOST_BYTES:
            raise InklingError(f"{file} is over {MOST_BYTES // 10**6} MB, too large for a robot")
        about(file)
        load_network(file)
        listed, new = self._read(), fingerprint(file)
        write_atomically(self._path(new), file.read_bytes())
        if new not in listed.robots:
            listed.robots[new] = _Listed(self._free(name or "Robot"), datetime.now().astimezone())
            self._write(listed)
        return self._robot(new, listed)

    def adopt(self, robot: Robot) -> None:
        _check(robot)
        listed = self._read()
        listed.adopted = [*(each for each in listed.adopted if each != robot.id), robot.id]
        self._write(listed)
        self.trouble = None

    def previous(self) -> Robot | None:
        """The robot that rolling back would return to."""
        listed = self._read()
        earlier = [SHIPPED, *listed.adopted][:-1]
        return self._robot(earlier[-1], listed) if earlier and listed.adopted != [SHIPPED] else None

    def roll_back(self) -> Robot:
        """Return to the robot that played before this one, which is kept."""
        if self.previous() is None:
            raise InklingError("there is no earlier robot to roll back to")
        listed = self._read()
        listed.adopted.pop()
        self._write(listed)
        self.trouble = None
        return self.current()

    def rename(self, robot: Robot, name: str) -> None:
        listed, name = self._read(), " ".join(name.split())
        if robot.id not in listed.robots:
            raise InklingError("the original robot keeps its name")
        if not 0 < len(name) <= MOST_LETTERS:
            raise InklingError(f"a robot's name needs 1 to {MOST_LETTERS} letters")
        if any(_plain(each.name) == _plain(name) and each.id != robot.id for each in self.all()):
            raise InklingError(f"another robot is already called {name!r}")
        listed.robots[robot.id].name = name
        self._write(listed)

    def delete(self, robot: Robot) -> None:
        """If it was playing, the one before it takes over."""
        listed = self._read()
        if robot.id == SHIPPED:
            raise InklingError("the original robot cannot be deleted")
        listed.robots.pop(robot.id, None)
        listed.adopted = [each for each in listed.adopted if each != robot.id]
        self._write(listed)
        robot.path.unlink(missing_ok=True)

    def share(self, robot: Robot, to: Path) -> None:
        """Write the one file that another household can `add`."""
        _check(robot)
        write_atomically(to, robot.path.read_bytes())

    def _free(self, name: str) -> str:
        name = " ".join(name.split())[: MOST_LETTERS - 5] or "Robot"
        taken = {_plain(robot.name) for robot in self.all()}
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
        return next(each for each in (name, *numbered) if _plain(each) not in taken)

    def _path(self, id: str) -> Path:
        return GUESSER if id == SHIPPED else self._folder / f"{id}{SUFFIX}"

    def _robot(self, id: str, listed: _List) -> Robot:
        path, entry = self._path(id), listed.robots.get(id)
        try:
            pedigree = about(path).pedigree
        except (InklingError, OSError):
            pedigree = None
        if entry is None:
            return Robot(id, SHIPPED_NAME if id == SHIPPED else id, None, path, pedigree)
        return Robot(id, entry.name, entry.added, path, pedigree)

    def _read(self) -> _List:
        try:
            text = self._list_path.read_text("utf-8-sig")
            if msgspec.json.decode(text, type=_Versioned).version > FORMAT:
                raise InklingError(f"{self._list_path} was made by a newer Inkling; upgrade")
            return msgspec.json.decode(text, type=_List)
        except FileNotFoundError:
            return _List()
        except OSError as error:
            raise InklingError(f"{self._list_path} cannot be read: {error.strerror}") from error
        except (msgspec.DecodeError, UnicodeDecodeError):
            return self._list_again()

    def _list_again(self) -> _List:
        """Keep a damaged list, and make a new one from the files that are there."""
        kept = self._list_path.rename(self._folder / f"robots.damaged-{time.time_ns()}.json")
        self.trouble = f"The list of robots was damaged, and is kept as {kept}. Choose one again."
        files = sorted(self._folder.glob("[0-9a-f]" * 16 + SUFFIX), key=lambda f: f.stat().st_mtime)
        listed = _List()
        for number, file in enumerate(files, start=1):
            added = datetime.fromtimestamp(file.stat().st_mtime).astimezone()
            listed.robots[file.stem] = _Listed(f"Robot {number}", added)
        self._write(listed)
        return listed

    def _write(self, listed: _List) -> None:
        write_atomically(self._list_path, msgspec.json.format(msgspec.json.encode(listed)))


def _check(robot: Robot) -> None:
    """Raise the reason why a robot cannot play, if there is one."""
    if robot.id == SHIPPED:
        return
    try:
        if fingerprint(robot.path) != robot.id:
            raise InklingError(f"the file of {robot.name!r} is damaged ({robot.path})")
    except OSError as error:
        cause = f"{robot.path}: {error.strerror}"
        raise InklingError(f"the file of {robot.name!r} cannot be read ({cause})") from error
    about(robot.path)


def _plain(name: str) -> str:
    return " ".join(name.split()).casefold()
