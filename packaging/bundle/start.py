"""The bundle's first code: it sets right what freezing upsets, and runs `inkling`."""

import ctypes.util
import multiprocessing
import os
import sys
from pathlib import Path


def find_libraries_in_the_bundle() -> None:
    """sounddevice asks the system for PortAudio, and the system does not know of our copy."""
    ask_the_system = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        ours = next(Path(__file__).parent.glob(f"lib{name}.so*"), None)
        return str(ours) if ours else ask_the_system(name)

    ctypes.util.find_library = find_library


def keep_our_libraries_from_other_programs() -> None:
    """The speech server and the file manager must not load the bundle's libraries."""
    del os.environ["LD_LIBRARY_PATH"]
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own workers set it anew


def give_silent_streams() -> None:
    """A Windows program without a console has no standard streams, which progress bars need."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115


if __name__ == "__main__":
    give_silent_streams()
    if sys.platform == "linux":
        find_libraries_in_the_bundle()
        keep_our_libraries_from_other_programs()
    multiprocessing.freeze_support()  # a worker does its work here, and goes no further

    from inkling.cli.main import main

    main()
