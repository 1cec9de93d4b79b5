"""The bundle's icon is the robot's face, as the game paints it."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from inkling.ui.widgets.face import Mood, paint_face

SIZE = 512


def paint_icon(path: Path) -> Path:
    image = QImage(SIZE, SIZE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_face(painter, QRectF(image.rect()), Mood.WAITING)
    image.save(str(path))
    return path
