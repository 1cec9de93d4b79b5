"""One palette and one type scale, in light and dark, growing with the window."""

import re
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from inkling_assets import FOLDER
from inkling_model.sketch import page

FAMILY = "Quicksand"
PAPER = page.PAPER  # in both looks, so that a drawing keeps its colours
NIGHT = page.INK  # outlines, and text on bright colours
TEAM_COLOURS = ("#ff8a7a", "#62c4f5", "#ffd04d", "#7fdba0")
ROBOT_COLOUR = "#b3a4ff"


@dataclass(frozen=True)
class Palette:
    background: str
    panel: str
    text: str
    quiet: str
    line: str
    accent: str
    on_accent: str
    good: str
    bad: str
    sunny: str = "#ffd04d"


LIGHT = Palette(
    background="#fff1d6",
    panel="#ffffff",
    text=NIGHT,
    quiet="#655f85",
    line="#e6d3ad",
    accent="#5b43e0",
    on_accent="#ffffff",
    good="#12784a",
    bad="#c22f3e",
)
DARK = Palette(
    background="#191634",
    panel="#2b2755",
    text="#f7f3ff",
    quiet="#b6b0d9",
    line="#474080",
    accent="#b3a4ff",
    on_accent=NIGHT,
    good="#7fdba0",
    bad="#ff8a7a",
)

colours = LIGHT
"""The palette in use. Read it as `theme.colours` when painting."""
scale = 1.0
"""How much larger than 1280 × 720 the window is."""
still = False
"""Whether the players have asked for reduced motion: nothing then moves for show."""


def px(size: float) -> int:
    """A length from the 1280 × 720 design, at the present scale."""
    return round(size * scale)


def font(size: float) -> QFont:
    """The game's bold type, `size` pixels tall."""
    chosen = QFont(FAMILY)
    chosen.setPixelSize(max(round(size), 1))
    chosen.setBold(True)
    return chosen


def apply(look: str = "system", new_scale: float = 1.0, *, reduced_motion: bool = False) -> None:
    """Dress the whole application."""
    global colours, scale, still
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if not application.styleSheet():
        application.setStyle("Fusion")
        for file in (FOLDER / "fonts").glob("*.ttf"):
            QFontDatabase.addApplicationFont(str(file))
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = DARK if look == "dark" or (look == "system" and system_is_dark) else LIGHT
    scale, still = new_scale, reduced_motion
    palette = QPalette(QColor(colours.panel), QColor(colours.background))
    palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(colours.quiet))
    application.setPalette(palette)
    sheet = Template((FOLDER / "style.qss").read_text("utf-8")).substitute(
        asdict(colours), family=FAMILY, night=NIGHT, art=(FOLDER / "art").as_posix()
    )
    application.setStyleSheet(re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet))
