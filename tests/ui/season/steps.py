"""What a player does on the Seasons page."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import click, press


def view_of(window):
    return window.pages["seasons"].view


def opened(window, file):
    window.open_file(file.path)
    return view_of(window)


def start_from_library(window, in_dialog, name, fill=lambda dialog: None):
    def start(dialog):
        fill(dialog)
        click(dialog.start)

    press(window, "Ctrl+4")
    QTest.qWait(1)
    in_dialog(start)
    tiles = window.pages["seasons"].library_view.leagues
    (box,) = (b for t in tiles for b in t.years or [t] if b.accessibleName().startswith(name))
    click(box)
    return view_of(window)


def auto_play(qtbot, window, keys):
    press(window, keys)
    qtbot.waitUntil(lambda: not view_of(window).controller.runner.busy, timeout=60_000)


def go_to_tab(view, title):
    bar = view.tabs.tabBar()
    index = [bar.tabText(index) for index in range(bar.count())].index(title)
    click(bar, bar.tabRect(index).center())
    QTest.qWait(1)
    return view.tabs.currentWidget().layout().itemAt(0).widget()


def choose(box, text):
    index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
    box.setCurrentIndex(index)
    box.activated.emit(index)


def type_in(field, text):
    field.selectAll()
    QTest.keyClicks(field, str(text))


def open_row(table, row):
    at = table.visualRect(table.model().index(row, 1)).center()
    click(table.viewport(), at)
    QTest.keyClick(table, Qt.Key.Key_Return)
