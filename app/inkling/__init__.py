"""Inkling: Pictionary with a robot teammate."""

import os

# Qt's voice library warns, as it loads, about PipeWire, which the game does not use.
os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia.symbolsresolver=false")
