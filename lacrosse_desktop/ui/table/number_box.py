"""The box in which a player types his own cards and dice."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

_STEPS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_Home, Qt.Key.Key_End)


class NumberBox(QLineEdit):
    """The box for typed numbers. While shown, it takes what is typed anywhere in the window."""

    def __init__(self) -> None:
        super().__init__(maxLength=30)
        self.setAccessibleName("Your card or dice")
        self.passed_on = ""
        """Letters that stay keys of the table."""
        for digit in "0123456789":
            QShortcut(QKeySequence(digit), self).activated.connect(partial(self.take, digit))
        self._enter = QShortcut(self)
        self._enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter.setEnabled(False)
        self._enter.activated.connect(self.setFocus)
        self._enter.activated.connect(self.returnPressed)
        self.textChanged.connect(lambda text: self._enter.setEnabled(bool(text)))

    def take(self, text: str) -> None:
        """Goes on typing, or starts again if the box holds a line that was refused."""
        self.setFocus()
        if not self.isModified():
            self.clear()
        self.insert(text)

    def refuse(self) -> None:
        self.selectAll()
        self.setModified(False)

    def event(self, event: QEvent) -> bool:
        """Leaves undo and redo to the game, and while it is empty the keys that step."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
            if event.text() and event.text().upper() in self.passed_on:
                return False
            if event.key() in _STEPS and not self.text():
                return False
        return super().event(event)
