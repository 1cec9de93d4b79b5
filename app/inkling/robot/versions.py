"""A household's robots: one file each, and a list that says which of them plays."""

import hashlib
import shutil
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from inkling.documents import Garbled, Unusable, read_document, write_document
from inkling.home import sole_use
from inkling_assets import GUESSER
from inkling_model.errors import InklingError
from inkling_model.files import DRAFTS, digest_of, unused_name, write_atomically
from inkling_model.words.profanity import is_profane
from inkling_training.retraining.examples import key, mark
from inkling_training.retraining.forgetting import without_words
from inkling_training.retraining.pedigree import Pedigree, about

FORMAT = 1
SHIPPED = "shipped"  # the id of the robot that comes with Inkling
SHIPPED_NAME = "Original"
SUFFIX = ".safetensors"
MOST_LETTERS = 60  # in a name
MOST_BYTES = 200_000_000  # in a robot's file

# A file is named by its digest, so any damage shows, and adding it twice adds nothing.
_Id = Annotated[str, msgspec.Meta(pattern=rf"^([0-9a-f]{{16}}|{SHIPPED})$")]


class _Listed(msgspec.Struct):
    name: str
    added: datetime


class _List(msgspec.Struct):
    version: int = FORMAT
    robots: dict[_Id, _Listed] = {}
    adopted: list[_Id] = []
    forgotten: list[str] = []  # marks of words, which are not to be picked up from guesses again


@dataclass(frozen=True)
class Robot:
    """One version. Its pedigree is None if its file cannot be opened."""

    id: str
    name: str
    added: datetime | None
    path: Path
    pedigree: Pedigree | None

    @property
    def own_words(self) -> list[str]:
        return self.pedigree.own_words if self.pedigree else []


class Robots:
    """Reads the folder afresh each time, since retraining changes it from another process."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._list_path = folder / "robots.json"
        self._list_is_garbled = False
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

    def own_words(self) -> list[str]:
        """The words that any robot here has, and the shipped one has not."""
        return list(dict.fromkeys(word for robot in self.all() for word in robot.own_words))

    def forgotten(self) -> list[str]:
        return self._read().forgotten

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
        _vet(file)
        new = digest_of(file)
        with self._changing() as listed:
            path = self._path(new)
            if path.exists() and digest_of(path) != new:
                path.rename(unused_name(path, "damaged"))
            if new not in listed.robots:
                now = datetime.now().astimezone()
                listed.robots[new] = _Listed(self._free(name or "Robot"), now)
            write_atomically(path, file.read_bytes())
        return self._robot(new, listed)

    def adopt(self, robot: Robot) -> None:
        _check(robot)
        with self._changing() as listed:
            listed.adopted = [*(each for each in listed.adopted if each != robot.id), robot.id]

    def previous(self) -> Robot | None:
        """The robot that rolling back would return to."""
        listed = self._read()
        earlier = [SHIPPED, *listed.adopted][:-1]
        return self._robot(earlier[-1], listed) if earlier and listed.adopted != [SHIPPED] else None

    def roll_back(self) -> Robot:
        """Return to the robot that played before this one, which is kept."""
        if self.previous() is None:
            raise InklingError("there is no earlier robot to roll back to")
        with self._changing() as listed:
            del listed.adopted[-1:]
        return self.current()

    def rename(self, robot: Robot, name: str) -> None:
        name = _tidy(name)
        if not 0 < len(name) <= MOST_LETTERS:
            raise InklingError(f"a robot's name needs 1 to {MOST_LETTERS} letters")
        with self._changing() as listed:
            if robot.id not in listed.robots:
                raise InklingError("the original robot keeps its name")
            if _plain(name) in (_plain(each.name) for each in self.all() if each.id != robot.id):
                raise InklingError(f"another robot is already called {name!r}")
            listed.robots[robot.id].name = name

    def delete(self, robot: Robot) -> None:
        """If it was playing, the one before it takes over."""
        if robot.id == SHIPPED:
            raise InklingError("the original robot cannot be deleted")
        with self._changing() as listed:
            listed.robots.pop(robot.id, None)
            listed.adopted = [each for each in listed.adopted if each != robot.id]
        robot.path.unlink(missing_ok=True)

    def delete_all(self) -> None:
        """Every robot but the shipped one, with any damaged or half-written file."""
        with self._between_lessons(), self._changing() as listed:
            listed.robots, listed.adopted, listed.forgotten = {}, [], []
            self._list_is_garbled = False  # it is overwritten, and not kept
            for pattern in (f"*{SUFFIX}", "robots.damaged-*"):
                for file in self._folder.glob(pattern):
                    file.unlink()

    def forget(self, keys: Collection[str]) -> None:
        """Rewrite each robot that has words with these keys. It keeps its name and its place."""
        with self._between_lessons():
            with self._changing() as listed:
                listed.forgotten = sorted({*listed.forgotten, *map(mark, keys)})
                for robot in self.all():
                    if (unwanted := _among(robot.path, keys)) and robot.id != SHIPPED:
                        self._rewrite(robot, without_words(robot.path, unwanted), listed)
            for file in self._folder.glob(f"*{SUFFIX}"):  # the old ones, and any damaged copy
                if _among(file, keys):
                    file.unlink()

    def share(self, robot: Robot, to: Path) -> None:
        """Write the one file that another household can `add`."""
        _check(robot)
        write_atomically(to, robot.path.read_bytes())

    def _rewrite(self, robot: Robot, content: bytes, listed: _List) -> None:
        _check(robot)  # or its damage would get a new digest, and pass for sound
        new = hashlib.sha256(content).hexdigest()[:16]
        write_atomically(self._path(new), content)
        renamed = {robot.id: new}
        listed.robots = {renamed.get(id, id): entry for id, entry in listed.robots.items()}
        latest_first = dict.fromkeys(renamed.get(id, id) for id in reversed(listed.adopted))
        listed.adopted = list(reversed(latest_first))

    @contextmanager
    def _between_lessons(self) -> Iterator[None]:
        """A lesson under way would hand on what is being removed, and so would its leavings."""
        home = self._folder.parent
        busy = "the robot is being retrained; try again when it has finished"
        with sole_use(home / "retraining.lock", otherwise=busy):
            for leaving in (*home.glob(".retraining"), *self._folder.glob(f"{DRAFTS}*")):
                shutil.rmtree(leaving)
            yield

    def _free(self, name: str) -> str:
        name = _tidy(name)[: MOST_LETTERS - 5] or "Robot"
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

    @contextmanager
    def _changing(self) -> Iterator[_List]:
        """The list, which is saved if the block ends well. A damaged one is first set aside."""
        busy = "another program is changing the robots; try again in a moment"
        with sole_use(self._folder / "robots.lock", otherwise=busy, patience=10):
            listed = self._read()
            yield listed
            if self._list_is_garbled:
                self._list_path.rename(unused_name(self._list_path, "damaged"))
            write_document(self._list_path, listed)
            self.trouble = None

    def _read(self) -> _List:
        self._list_is_garbled = False
        try:
            return read_document(self._list_path, _List, newest=FORMAT) or _List()
        except Garbled as fault:
            self._list_is_garbled = True
            self.trouble = f"{self._list_path} {fault}. No robot is lost; choose one to play."
            return self._list_of_files()
        except Unusable as fault:
            raise InklingError(f"{self._list_path} {fault}") from fault

    def _list_of_files(self) -> _List:
        files = sorted(self._folder.glob("[0-9a-f]" * 16 + SUFFIX), key=lambda f: f.stat().st_mtime)
        listed = _List()
        for number, file in enumerate(files, start=1):
            added = datetime.fromtimestamp(file.stat().st_mtime).astimezone()
            listed.robots[file.stem] = _Listed(f"Robot {number}", added)
        return listed


def _among(file: Path, keys: Collection[str]) -> list[str]:
    """Those of a robot's own words that have these keys."""
    try:
        return [word for word in about(file).pedigree.own_words if key(word) in keys]
    except (InklingError, OSError):
        return []


def _check(robot: Robot) -> None:
    """Raise the reason why a robot cannot play, if there is one."""
    if robot.id == SHIPPED:
        return
    try:
        if digest_of(robot.path) != robot.id:
            raise InklingError(f"the file of {robot.name!r} is damaged ({robot.path})")
    except OSError as error:
        cause = f"{robot.path}: {error.strerror}"
        raise InklingError(f"the file of {robot.name!r} cannot be read ({cause})") from error
    about(robot.path)


def _vet(file: Path) -> None:
    """Raise the reason why a file from elsewhere cannot be a robot here, if there is one."""
    from inkling_model.guesser.quick.weights import load_network  # late: it brings torch

    if file.stat().st_size > MOST_BYTES:
        raise InklingError(f"{file} is over {MOST_BYTES // 10**6} MB, too large for a robot")
    words = about(file).words
    load_network(file)
    if any(map(is_profane, set(words) - set(about(GUESSER).words))):
        raise InklingError(f"{file} is a robot that says words unfit for a family game")


def _tidy(name: str) -> str:
    """On one line, without what a terminal would obey or a file's name failed to decode."""
    kept = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in name)
    return " ".join("".join(kept).split())


def _plain(name: str) -> str:
    return _tidy(name).casefold()
