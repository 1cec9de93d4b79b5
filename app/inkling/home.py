"""Where a household's journal and settings are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """`INKLING_HOME` if it is set, or else the system's usual folder for a program's data."""
    chosen = os.environ.get("INKLING_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Inkling", False)
