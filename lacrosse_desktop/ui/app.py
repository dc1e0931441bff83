"""Starting the window: one copy for each data folder, and no fault without a plain dialog."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLockFile, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.error_log import log_error
from lacrosse_desktop.storage.paths import ASSETS, home
from lacrosse_desktop.ui.handover import Application, hand_over
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import once_painted
from lacrosse_desktop.ui.window import MainWindow

_telling = False


def run(file: Path | None) -> int:
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in wanted):
        raise UserError("There is no display to open the window on. See lacrosse-desktop --help.")
    app = Application(sys.argv[:1])
    app.setApplicationName("Lacrosse Desktop")
    app.setDesktopFileName("lacrosse-desktop")
    app.setWindowIcon(QIcon(str(ASSETS / "icon.png")))
    sys.excepthook = report_fault
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(home() / "window.lock"))
    lock.setStaleLockTime(1)  # a live holder keeps it whatever its age; any other loses it
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        if file and hand_over(file):
            return 0
        dialogs.tell(None, "Lacrosse Desktop is already open. Switch to that window.")
        return 1
    window = MainWindow()
    try:
        window.start(file)
    except Exception as error:  # or whatever was open last time could lock the player out for good
        report_fault(type(error), error, None)
        window.show_page("home")
    window.show()
    once_painted(window, lambda: _warm_up(window))
    app.handed.connect(lambda path: _open_handed(window, path))
    app.listen()
    code = app.exec()
    lock.unlock()
    return code


def _warm_up(window: MainWindow) -> None:
    from lacrosse_desktop.ui.warm_up import WarmUp

    WarmUp(window)


def _open_handed(window: MainWindow, path: Path) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if dialog := QApplication.activeModalWidget():  # which may be working on the page in front
        dialogs.tell(dialog, f"Close this dialog first, and then open {path.name} again.")
    else:
        window.open_file(path)


def report_fault(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    """Logs an exception and tells the player. Qt would only print one from a slot."""
    global _telling
    if isinstance(error, UserError):
        message = str(error)
    else:
        message = f"{log_error(error)}\n\nEverything that was saved is safe."
    if not _telling:
        _telling = True
        # Later, since the fault may have come in the middle of painting.
        QTimer.singleShot(0, lambda: _tell(message))


def _tell(message: str) -> None:
    global _telling
    dialogs.tell(QApplication.activeWindow(), message)
    _telling = False
