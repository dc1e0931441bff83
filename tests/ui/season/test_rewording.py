"""Headings, tips and titles are only for reading: other words change nothing else."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.season.listing_view import ListingView
from tests.season.making import ENGLAND, started
from tests.ui.season.steps import go_to_tab, opened


def reworded(grid):
    """Each text gains a zero-width space, so it matches nothing and yet takes the same room."""
    columns = [replace(c, label=c.label + "\u200b", tip=c.tip + "\u200b") for c in grid.columns]
    return replace(grid, title=grid.title + "\u200b", columns=columns)


def picture(table, grid):
    table.show_grid(replace(grid, rows=grid.rows[:1]))  # so that the widths are measured afresh
    table.show_grid(grid)
    return table.viewport().grab().toImage()


def test_rewording_the_headings_changes_no_table_of_a_season(window, qtbot):
    file = started(ENGLAND, Format("league"), teams=4, my_team=1)
    autoplay.play(file, range(5))
    view = opened(window, file)
    window.resize(960, 510)
    kinds, hidden = set(), set()
    for index in range(view.tabs.count()):
        tab = go_to_tab(view, view.tabs.tabText(index))
        qtbot.waitUntil(lambda tab=tab: getattr(tab, "luck", True) is not None, timeout=60_000)
        qtbot.waitUntil(lambda tab=tab: not any(r.busy for r in tab.findChildren(TaskRunner)))
        QTest.qWait(1)
        for table in (each for each in tab.findChildren(ListingView) if each.isVisible()):
            grid = table.grid
            assert picture(table, grid) == picture(table, reworded(grid)), grid.title
            kinds |= {column.kind for column in grid.columns}
            hidden |= {key for at, key in enumerate(grid.keys) if table.isColumnHidden(at)}
    assert kinds >= {"team", "form", "luck", "verdict"} and "form" in hidden
