from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.cards.competition import TieFormat
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import PLL, enter, started
from tests.season.test_ties import with_second_groups
from tests.ui.driving import click
from tests.ui.season.steps import go_to_tab, opened


def test_a_series_is_one_box_that_leads_to_its_next_game(window):
    rounds = dict.fromkeys(("Semi-finals", "Final"), TieFormat("HAH"))
    file = started(PLL, Format("knockout", ties=rounds), teams=4)
    for fixture, score in ((0, (9, 8)), (1, (9, 8)), (2, (8, 9)), (3, (9, 8))):
        enter(file, fixture, *score)
    view = opened(window, file)
    sheet = go_to_tab(view, "Bracket").bracket.sheet
    assert sheet.box_of(0) == sheet.box_of(2) == sheet.box_of(4) != sheet.box_of(1)
    click(sheet, sheet.box_of(0).center().toPoint())
    assert view.controller.fixture == 2  # the sweep's last game
    QTest.keyClick(sheet, Qt.Key.Key_Down)
    assert view.controller.fixture == 5  # the other tie's decider
    for index in range(view.tabs.count()):
        assert not go_to_tab(view, view.tabs.tabText(index)).grab().isNull()


def test_a_second_group_is_shown_only_while_its_teams_are_known(window):
    file = season_library.start(with_second_groups())
    autoplay.play(file, file.season.plan.league_games)
    view = opened(window, file)
    tables = go_to_tab(view, view.tabs.tabText(0)).tables
    assert [len(grid.rows) for grid in tables.grids()] == [6, 3]
    view.controller.record({0: None})
    assert [len(grid.rows) for grid in tables.grids()] == [6]
