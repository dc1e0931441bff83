import re
import subprocess
import sys
from subprocess import PIPE

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.reports.grid import Column, Grid
from lacrosse_desktop.storage.paths import DOCS
from lacrosse_desktop.ui import app
from lacrosse_desktop.ui.help import HelpWindow
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import GridModel
from tests.ui.driving import click, pick, press, submenu


def test_the_theme_motion_and_size_are_remembered(window, open_window):
    pick(window, "View", "Dark")
    pick(window, "View", "Reduce Motion")
    window.resize(790, 700)
    window.close()
    theme.choose(QApplication.instance(), "light")
    again = type(window)()
    assert (theme.current().dark, again.settings.reduced_motion) == (True, True)
    assert again.height() == 700
    again.deleteLater()


def test_help_opens_on_the_rules_and_lists_every_page(window):
    pick(window, "Help", "Lacrosse Rules")
    manual = window.findChild(HelpWindow)
    assert "Face-off" in manual.text.toPlainText()
    assert manual.topics.count() == len(list(DOCS.glob("*.md"))) - 1
    for row in range(manual.topics.count()):
        manual.topics.setCurrentRow(row)
        assert len(manual.text.toPlainText()) > 500


@pytest.mark.parametrize("link", ["real-life.md#soccer", "#saved-games"])
def test_a_link_in_the_manual_goes_to_its_heading(window, link):
    window.show_help("files")
    text = window.findChild(HelpWindow).text
    text.anchorClicked.emit(QUrl(link))
    top = text.cursorForPosition(QPoint(30, 5)).block().text()
    assert top.lower() == link.partition("#")[2].replace("-", " ")


def test_no_two_actions_of_a_page_share_a_key(window):
    def keys(menu):
        for action in menu.actions():
            yield from (
                keys(submenu(action))
                if submenu(action)
                else (k.toString() for k in action.shortcuts())
            )

    click(window.pages["home"].play["lacrosse"])
    for number in "1234":
        press(window, f"Ctrl+{number}")
        found = list(keys(window.menuBar()))
        assert sorted(found) == sorted(set(found))


@pytest.mark.parametrize(
    "content",
    [b"", b"\x00\xff" * 50, b'{"format":"saved-game","version":1', b"SQLite format 3\0junk"],
)
def test_opening_a_damaged_file_gives_one_message(open_window, tmp_path, told, content):
    (tmp_path / "file.json").write_bytes(content)
    assert open_window(tmp_path / "file.json").isVisible()
    assert re.search(r"file(\.json)?", told.pop())


def test_an_unforeseen_fault_is_logged_and_told_plainly(qtbot, told, home):
    try:
        raise KeyError("inner detail")
    except KeyError as error:
        app.report_fault(KeyError, error, None)
        app.report_fault(KeyError, error, None)
    qtbot.waitUntil(lambda: bool(told))
    assert "inner detail" not in told.pop()
    assert "inner detail" in (home / "errors.log").read_text()


def test_numbers_sort_as_numbers_with_blanks_and_the_total_last(qtmodeltester):
    rows = [["Round 10", 9], ["Round 9", None], ["round 2", 10.5]]
    model = GridModel(
        Grid(
            title="",
            columns=[Column("round", "Round", "text"), Column("goals", "Goals")],
            rows=rows,
            total=["All", 19.5],
        )
    )
    qtmodeltester.check(model)
    model.sort(0)
    assert model.order == [2, 1, 0, 3]
    model.sort(1, Qt.SortOrder.DescendingOrder)
    assert model.order == [2, 0, 1, 3]


def test_the_command_opens_the_window_and_a_second_copy_stands_aside(home):
    script = """
import sys
from PySide6.QtWidgets import QApplication
from lacrosse_desktop.cli import main
from lacrosse_desktop.ui.kit import dialogs
dialogs.tell = lambda parent, message: print(message)
def wait(app):
    print([w.windowTitle() for w in app.topLevelWidgets() if w.isVisible()], flush=True)
    sys.stdin.read()
QApplication.exec = wait
main([])
"""
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as first:
        assert first.stdout.readline().strip() == "['Lacrosse Desktop']"
        assert "already open" in subprocess.check_output(command, input="", text=True)
        first.kill()
    assert "['Lacrosse Desktop']" in subprocess.check_output(command, input="", text=True)


def test_the_first_window_has_our_font_and_style():
    script = """
from PySide6.QtWidgets import QApplication
from lacrosse_desktop.ui.window import MainWindow
app, window = QApplication([]), MainWindow()
window.start()
window.show()
print(window.menuBar().font().pixelSize(), "QPushButton" in window.styleSheet())
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=DOCS.parent
    )
    assert done.stdout.split() == ["13", "True"], done.stderr


def test_enter_presses_the_home_screens_button(window):
    press(window, "Return")
    assert window.pages["table"].view.controller.record.sport.key == "lacrosse"
