import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtWidgets import QApplication, QMenu

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.grid import PLAYER, Column, Grid
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.toast import Toast

GRID = Grid(
    title="Top/Scorers", columns=[PLAYER, Column("goals", "G")], rows=[["Al", 9], ["Bo", 10]]
)


@pytest.fixture
def share(window, qtbot):
    """Right-clicks a sorted table, and presses the key of one of the menu's entries."""
    view = GridView(GRID)
    view.setParent(window)
    view.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    view.show()

    def press(key):
        click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(9, 9), QPoint(9, 9))
        QApplication.sendEvent(view.viewport(), click)
        qtbot.keyClick(next(m for m in view.findChildren(QMenu) if m.isVisible()), key)

    return press


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("t", "Bo      10"),
        ("b", "[td]Bo[/td]"),
        ("f", "[code]"),
        ("m", "| Bo |"),
        ("h", ">Bo</td>"),
    ],
)
def test_a_table_is_copied_in_the_order_on_show(share, window, key, row):
    share(key)
    text = QApplication.clipboard().text()
    assert row in text and text.index("Bo") < text.index("Al")
    assert window.findChild(Toast).text().startswith("Copied as")


def test_a_table_is_saved_under_its_title(share, saves_in):
    share("c")
    share("p")
    assert (saves_in / "top-scorers.csv").read_text("utf-8-sig") == "Player,G\nBo,10\nAl,9\n"
    assert not QImage(str(saves_in / "top-scorers.png")).isNull()


def test_a_failed_save_is_told(share, saves_in, told):
    saves_in.write_text("a file, and not a folder")
    share("c")
    assert "could not be saved" in told.pop()


def test_with_nothing_to_share_the_clipboard_is_left_alone(window):
    QApplication.clipboard().setText("mine")
    share_menu(window, list).actions()[0].trigger()
    assert QApplication.clipboard().text() == "mine"
    assert "nothing to share" in window.findChild(Toast).text()


def test_a_card_that_cannot_be_shared_says_why(window, told):
    def unfinished():
        raise UserError("The card has faults.")

    share_menu(window, unfinished).actions()[0].trigger()
    assert told.pop() == "The card has faults."
