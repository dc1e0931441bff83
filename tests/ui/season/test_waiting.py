from threading import Event

import pytest
from PySide6.QtWidgets import QPushButton

from lacrosse_desktop.season.reports import totals
from lacrosse_desktop.ui.kit import tasks
from lacrosse_desktop.ui.kit.waiting import WaitNotice
from lacrosse_desktop.ui.season import page
from tests.season.making import PLL, played_out, started
from tests.ui.driving import click, press
from tests.ui.season.steps import go_to_tab, opened, type_in, view_of


@pytest.fixture
def hold(monkeypatch):
    """`hold(module, name)` makes that function slow: it waits until the event given back is set."""
    go = Event()

    def patch(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: go.wait(30) and real(*given))
        monkeypatch.setattr(tasks, "SECONDS_TO_WAIT", 0)
        return go

    yield patch
    go.set()


def notices(window):
    return [each for each in window.findChildren(WaitNotice) if each.isVisible()]


def test_a_slow_tab_says_so_and_heeds_keys_meanwhile(window, qtbot, hold):
    view = opened(window, played_out(PLL))
    go = hold(totals, "players")
    tab = go_to_tab(view, "Players")
    type_in(tab.search, "atlas")
    assert len(notices(window)) == 1 and not tab.board.view.grid.rows
    go.set()
    qtbot.waitUntil(lambda: not notices(window))
    assert {row[1] for row in tab.board.view.grid.rows} == {"Atlas"}


def test_only_the_latest_choice_is_shown(window, qtbot, hold):
    tab = go_to_tab(opened(window, played_out(PLL)), "Teams")
    go = hold(totals, "players")
    for row in (1, 2):
        tab.teams.setCurrentRow(row)
    assert len(notices(window)) == 1
    go.set()
    qtbot.waitUntil(lambda: not notices(window))
    assert tab.players.title.text().startswith(tab.teams.item(2).text())


@pytest.mark.parametrize("then", ["wait", "cancel", "leave"])
def test_a_slow_season_opens_unless_it_is_called_off(window, qtbot, hold, then):
    file, go = started(PLL), hold(page, "_read")
    assert opened(window, file) is None
    (notice,) = notices(window)
    if then == "cancel":
        click(notice.findChild(QPushButton))
    elif then == "leave":
        press(window, "Ctrl+1")
    go.set()
    qtbot.waitUntil(lambda: not tasks._running)
    assert (view_of(window) is not None) == (then == "wait")
    assert window.settings.page == ("home" if then == "leave" else "seasons")
    assert not notices(window)
