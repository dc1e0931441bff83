"""Trades, the draft, the next season and the history, by clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.history import years
from lacrosse_desktop.season.reports.listing import Link
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.kit.finder import Finder
from lacrosse_desktop.ui.season import draft_board
from tests.season.making import ENGLAND, LEAGUE, PLL, move, retold, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import choose, go_to_tab, open_row, opened, view_of


def click_row(table, row):
    click(table.viewport(), table.visualRect(table.model().index(row, 1)).center())
    return table.player()


def test_a_trade_shows_each_gain_beforehand_and_a_bad_one_says_why(window):
    file = started(PLL, LEAGUE, teams=3, my_team=2)
    view = opened(window, file)
    press(window, "Ctrl+D")
    desk = go_to_tab(view, "Rosters").desk
    mine, theirs = desk.sides
    assert (mine.team, theirs.team, desk.confirm.isEnabled()) == (2, 0, False)
    star = click_row(theirs.list, 0)
    assert [gain.goals.text()[0] for gain in desk.gains] == ["+", "−"]
    QTest.keyClick(theirs.list, Qt.Key.Key_Space)
    assert not desk.confirm.isEnabled()
    card = file.season.plan.teams[2]
    goalie = [card.roster()[row] for row in card.every_goalie()]
    QTest.keyClicks(mine.list.search, goalie[0].name)
    keeper = click_row(mine.list, 0)
    for other in goalie[1:]:
        mine.list.search.setText(other.name)
        click_row(mine.list, 0)
    assert desk.note.text() == "Cannons would have no goalie." and not desk.confirm.isEnabled()
    click_row(theirs.list, 0)
    mine.list.search.setText(goalie[0].name)
    click_row(mine.list, 0)
    assert len(SeasonFile(file.path).season.plan.rosters.revisions) == 3
    click(desk.confirm)
    team_of = SeasonFile(file.path).season.plan.rosters.team_of
    assert (team_of[star], team_of[keeper]) == (2, 2)
    assert desk.made.count() == 1 and star not in theirs.list.players


def test_a_player_is_released_and_another_signed_from_a_set(window, qtbot):
    file = started(ENGLAND, LEAGUE, teams=3)
    desk = go_to_tab(opened(window, file), "Rosters").desk
    mine, others = desk.sides
    desk.more.showPopup()
    finder = desk.more.findChild(Finder)
    QTest.keyClicks(finder.focusWidget(), "world cup 2018")
    QTest.keyClick(finder.focusWidget(), Qt.Key.Key_Return)
    assert others.box.currentText() == "World Cup 2018"
    qtbot.waitUntil(lambda: not others.runner.busy)
    gone, new = click_row(mine.list, 3), click_row(others.list, 0)
    assert desk.confirm.text() == "Release and Sign"
    click(desk.confirm)
    qtbot.waitUntil(lambda: not others.runner.busy)
    assert new in mine.list.players and new not in others.list.players
    choose(others.box, "Free agents")
    assert others.list.players == [gone]


def test_a_moved_player_has_figures_by_team(window, in_dialog):
    file = started(PLL, LEAGUE, teams=3)
    player = file.season.plan.rosters.of(1).players[0]
    autoplay.play(file, range(3))
    move(file, {player: 0})
    autoplay.play(file, file.season.unplayed())

    def look(dialog):
        teams, games = dialog.teams.view.grid, dialog.games.view.grid
        assert [row[0] for row in teams.rows] == ["Atlas", "Archers"]
        assert teams.total[1:] == games.total[-len(teams.total) + 1 :]
        dialog.reject()

    in_dialog(look)
    opened(window, file).controller.opened.emit(Link("player", 0, player))


def test_a_draft_goes_on_after_a_restart(open_window, in_dialog, qtbot, answers, monkeypatch):
    monkeypatch.setattr(draft_board, "_MILLISECONDS_A_PICK", 0)
    window, file = open_window(), started(PLL, LEAGUE, teams=3, my_team=1)
    tab = go_to_tab(opened(window, file), "Rosters")

    def start(dialog):
        dialog.sets.item(0).setCheckState(Qt.CheckState.Unchecked)
        qtbot.waitUntil(lambda: dialog.summary.text().startswith("3 teams need 3 goalies"))
        assert not dialog.start.isEnabled()
        for _ in range(2):
            choose(dialog.more, "PLL 2026")
        assert dialog.sets.count() == 2
        qtbot.waitUntil(dialog.start.isEnabled)
        click(dialog.start)

    in_dialog(start)
    click(tab.desk.draft)
    board = tab.board
    qtbot.waitUntil(board.auto.isEnabled)
    click(board.auto)
    click(board.back)
    made = len(board.room.draft.picks)
    assert made < 3 and board.auto.isEnabled() and board.focusWidget() is board.left
    wanted = board.left.players[20]
    QTest.keyClicks(board.left.search, board.room.origins[wanted].people[wanted].name + "\r")
    QTest.keyClick(board.left, Qt.Key.Key_Return)
    window.close()
    assert SeasonFile(file.path).draft.picks[made] == wanted
    view = opened(open_window(), file)
    assert view.tabs.tabText(view.tabs.currentIndex()) == "Rosters"
    tab = go_to_tab(view, "Rosters")
    answers.append("Finish the Draft")
    click(tab.board.finish)
    qtbot.waitUntil(lambda: tab.board is None, timeout=20_000)
    assert wanted in tab.desk.sides[0].list.players
    assert SeasonFile(file.path).season.plan.rosters.team_of[wanted] == 1


def test_the_next_year_has_its_doubts_settled_and_careers_go_on(
    window, in_dialog, qtbot, monkeypatch
):
    file = season_library.start(usual_plan(retold(PLL, {(0, 0): "Mike Zed"}, ids=False), 1))
    autoplay.play(file, file.season.unplayed())
    later = retold(PLL, {(0, 0): "Mark Zed"}, ids=False)
    monkeypatch.setattr(library, "load_set", lambda folder: later)

    def settle(dialog):
        choose(dialog.sets, "PLL 2026")
        qtbot.waitUntil(lambda: bool(dialog.answers))
        (box,) = dialog.answers.values()
        assert box.currentText().startswith("Mike Zed (")
        choose(box, "A new player")
        click(dialog.start)

    opened(window, file)
    in_dialog(settle)
    pick(window, "Season", "Next Season")
    view = view_of(window)
    then, now = (
        {p.career: p.name for p in y.players} for y in years.linked(view.controller.file).years
    )
    assert [now[career] for career in now.keys() - then.keys()] == ["Mark Zed"]
    tab = go_to_tab(view, "History")
    qtbot.waitUntil(lambda: bool(tab.list.players))
    champion = file.season.plan.teams[file.season.champion].name
    assert [row[1] for row in tab.champions.view.grid.rows] == ["Not yet decided", champion]
    open_row(tab.clubs.view, 0)
    qtbot.waitUntil(lambda: tab.records.title.text() == f"{champion}: records")
    tab.pages.setCurrentIndex(1)
    assert {row[1] for row in tab.list.grid.rows} == {champion}

    def look(dialog):
        assert dialog.board.view.grid.rows[0][:2] == ["PLL 2025", champion]
        dialog.reject()

    in_dialog(look)
    open_row(tab.list, 0)
