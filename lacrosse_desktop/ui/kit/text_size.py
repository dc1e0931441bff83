"""The text size, which scales every window as a denser screen would.

Code sizes and paints in pixels at 100% and never asks for the size. Larger text only leaves it
fewer pixels: 906 by 480 for 150% on a screen of 1366 by 768.
"""

import ctypes
import os
import sys

from PySide6 import QtGui
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.kit.dialogs import room_on_screen

SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
_current = 100


def choose(percent: int) -> None:
    """Scales the program. Open windows keep their contents, and come back mid-screen."""
    global _current
    if percent == _current:
        return
    # Qt's public way to this factor is QT_SCALE_FACTOR, which it reads only once.
    library, name = (
        ("Qt6Gui.dll", "?setGlobalFactor@QHighDpiScaling@@SAXN@Z")
        if sys.platform == "win32"
        else (QtGui.__file__, "_ZN15QHighDpiScaling15setGlobalFactorEd")
    )
    try:
        set_factor = ctypes.PyDLL(library)[name]
    except (OSError, AttributeError):
        raise UserError("This version of Qt cannot change the text size.") from None
    windows = QApplication.topLevelWidgets()
    shown = {
        window: window.normalGeometry().size()
        for window in windows
        if window.isVisible() and isinstance(window, QMainWindow | QDialog)
    }
    for window in windows:  # the factor may change only while the system holds none of them
        window.hide()
        window.destroy()
    set_factor(ctypes.c_double(float(os.environ.get("QT_SCALE_FACTOR") or 1) * percent / 100))
    ratio, _current = _current / percent, percent
    for window in sorted(shown, key=lambda window: window.parent() is not None):
        _show_again(window, shown[window] * max(ratio, 1))


def _show_again(window: QWidget, size: QSize) -> None:
    state = window.windowState()
    place = QRect(QPoint(), size.boundedTo(room_on_screen(window)))
    place.moveCenter(window.screen().availableGeometry().center() + QPoint(0, 14))  # a title bar
    window.setGeometry(place)
    window.setWindowState(state)
    window.show()
