"""The canvas with its markers, undo and clear."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QPen, QShortcut
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QButtonGroup, QSizePolicy, QWidget

from inkling.session.commands import Clear, Command, Undo
from inkling.ui import theme
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.widgets.controls import button, column, row


class Easel(QWidget):
    """The robot brings its own marker and never undoes, so it has an easel without `markers`."""

    def __init__(self, send: Callable[[Command], None], *, markers: bool = True) -> None:
        super().__init__()
        self._send = send
        self.canvas = Canvas(send if markers else None)
        self.tools = self._markers() if markers else row(None)
        self.setLayout(column(self.canvas, self.tools, spacing=8))

    def _markers(self) -> QBoxLayout:
        colours = {
            self.tr("Black"): theme.NIGHT,
            self.tr("Red"): "#e5484d",
            self.tr("Orange"): "#f59e0b",
            self.tr("Green"): "#1fa463",
            self.tr("Blue"): "#2680eb",
            self.tr("Purple"): "#9b51e0",
        }
        widths = {self.tr("Thin"): 4.0, self.tr("Medium"): 8.0, self.tr("Thick"): 18.0}
        inks = [Swatch(name, colour, size=0.62) for name, colour in colours.items()]
        nibs = [Swatch(name, theme.NIGHT, size=0.1 + w / 45) for name, w in widths.items()]
        self._offer("colour", dict(zip(inks, colours.values(), strict=True)))
        self._offer("thickness", dict(zip(nibs, widths.values(), strict=True)))
        undo = self._tool(self.tr("Undo"), Undo(), "Ctrl+Z")
        clear = self._tool(self.tr("Clear"), Clear(), "Ctrl+L", "Del")
        return row(row(*inks, spacing=2), row(*nibs, spacing=2), None, row(undo, clear), spacing=22)

    def _offer(self, setting: str, choices: dict["Swatch", object]) -> None:
        group = QButtonGroup(self)
        for swatch, value in choices.items():
            group.addButton(swatch)
            swatch.setChecked(value == getattr(self.canvas, setting))
            swatch.toggled.connect(partial(self._choose, setting, value))

    def _choose(self, setting: str, value: object, chosen: bool) -> None:
        if chosen:
            setattr(self.canvas, setting, value)

    def _tool(self, name: str, command: Command, *keys: str) -> QWidget:
        use = partial(self._send, command)
        for key in keys:
            QShortcut(QKeySequence(key), self, use)
        tool = button(name, use, "small")
        tool.setToolTip(QKeySequence(keys[0]).toString(QKeySequence.SequenceFormat.NativeText))
        tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return tool


class Swatch(QAbstractButton):
    """A blob of ink on a disc of paper, ringed when chosen."""

    def __init__(self, name: str, colour: str, *, size: float) -> None:
        super().__init__()
        self._colour, self._size = colour, size
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(42), theme.px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QRectF(self.rect()).center(), self.width() / 2
        ring = theme.colours.accent if self.isChecked() else theme.colours.line
        style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(ring), theme.px(4 if self.isChecked() else 1.5), style))
            painter.setBrush(QColor(theme.PAPER))
            painter.drawEllipse(centre, radius * 0.88, radius * 0.88)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._colour))
            painter.drawEllipse(QPointF(centre), radius * self._size, radius * self._size)
