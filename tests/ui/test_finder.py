import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from lacrosse_desktop import sports
from lacrosse_desktop.storage import card_store, library, set_index
from lacrosse_desktop.ui.kit.pickers import SetBox, TeamPicker

PLL = library.SHIPPED / "pll-2025"


@pytest.fixture
def picker(qtbot):
    made = TeamPicker(sports.sport("lacrosse"), "Home")
    qtbot.addWidget(made)
    made.choose("pll-2025", "Atlas")
    made.show()
    return made


def drop_down(box):
    QTest.mouseClick(box, Qt.MouseButton.LeftButton)
    return QApplication.activePopupWidget()


def click_row(view, text):
    (item,) = view.findItems(text, Qt.MatchFlag.MatchExactly)
    view.scrollToItem(item)
    spot = view.visualItemRect(item).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_a_team_is_found_by_league_and_year_and_is_then_recent(picker):
    finder = drop_down(picker.teams)
    assert finder.results.currentItem().text() == "New York Atlas"
    click_row(finder.leagues, "MLL")
    click_row(finder.years, "2007")
    click_row(finder.results, finder.results.item(1).text())
    assert (picker.team().name, picker.team().season) == ("Chicago", "MLL 2007")
    picker.choose("pll-2025", "Atlas")
    finder = drop_down(picker.sets)
    click_row(finder.leagues, "Recent")
    QTest.keyClick(finder.leagues, Qt.Key.Key_Return)
    assert (picker.team().name, picker.info.name, picker.record) == ("Chicago", "MLL 2007", "3–9")


def test_typing_and_enter_find_a_players_team(picker):
    finder = drop_down(picker.teams)
    QTest.keyClicks(finder.search, "connor fields 2024")
    QTest.keyClick(finder.search, Qt.Key.Key_Return)
    assert (picker.folder.name, picker.team().name) == ("pll-2024", "Archers")


def test_nothing_found_or_escape_changes_nothing(picker, qtbot):
    finder = drop_down(picker.teams)
    QTest.keyClicks(finder.search, "qqq")
    QTest.keyClick(finder.search, Qt.Key.Key_Return)
    assert finder.status.text() == "Nothing found"
    QTest.keyClick(finder.search, Qt.Key.Key_Escape)
    assert (QApplication.activePopupWidget(), picker.team().name) == (None, "Atlas")


def test_a_set_is_found_by_one_of_its_teams(qtbot):
    box = SetBox("Card set")
    qtbot.addWidget(box)
    box.offer(set_index.sets())
    box.show()
    finder = drop_down(box)
    QTest.keyClicks(finder.search, "huddersfield")
    with qtbot.waitSignal(box.activated):
        QTest.keyClick(finder.search, Qt.Key.Key_Return)
    assert box.folder.name == "england-2017-18"


def test_a_card_with_a_fault_says_so_and_cannot_be_played(picker):
    folder = card_store.copy_set(PLL)
    card_store.add_card(folder, card_store.read_raw(PLL / "atlas.json") | {"control": 500})
    picker.set_sport(sports.sport("lacrosse"))
    picker.choose(folder.name, "Atlas 2")
    assert picker.team() is None and "atlas-2.json" in picker.findChild(QLabel).text()
