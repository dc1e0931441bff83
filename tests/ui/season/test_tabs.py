import time
from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from lacrosse_desktop.printing.document import PAPERS
from lacrosse_desktop.printing.output import as_pdf
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.simulation import luck
from lacrosse_desktop.ui.printing import dialog as printing
from lacrosse_desktop.ui.season.book import SeasonBook
from lacrosse_desktop.ui.season.listing_view import ListingView
from lacrosse_desktop.ui.season.race import line_pens
from tests.season.making import ENGLAND, PLL, WORLD_CUP, card_set, played_out, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import auto_play, go_to_tab, open_row, opened, type_in


@pytest.mark.parametrize(
    ("name", "chosen", "games"),
    [
        (PLL, Format("league", going_on=2), 0),
        (ENGLAND, Format("league"), 5),
        (PLL, Format("knockout"), 2),
    ],
)
def test_every_tab_draws_and_can_be_shared(window, name, chosen, games):
    file = started(name, chosen, teams=4, my_team=1)
    autoplay.play(file, range(games))
    view = opened(window, file)
    for index in range(view.tabs.count()):
        tab = go_to_tab(view, view.tabs.tabText(index))
        assert not tab.grab().isNull()
        assert tab.grids() or not games
        assert all(file.season.plan.terms.name in grid.title for grid in tab.grids())


@pytest.mark.parametrize(
    ("games", "when"),
    [
        ([], "before the first game"),
        ([0, 1, 2], "during Round 2 (3 of 12 games)"),
        ([0, 1, 2, 3], "after Round 2 (4 of 12 games)"),
        ([0, 2, 3], "up to Round 2 (3 of 12 games)"),
    ],
)
def test_a_shared_table_says_which_season_and_round_it_is(window, games, when):
    file = started(ENGLAND, Format("league"), teams=4)
    autoplay.play(file, games)
    table = go_to_tab(opened(window, file), "Standings").tables.views[0]
    title = f"Standings – {file.season.plan.terms.name}, {when}\n"
    pick(window, "Season", "Share", "Copy as Plain")
    assert QApplication.clipboard().text().startswith(title)
    QApplication.clipboard().clear()
    QTest.keySequence(table, QKeySequence.StandardKey.Copy)
    assert QApplication.clipboard().text().startswith(title)


def test_a_shared_box_score_says_which_game_it_is(window, in_dialog):
    file = started(PLL)
    autoplay.play(file, range(6))
    view, game = opened(window, file), " – PLL 2025, Round 1, game 2\n"

    def share(dialog):
        dialog.share.menu().actions()[0].trigger()
        assert QApplication.clipboard().text().count(game) == len(dialog.sheet + dialog.figures)
        QTest.keySequence(dialog.findChild(ListingView), QKeySequence.StandardKey.Copy)
        assert QApplication.clipboard().text().count(game) == 1
        dialog.reject()

    in_dialog(share)
    view.commands.show_game(1)


@pytest.mark.parametrize(
    ("name", "kind", "words"),
    [(PLL, "league", "(including playoffs)"), (ENGLAND, "groups", "(groups and knockout)")],
)
def test_figures_say_that_they_include_the_playoffs(window, name, kind, words):
    file = played_out(name, Format(kind, going_on=2), teams=3)
    view = opened(window, file)
    for title in ("Records", "Players", "Teams", "Leaders"):
        tab = go_to_tab(view, title)
        assert tab.grids() and all(words in grid.title for grid in tab.grids())
    QTest.keyClick(tab.stage, Qt.Key.Key_Down)
    assert f"({tab.stage.currentText().lower()})" in tab.grids()[0].title
    assert any(words in each.text() for each in go_to_tab(view, "Standings").findChildren(QLabel))
    pages = PdfReader(BytesIO(as_pdf(SeasonBook(file.season).document(), PAPERS["a4"]))).pages
    text = "".join(page.extract_text() for page in pages)
    assert all(f"{part} {words}" in text for part in ("Leaders", "Records", "Teams"))


def test_standings_sort_by_number_and_copy_as_bbcode(window):
    view = opened(window, played_out(PLL))
    table = go_to_tab(view, "Standings").tables.views[0]
    header, column = table.horizontalHeader(), table.grid.keys.index("difference")
    click(header.viewport(), QPoint(header.sectionViewportPosition(column) + 9, 9))
    shown = [row[column] for row in table.sorted_grid().rows]
    assert shown == sorted(shown, reverse=True)
    pick(window, "Season", "Share", "Copy as BBCode in")
    assert "Whipsnakes" in QApplication.clipboard().text()
    open_row(table, 0)
    assert table.sorted_grid().rows[0][1] in go_to_tab(view, "Teams").band.accessibleName()


def test_a_round_stays_on_show_once_it_is_played(window, qtbot):
    view = opened(window, started(PLL))
    tab = go_to_tab(view, "Standings")
    auto_play(qtbot, window, "Ctrl+R")
    assert (tab.games.grid.title, view.controller.fixture) == ("Round 1", 4)
    click(tab.later)
    assert (tab.games.grid.title, tab.games.selected()) == ("Round 2", 0)


def test_teams_of_one_colour_have_different_lines_in_the_race(window):
    atlas = card_set(PLL).team("Atlas")
    pens = line_pens({0: atlas, 1: card_set(PLL).team("Chaos"), 2: atlas, 3: atlas})
    assert pens[0].style() == pens[1].style() == Qt.PenStyle.SolidLine
    assert len({tuple(pens[team].dashPattern()) for team in (0, 2, 3)}) == 3


@pytest.mark.parametrize(("make", "name"), [(started, WORLD_CUP), (played_out, PLL)])
def test_every_tab_fits_a_small_screen(window, endless_measuring, make, name):
    view = opened(window, make(name))
    for index in range(view.tabs.count()):
        go_to_tab(view, view.tabs.tabText(index))
    window.resize(960, 510)
    QTest.qWait(1)
    least = window.minimumSizeHint()
    assert least.width() <= 960 and least.height() <= 510


def test_a_narrow_window_keeps_the_points_in_sight(window):
    table = go_to_tab(opened(window, started(ENGLAND)), "Standings").tables.views[0]
    for width, hidden in ((960, ["Form"]), (1366, [])):
        window.resize(width, 510)
        QTest.qWait(1)
        assert [
            name for at, name in enumerate(table.grid.labels) if table.isColumnHidden(at)
        ] == hidden
        assert table.horizontalHeader().length() <= table.viewport().width()


def test_a_player_is_found_and_his_game_log_adds_up(window, in_dialog):
    tab = go_to_tab(opened(window, played_out(PLL)), "Players")
    type_in(tab.search, "BAPTISTE")
    (line,) = tab.board.view.grid.rows
    logs = []
    in_dialog(lambda dialog: (logs.append(dialog.games.view.grid), dialog.reject()))
    open_row(tab.board.view, 0)
    won = logs[0].labels.index("FOW")
    assert (
        sum(row[won] for row in logs[0].rows) == line[tab.board.view.grid.labels.index("FOW")] > 0
    )


def test_luck_ranges_arrive_in_the_background(window, qtbot):
    tab = go_to_tab(opened(window, played_out(PLL, Format("league"), teams=3)), "Against Real")
    qtbot.waitUntil(lambda: not tab.runner.busy, timeout=60_000)
    assert all(" to " in row[-2] for board in tab.boards for row in board.view.grid.rows)
    assert not tab.grab().isNull()


@pytest.fixture
def endless_measuring(monkeypatch):
    def measure(season, progress):
        while True:
            progress(0, "")
            time.sleep(0.005)

    monkeypatch.setattr(luck, "measure", measure)


def test_measuring_goes_on_while_its_tab_is_left(window, endless_measuring):
    view = opened(window, played_out(PLL, Format("league"), teams=2))
    task = go_to_tab(view, "Against Real").runner._task
    go_to_tab(view, "Standings")
    press(window, "Ctrl+1")
    press(window, "Ctrl+4")
    assert task and go_to_tab(view, "Against Real").runner._task is task


def test_measuring_out_of_sight_stops_when_a_result_overtakes_it(window, qtbot, endless_measuring):
    file = started(PLL, Format("league"), teams=2)
    autoplay.play(file, [0])
    view = opened(window, file)
    tab = go_to_tab(view, "Against Real")
    go_to_tab(view, "Standings")
    auto_play(qtbot, window, "Ctrl+G")
    assert not tab.runner.busy
    assert go_to_tab(view, "Against Real").runner.busy


def test_what_if_gives_odds_and_can_be_stopped(window, qtbot):
    view = opened(window, started(ENGLAND, Format("knockout"), teams=4))
    tab = go_to_tab(view, "What If")
    click(tab.match_button)
    click(tab.stop_button)
    QTest.keyClick(tab.times, Qt.Key.Key_Up)
    click(tab.rest_button)
    qtbot.waitUntil(lambda: not tab.runner.busy, timeout=60_000)
    assert sum(row[-1] for row in tab.odds.view.grid.rows) == pytest.approx(100)
    assert not tab.match.view.grid.rows and not view.controller.season.results


def test_the_round_and_the_book_go_to_the_printer(window, monkeypatch, in_dialog):
    file, sent = started(PLL), []
    autoplay.play(file, range(5))
    opened(window, file)
    monkeypatch.setattr(printing, "print_round", lambda *given: sent.append(given[2]))
    press(window, "Ctrl+P")
    in_dialog(lambda dialog: (sent.append(dialog.document), dialog.reject()))
    press(window, "Ctrl+Shift+B")
    setups, book = sent
    assert [setup.teams[0].name for setup in setups] == ["Whipsnakes", "Cannons", "Chaos"]
    text = "".join(
        page.extract_text() for page in PdfReader(BytesIO(as_pdf(book, PAPERS["a4"]))).pages
    )
    assert all(words in text for words in ("Eastern", "Leaders", "Trevor Baptiste", "Round 10"))
    assert "During Round 2 (5 of 45 games)" in text
