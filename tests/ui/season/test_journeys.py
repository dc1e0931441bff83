"""Whole seasons, through the real window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.ui.kit import dialogs
from tests.season.making import PLL, enter, played_out, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import (
    auto_play,
    go_to_tab,
    open_row,
    opened,
    start_from_library,
    type_in,
    view_of,
)

TO_THE_END = "Ctrl+End"


def record_on_table(window):
    return window.pages["table"].controller.record


def test_pll_2025_by_hand_from_paper_and_by_computer_then_a_restart(
    open_window, qtbot, in_dialog, answers
):
    window = open_window()
    view = start_from_library(window, in_dialog, "PLL 2025")
    click(view.banner.main)
    press(window, "Space", times=5)
    press(window, TO_THE_END)
    by_hand = record_on_table(window).box_score().result
    assert by_hand.finished
    press(window, "Ctrl+4")

    def from_paper(dialog):
        type_in(dialog.score[0], 14)
        type_in(dialog.score[1], 9)
        click(dialog.save)

    in_dialog(from_paper)
    click(view.banner.enter)
    answers.append("Play Them")
    auto_play(qtbot, window, "Ctrl+Shift+R")
    before = view.controller.season
    window.close()

    window = open_window()
    view = view_of(window)
    season = view.controller.season
    assert season.results == before.results and len(season.results) == 45
    assert [season.results[n].how for n in range(3)] == ["table", "paper", "auto"]
    assert (season.results[0].result, season.results[1].result.score) == (by_hand, (14, 9))
    assert season.plan.teams[season.champion].name in view.banner.band.accessibleName()
    shown = go_to_tab(view, "Standings").tables.views
    assert [table.grid for table in shown] == tables.every_table(before)

    def step_through(dialog):
        assert [grid.title for grid in dialog.figures[:2]] == ["Atlas", "Chaos"]
        assert len(dialog.sheet) > 1
        click(dialog.step_button)

    in_dialog(step_through)
    open_row(go_to_tab(view, "Schedule").games, 0)
    assert record_on_table(window).box_score().result == by_hand
    assert record_on_table(window).fixture.fixture == 0


def test_world_cup_2018_from_groups_to_final(window, qtbot, in_dialog):
    view = start_from_library(window, in_dialog, "World Cup 2018")
    assert len(go_to_tab(view, "Standings").tables.views) == 8
    played = []
    for _ in range(7):
        auto_play(qtbot, window, "Ctrl+R")
        played.append(len(view.controller.season.results))
    assert played == [16, 32, 48, 56, 60, 62, 63]
    sheet = go_to_tab(view, "Bracket").bracket.sheet
    click(sheet, sheet.box_of(48).center().toPoint())
    assert view.banner.main.text() == "Box Score"
    QTest.keyClick(sheet, Qt.Key.Key_Down)
    assert view.controller.fixture == 52
    click(sheet, sheet.box_of(63).center().toPoint())
    auto_play(qtbot, window, "Ctrl+G")
    season = view.controller.season
    assert season.champion != NOBODY and season.champion in season.sides(63)


def test_a_half_played_fixture_resumes_after_a_restart(open_window, qtbot, answers):
    window, file = open_window(), started(PLL)
    click(opened(window, file).banner.main)
    press(window, "Space", times=3)
    left = record_on_table(window)
    press(window, "Ctrl+4")
    answers.append("Leave It for Me")
    auto_play(qtbot, window, "Ctrl+R")
    assert list(view_of(window).controller.season.results) == [1, 2, 3]
    window.close()

    window = open_window()
    assert view_of(window).banner.main.text() == "Resume the Game"
    click(view_of(window).banner.main)
    assert (record_on_table(window).id, record_on_table(window).log) == (left.id, left.log)


def test_a_finished_game_counts_once_and_never_undoes_a_correction(open_window):
    window, file = open_window(), started(PLL)
    click(opened(window, file).banner.main)
    for keys in (TO_THE_END, "Ctrl+Z", TO_THE_END):
        press(window, keys)
    window.close()
    open_window().close()
    file.catch_up()
    assert file.tries == {0: 1}
    enter(file, 0, 1, 2)
    assert record_on_table(open_window()).fixture.fixture == 0
    assert SeasonFile(file.path).season.results[0].result.score == (1, 2)


def test_a_correction_asks_before_later_rounds_lapse(window, in_dialog, answers):
    view = opened(window, played_out(PLL, Format("knockout"), teams=4))
    before = view.controller.season
    sheet = go_to_tab(view, "Bracket").bracket.sheet
    click(sheet, sheet.box_of(0).center().toPoint())

    def turn_round(dialog):
        click(dialog.detailed, QPoint(8, dialog.detailed.height() // 2))
        type_in(dialog.score[1 - before.results[0].through], 99)
        click(dialog.save)
        assert dialog.isVisible() and view.controller.season.results == before.results
        click(dialog.save)

    answers += [None, "Set Them Aside"]
    in_dialog(turn_round)
    click(view.banner.enter)
    assert "Final: " in answers.asked[0]
    assert view.controller.season.unplayed() == [2]
    pick(
        window, "Play", "Bring Back", "".join(f"{n}–" for n in before.results[0].result.score)[:-1]
    )
    assert view.controller.season.results[0] == before.results[0]


def test_auto_play_up_to_my_teams_game(window, qtbot, in_dialog, told):
    view = opened(window, started(PLL))
    press(window, "Ctrl+M")
    assert "choose your team" in told.pop()

    def choose(dialog):
        QTest.keyClicks(dialog.fields.my_team, "Archers")
        click(dialog.save)

    in_dialog(choose)
    pick(window, "Season", "Settings")
    auto_play(qtbot, window, "Ctrl+M")
    assert (list(view.controller.season.results), view.controller.fixture) == ([0, 1], 2)


def test_closing_the_window_during_auto_play_keeps_whole_games(window, answers):
    file = started(PLL, Format("league", within=60))
    opened(window, file)
    answers.append("Play Them")
    press(window, "Ctrl+Shift+R")
    assert window.close()
    played = list(SeasonFile(file.path).season.results)
    assert 0 < len(played) < 1680 and played == list(range(len(played)))


def test_back_up_remove_and_restore_from_the_menu(window, monkeypatch, tmp_path, answers):
    file, backup = played_out(PLL, Format("knockout"), teams=2), tmp_path / "backup.season"
    opened(window, file)
    for chooser in ("file_to_save", "file_to_open"):
        monkeypatch.setattr(dialogs, chooser, lambda *_: backup)
    pick(window, "Season", "Back Up")
    answers.append("Remove It")
    pick(window, "Season", "Remove")
    assert view_of(window) is None and not window.pages["seasons"].library_view.seasons
    pick(window, "Season", "Restore")
    assert view_of(window).controller.season.results == file.season.results


def test_a_change_by_another_copy_is_shown_and_not_overwritten(window, qtbot, told):
    file = started(PLL)
    view = opened(window, file)
    enter(file, 0, 9, 8)
    auto_play(qtbot, window, "Ctrl+G")
    assert "another copy" in told.pop()
    assert view.controller.season.results == file.season.results
