import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.storage import cardfile, exchange
from lacrosse_desktop.ui.editor.drive_panel import DrivePanel
from tests.ui.driving import click, press


class Author:
    """Works the Cards page by mouse and keyboard."""

    def __init__(self, window):
        self.window = window
        self.page = window.show_page("cards")

    @property
    def raw(self):
        return self.page.document.raw

    @property
    def view(self):
        return self.page.editor.view

    def column(self, key, rows="players"):
        return [row.get(key) for row in self.raw[rows]]

    def on_disk(self):
        return cardfile.read_card(self.page.path).raw

    def faults(self):
        return [problem.text for problem in self.page.editor.faults.problems]

    def tab(self, title):
        bar = self.page.editor.tab_bar
        index = [bar.tabText(each) for each in range(bar.count())].index(title)
        click(bar, bar.tabRect(index).center())

    def click(self, heading, row=0):
        self.press("Shift")
        for shown in self.page.editor.tab.panels:
            view, headings = shown.view, [column.heading for column in shown.view.sheet.columns]
            if heading in headings:
                index = view.cells.index(row, headings.index(heading))
                view.scrollTo(index)
                where = view.visualRect(index).center()
                return click(view.viewport(), where)
        raise LookupError(heading)

    def press(self, *keys):
        for key in keys:
            QApplication.processEvents()
            press(self.window, key)

    def type(self, text):
        for part in re.findall(r"[\n\t]|[^\n\t]+", text):
            if part in "\n\t":
                self.press("Return" if part == "\n" else "Tab")
            else:
                self.press("Shift")  # which also hands the window the focus after a dialog
                for letter in part:
                    QTest.keyClicks(self.window.focusWidget(), letter)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def command(self, key):
        assert self.page.commands[key].isEnabled()
        self.page.commands[key].trigger()


@pytest.fixture(autouse=True)
def no_worker(request, monkeypatch):
    """Only the tests that ask for `driving` pay for a worker process."""
    if "driving" not in request.fixturenames:
        monkeypatch.setattr(DrivePanel, "play_batch", lambda *_: None)


@pytest.fixture
def driving():
    return True


@pytest.fixture
def start(open_window):
    return lambda file=None: Author(open_window(file))


@pytest.fixture
def boston(start, fixtures):
    return start(exchange.import_file(fixtures / "boston.json"))


@pytest.fixture
def eleven(start, fixtures):
    return start(exchange.import_file(fixtures / "soccer-team.json"))
