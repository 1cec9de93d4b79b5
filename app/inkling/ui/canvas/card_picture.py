"""A card's picture, ready to paint."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from inkling.decks.pictures import picture_of


def pixmap_of(word: str, *, height: int, pixel_ratio: float = 1.0) -> QPixmap | None:
    """The picture of a word if it has one, `height` tall on a screen of that pixel ratio."""
    png = picture_of(word)
    if png is None:
        return None
    original = QPixmap()
    original.loadFromData(png)
    smoothly = Qt.TransformationMode.SmoothTransformation
    scaled = original.scaledToHeight(round(height * pixel_ratio), smoothly)
    scaled.setDevicePixelRatio(pixel_ratio)
    return scaled
