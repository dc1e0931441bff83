"""A box for the player's own notes, which saves them as he types."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, row

LONGEST = 100_000
_PAUSE_MS = 700


class NotesBox(QWidget):
    """`read` and `write` may raise UserError. Notes that cannot be read are never written over."""

    def __init__(self, about: str, read: Callable[[], str], write: Callable[[str], None]) -> None:
        super().__init__()
        self._about, self._read, self._write = about, read, write
        self._saved = ""
        self.text = QPlainTextEdit(placeholderText="Saved as you type", tabChangesFocus=True)
        self.text.setAccessibleName("Your notes")
        self.alarm = label(role="alarm", wrap=True)
        self.alarm.hide()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.text.textChanged.connect(self._pause.start)
        self.share = QPushButton("Share Notes  ", autoDefault=False)
        self.share.setMenu(share_menu(self, self._articles))
        head = row(label("Your notes", "heading"), STRETCH, self.share)
        self.setLayout(column(head, self.text, self.alarm, spacing=4))

    def save(self) -> bool:
        self._pause.stop()
        text, why = self.text.toPlainText().encode(errors="replace").decode(), ""
        if len(text) > LONGEST:
            why = f"Notes hold up to {LONGEST:,} characters."
        elif text != self._saved:
            try:
                self._write(text)
                self._saved = text
            except UserError as error:
                why = str(error)
        self._warn(why and f"These notes are not saved. {why}")
        return not why

    def may_close(self) -> bool:
        return self.save() or bool(dialogs.ask(self, self.alarm.text(), "Leave Them Unsaved"))

    def showEvent(self, event: QShowEvent) -> None:
        """Catches up with what was written elsewhere."""
        if self.text.toPlainText() != self._saved:
            return
        try:
            self._saved = self._read()
        except UserError as error:
            self.text.setReadOnly(True)
            self._warn(str(error))
            return
        self.text.setReadOnly(False)
        if self._saved != self.text.toPlainText():
            self.text.setPlainText(self._saved)
            self._saved = self.text.toPlainText()

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    def _warn(self, text: str) -> None:
        self.alarm.setText(text)
        self.alarm.setVisible(bool(text))

    def _articles(self) -> list[Article]:
        return [Article(f"Notes on {self._about}", self.text.toPlainText().split("\n\n"))]
