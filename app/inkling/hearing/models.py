"""Each engine's model: where it is kept, how it is fetched, and loading it."""

import shutil
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from inkling.hearing.engine import Engine
from inkling_model.errors import InklingError

# Told the bytes fetched and the bytes in all. It may raise `Cancelled`.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The player stopped a download."""


class SpeechModel(ABC):
    title: str
    megabytes: int
    host: str
    layouts: tuple[tuple[str, ...], ...]  # a model's folder has all the files of one of these

    def find(self, chosen: Path | None = None) -> Path:
        """The model's folder: the one that the player chose, or else the downloaded one."""
        if chosen is None:
            if (folder := self._downloaded()) and self._is_model(folder):
                return folder
            raise InklingError(
                f"{self.title}'s speech model has not been downloaded ({self.megabytes} MB, from "
                f"{self.host}). Get it on the Microphone screen, or with `inkling hear --download`."
            )
        # Unpacking an archive often leaves the model one folder further down.
        for folder in (chosen, *sorted(chosen.glob("*/"))):
            if self._is_model(folder):
                return folder
        needs = ", ".join(self.layouts[0])
        raise InklingError(f"{chosen} is not a {self.title} model's folder, which holds {needs}.")

    def is_present(self, chosen: Path | None = None) -> bool:
        try:
            self.find(chosen)
        except InklingError:
            return False
        return True

    def download(self, progress: Progress) -> None:
        """Fetch the model. If that is cut off, no part of it will be taken for the whole."""
        try:
            self._download(progress)
        except Cancelled:
            raise
        except Exception as error:  # the network, the disk and the archive each have their own
            raise InklingError(
                f"{self.title}'s speech model could not be downloaded from {self.host}. "
                f"Check the connection and the free space, and try again. ({_gist(error)})"
            ) from error

    def load(self, chosen: Path | None = None) -> Engine:
        folder = self.find(chosen)
        try:
            return self._load(folder)
        except Exception as error:  # both libraries raise bare exceptions for a damaged model
            raise InklingError(
                f"{self.title} could not load the speech model in {folder}. "
                f"Delete it and download it again, or choose another. ({_gist(error)})"
            ) from error

    def _is_model(self, folder: Path) -> bool:
        return any(all((folder / name).is_file() for name in names) for names in self.layouts)

    @abstractmethod
    def _downloaded(self) -> Path | None: ...

    @abstractmethod
    def _download(self, progress: Progress) -> None: ...

    @abstractmethod
    def _load(self, folder: Path) -> Engine: ...


class WhisperModel(SpeechModel):
    title = "Whisper"
    megabytes = 293
    host = "huggingface.co"
    repository = "openai/whisper-base"
    layouts = (
        ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"),
        ("config.json", "tokenizer.json", "model.bin"),  # already converted for CTranslate2
    )

    def _downloaded(self) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        weights = try_to_load_from_cache(self.repository, "model.safetensors")
        return Path(weights).parent if isinstance(weights, str) else None

    def _download(self, progress: Progress) -> None:
        from huggingface_hub import constants, hf_hub_download
        from tqdm import tqdm

        fetched, total = 0, self.megabytes * 10**6

        class Bar(tqdm):  # type: ignore[misc]
            def __init__(self, **options: Any) -> None:
                super().__init__(disable=True)

            def update(self, count: int) -> None:
                nonlocal fetched
                fetched += count
                progress(min(fetched, total), total)

        constants.HF_HUB_DISABLE_XET = True  # its transfers run where `progress` cannot stop them
        constants.HF_HUB_DISABLE_TELEMETRY = True
        for name in self.layouts[0]:
            hf_hub_download(self.repository, name, token=False, tqdm_class=Bar)

    def _load(self, folder: Path) -> Engine:
        from inkling.hearing.whisper import Whisper

        return Whisper(folder)


class VoskModel(SpeechModel):
    title = "Vosk"
    megabytes = 41
    host = "alphacephei.com"
    name = "vosk-model-small-en-us-0.15"
    address = f"https://{host}/vosk/models/{name}.zip"
    layouts = (("am/final.mdl", "conf/model.conf"), ("final.mdl", "mfcc.conf"))

    def _downloaded(self) -> Path:
        return Path.home() / ".cache" / "vosk" / self.name  # where Vosk looks, on every system

    def _download(self, progress: Progress) -> None:
        import requests

        target = self._downloaded()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".downloading-") as draft:
            archive = Path(draft, "model.zip")
            with requests.get(self.address, stream=True, timeout=30) as reply:
                reply.raise_for_status()
                total = int(reply.headers.get("Content-Length", self.megabytes * 10**6))
                with archive.open("wb") as file:
                    for chunk in reply.iter_content(chunk_size=1 << 18):
                        file.write(chunk)
                        progress(min(file.tell(), total), total)
            with zipfile.ZipFile(archive) as files:
                files.extractall(draft)
            unpacked = self.find(Path(draft))
            shutil.rmtree(target, ignore_errors=True)  # what Vosk's own downloader left unfinished
            unpacked.rename(target)

    def _load(self, folder: Path) -> Engine:
        from inkling.hearing.vosk import Vosk

        return Vosk(folder)


MODELS: dict[str, SpeechModel] = {"whisper": WhisperModel(), "vosk": VoskModel()}
PRESELECTED = "whisper"


def model_of(engine: str) -> SpeechModel:
    if engine not in MODELS:
        raise InklingError(f"There is no speech engine {engine!r}: choose {' or '.join(MODELS)}.")
    return MODELS[engine]


def _gist(error: Exception) -> str:
    return " ".join(str(error).split())[:160] or type(error).__name__
