"""A model that is published as a zip archive, whose name holds its version."""

import shutil
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from inkling.models.model import Model, Progress

DRAFT = ".downloading-"


@dataclass(frozen=True, kw_only=True)
class ArchiveModel(Model):
    address: str
    target: Path  # the folder that it is unpacked as

    def is_stored(self) -> bool:
        return self.target.exists()

    def _downloaded(self) -> Path | None:
        return self.target if self._is_model(self.target) else None

    def _download(self, progress: Progress) -> None:
        """All of it, since only the archive has checksums."""
        import requests

        self._need_room(3 * self.megabytes, folder=self.target.parent)  # packed and unpacked
        with TemporaryDirectory(dir=self.target.parent, prefix=DRAFT) as draft:
            archive = Path(draft, "model.zip")
            with requests.get(self.address, stream=True, timeout=30) as reply:
                reply.raise_for_status()
                total = int(reply.headers.get("Content-Length", self.megabytes * 10**6))
                with archive.open("wb") as file:
                    for chunk in reply.iter_content(chunk_size=1 << 18):
                        file.write(chunk)
                        progress(min(file.tell() / total, 1))
            with zipfile.ZipFile(archive) as files:
                files.extractall(draft)
            unpacked = self.find(Path(draft))
            self._remove()
            unpacked.rename(self.target)

    def _remove(self) -> None:
        if self.target.exists():
            shutil.rmtree(self.target)

    def _leftovers(self) -> Iterator[tuple[Path, Path]]:
        return ((draft, self._lock) for draft in self.target.parent.glob(f"{DRAFT}*"))
