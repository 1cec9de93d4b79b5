"""A player's or a team's name, to be typed."""

from PySide6.QtWidgets import QLineEdit

from inkling.game.setup import MOST_LETTERS


def name_box(name: str, *, unnamed: str, role: str = "") -> QLineEdit:
    """A name to type. Left empty, it is `unnamed`."""
    box = QLineEdit(
        "" if name == unnamed else name, maxLength=MOST_LETTERS, placeholderText=unnamed
    )
    box.setAccessibleName(unnamed)
    box.setProperty("role", role)
    box.setCursorPosition(0)
    return box


def name_in(box: QLineEdit) -> str:
    return " ".join(box.text().split()) or box.placeholderText()
