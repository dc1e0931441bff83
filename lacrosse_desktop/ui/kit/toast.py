"""A passing word at the foot of the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from lacrosse_desktop.ui.kit.widgets import announce


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setProperty("role", "toast")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        window = self.window()
        room = window.width() - 80
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room))
        self.adjustSize()
        self.move((window.width() - self.width()) // 2, window.height() - self.height() - 24)
        self.show()
        self.raise_()
        announce(self, text)
        self._timer.start(2000 + 40 * len(text))
