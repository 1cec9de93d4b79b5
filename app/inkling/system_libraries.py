"""What to say when one of the system's libraries, which Qt needs on Linux, is missing."""

import sys

INSTALL_THEM = (
    "on Debian and Ubuntu: sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libpulse0"
    " libglib2.0-0 libva-drm2 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1"
    " libxcb-shape0"
)


def explain_import(error: ImportError) -> str:
    if sys.platform == "linux" and "cannot open shared object" in str(error):
        return f"The system lacks {str(error).split(':')[0]}. Install it ({INSTALL_THEM})."
    return f"A part of Inkling cannot be loaded ({error}). Install Inkling again."
