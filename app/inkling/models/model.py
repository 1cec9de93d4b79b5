"""What every optional model has in common, wherever it comes from."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from inkling.home import sole_use
from inkling_model.errors import InklingError

Progress = Callable[[float], None]  # told the share that is done; it may raise `CancelledError`

SPARE_MEGABYTES = 100  # a download must not fill the disk that the journal is on


def cache_folder() -> Path:
    """For what Inkling makes from a model, and can make again."""
    return platformdirs.user_cache_path("Inkling", False)


@dataclass(frozen=True, kw_only=True)
class Model(ABC):
    name: str  # as commands and settings spell it
    title: str
    megabytes: int
    host: str
    licence: str
    layouts: tuple[tuple[str, ...], ...]  # a model's folder has all the files of one of these

    def find(self, chosen: Path | None = None) -> Path:
        """The model's folder: the one that the player chose, or else the downloaded one."""
        if chosen is None:
            if folder := self._downloaded():
                return folder
            state = "is damaged" if self.is_stored() else "has not been downloaded"
            raise InklingError(
                f"The {self.title} model {state} ({self.megabytes:,} MB, from {self.host}). Get it "
                "on the Models screen, with --download, "
                f"or by `inkling models download {self.name}`."
            )
        # Unpacking an archive often leaves the model one folder further down.
        for folder in (chosen, *sorted(chosen.glob("*/"))):
            if self._is_model(folder):
                return folder
        needs = ", ".join(self.layouts[0])
        raise InklingError(f"{chosen} is not a {self.title} model's folder, which holds {needs}.")

    def folder(self, chosen: Path | None = None) -> Path | None:
        """As `find`, for a caller who does not need to know why there is none."""
        with suppress(InklingError, OSError):
            return self.find(chosen)
        return None

    def download(self, progress: Progress) -> None:
        """Fetch what is missing or damaged. If that is cut off, none of it is taken for whole."""
        self.clear_leftovers()
        with self._sole_use():
            try:
                self._download(progress)
            except (CancelledError, InklingError):
                raise
            except Exception as error:  # the network, the disk and the archive each have their own
                raise InklingError(
                    f"The {self.title} model could not be downloaded from {self.host}. "
                    f"Check the connection, and try again. ({gist(error)})"
                ) from error

    def remove(self) -> None:
        """Delete the download. A folder that the player chose is never touched."""
        self.clear_leftovers()
        with self._sole_use():
            self._remove()
            self.forget_conversions()

    def forget_conversions(self) -> None:
        for folder in cache_folder().glob(f"{self.name}-*/"):
            shutil.rmtree(folder, ignore_errors=True)

    def clear_leftovers(self) -> None:
        """Delete what a killed download left, but nothing that a running one is writing."""
        for leftover, lock in self._leftovers():
            with suppress(InklingError, OSError), sole_use(lock, otherwise="in use"):
                shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()

    def is_intact(self) -> bool:
        """Whether the download is as it was published. It may read every byte."""
        return self._downloaded() is not None

    @abstractmethod
    def is_stored(self) -> bool:
        """Whether there is a download, whole or damaged, for `remove` to delete."""

    @property
    def _lock(self) -> Path:
        return cache_folder() / f"{self.name}.lock"

    def _sole_use(self) -> AbstractContextManager[None]:
        return sole_use(self._lock, otherwise=f"The {self.title} model is being downloaded now.")

    def _need_room(self, megabytes: int, *, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        needed, free = megabytes + SPARE_MEGABYTES, shutil.disk_usage(folder).free // 10**6
        if free < needed:
            raise InklingError(
                f"The {self.title} model needs {needed:,} MB of free space in {folder}, "
                f"and there is only {free:,} MB. Make some room, and try again."
            )

    def _is_model(self, folder: Path) -> bool:
        return any(all((folder / name).is_file() for name in names) for names in self.layouts)

    @abstractmethod
    def _downloaded(self) -> Path | None: ...

    @abstractmethod
    def _download(self, progress: Progress) -> None: ...

    @abstractmethod
    def _remove(self) -> None: ...

    @abstractmethod
    def _leftovers(self) -> Iterator[tuple[Path, Path]]:
        """Each unfinished file or folder, and the lock that its writer would be holding."""


def gist(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__
