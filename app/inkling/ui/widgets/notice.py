"""A message that floats over the top of the window for a while, and stops nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from inkling.ui import theme

LINGERS = 9000  # ms


class Notice(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._timer = QTimer(self, singleShot=True, interval=LINGERS)
        self._timer.timeout.connect(self.hide)
        self.setProperty("role", "notice")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = theme.px(760)
        left = (self.window().width() - width) // 2
        self.setGeometry(left, theme.px(14), width, self.heightForWidth(width))
        self.show()
        self.raise_()
        self._timer.start()
