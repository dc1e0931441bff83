"""Working the window as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu


def click(widget, at=None):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())


def press(window, keys, times=1):
    """`keys` as a menu shows them, such as "Ctrl+Z"."""
    if not QApplication.activeModalWidget() and QApplication.activeWindow() is not window:
        window.activateWindow()
        QApplication.processEvents()
    for _ in range(times):
        QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))


def type_line(window, text):
    QTest.keyClicks(window.focusWidget(), text)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)


def submenu(action):
    """As QAction.menu(), after which older PySides take the menu to be deleted."""
    menus = (each for each in QApplication.allWidgets() if isinstance(each, QMenu))
    return next((menu for menu in menus if menu.menuAction() is action), None)


def pick(window, *titles):
    """Clicks down through the menus."""
    menu = window.menuBar()
    for title in titles:
        (found,) = (a for a in menu.actions() if a.text().replace("&", "").startswith(title))
        assert found.isEnabled()
        click(menu, menu.actionGeometry(found).center())
        menu = submenu(found)
        for _ in range(500):
            if menu and not menu.isVisible():
                QTest.qWait(10)
