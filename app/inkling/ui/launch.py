"""Opening the window, and keeping it open when something goes wrong."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt

from inkling.ui.display import open_display
from inkling.ui.face import face_icon
from inkling.ui.household import Household
from inkling.ui.window import Window
from inkling_model.errors import InklingError


def launch(folder: Path, *, device: str, weights: Path | None) -> None:
    application = open_display()
    # Every point that the pointer reports makes the ink smoother.
    application.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    application.setWindowIcon(face_icon())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # all is stored already, so Ctrl+C may just end it
    window = Window(Household(folder, device=device, weights=weights))

    def carry_on(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        if isinstance(error, InklingError):
            window.notice.tell(str(error))
        else:
            traceback.print_exception(error)
            window.notice.tell(window.tr("Something went wrong, but the game can go on."))

    sys.excepthook = carry_on
    window.show()
    application.exec()
