"""A message that floats over the window for a while, and stops nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from inkling.ui import theme

LINGERS = 9000  # ms
ABOVE_THE_BUTTONS = 170  # from the foot of the window


class Notice(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._low = False
        self._timer = QTimer(self, singleShot=True, interval=LINGERS)
        self._timer.timeout.connect(self.hide)
        self.setProperty("role", "notice")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        self.place(low=self._low)
        self.show()
        self._timer.start()

    def place(self, *, low: bool) -> None:
        """At the top, or `low`, where it hides no heading, score or clock."""
        self._low = low
        window, width = self.window(), theme.px(760)
        height = self.heightForWidth(width)
        top = window.height() - theme.px(ABOVE_THE_BUTTONS) - height if low else theme.px(14)
        self.setGeometry((window.width() - width) // 2, top, width, height)
        self.raise_()
