"""Files that reach a window that is already open: from a second copy, or from Finder."""

import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.files import MEGABYTE, patiently, read_bytes, write_safely
from lacrosse_desktop.storage.paths import home

PATIENCE = 3.0
"""Seconds that a second copy waits for the open window to take its file."""


class Application(QApplication):
    """The application, which says when it is handed a file."""

    handed = Signal(object)

    def listen(self) -> None:
        """Starts taking files from second copies. Only the holder of the lock may."""
        QFileSystemWatcher([str(home())], self).directoryChanged.connect(self._take)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.handed.emit(Path(event.file()))
            return True
        return super().event(event)

    def _take(self) -> None:
        with suppress(UserError, OSError):
            name = os.fsdecode(read_bytes(_request(), MEGABYTE))
            patiently(_request().unlink)
            self.handed.emit(Path(name))


def hand_over(file: Path) -> bool:
    """Offers a file to the open window, and says whether it was taken."""
    with suppress(UserError, OSError):
        write_safely(_request(), os.fsencode(file.absolute()))
        end = time.monotonic() + PATIENCE
        while time.monotonic() < end:
            if not _request().exists():
                return True
            time.sleep(0.02)
        _request().unlink()
    return False


def _request() -> Path:
    return home() / "window.request"
