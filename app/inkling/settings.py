"""What a household has chosen, kept between evenings in one JSON file."""

import time
from pathlib import Path
from typing import Literal

import msgspec

from inkling.game.setup import PartySetup
from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_training.household.pedigree import Goal

FORMAT = 1


class _Versioned(msgspec.Struct, frozen=True):
    version: int = FORMAT


class Settings(_Versioned, frozen=True):
    look: Literal["system", "light", "dark"] = "system"
    full_screen: bool = False
    reduced_motion: bool = False
    sound_effects: bool = True
    muted: bool = False
    voice: str | None = None  # one of the system's, by name
    pace: Literal["slow", "normal", "fast"] = "normal"  # of the voice
    microphone: bool | None = None  # None until the players have been asked
    microphone_device: str | None = None
    engine: str = "whisper"
    engine_folder: str | None = None
    push_to_talk: bool = False
    party: PartySetup | None = None  # the latest one, so that names are remembered
    goal: Goal = "win"  # of retraining


class SettingsFile:
    """The `current` settings. `trouble` says so when they could not be read or saved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.current = Settings()
        self.trouble: str | None = None
        if path.exists():
            self._read()

    def change(self, **changes: object) -> None:
        """Apply and save. If saving fails, the changes hold until the game is closed."""
        self.current = msgspec.structs.replace(self.current, **changes)
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(self.current)))
        except OSError as error:
            self.trouble = f"The settings cannot be saved in {self._path}: {error.strerror}."

    def _read(self) -> None:
        try:
            text = self._path.read_text("utf-8-sig")
            if msgspec.json.decode(text, type=_Versioned).version > FORMAT:
                raise InklingError(f"{self._path} was made by a newer Inkling; upgrade to use it")
            self.current = msgspec.json.decode(text, type=Settings)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            kept = self._path.rename(self._path.with_suffix(f".damaged-{time.time_ns()}.json"))
            self.trouble = f"The settings were damaged ({error}), and are kept as {kept}."
