import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.reports.tally import Absence
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.season.paper_model import PaperModel
from tests.season.making import ENGLAND, PLL, played_out, started
from tests.ui.driving import click, press
from tests.ui.season.steps import choose, opened, start_from_library, type_in


def test_a_league_across_sets_with_divisions_and_an_odd_number(window, in_dialog):
    def fill(dialog):
        choose(dialog.more, "PLL 2024")
        table = dialog.entrants.table
        table.setCurrentCell(9, 0)
        QTest.keyClick(table, Qt.Key.Key_Space)
        type_in(dialog.format.divisions, 2)
        type_in(dialog.format.going_on, 4)
        type_in(dialog.fields.name, "<b>Mine</b> & yours")
        type_in(dialog.scoring.points["win"], 2)
        assert dialog.summary.text().startswith("9 teams, 55 games")

    view = start_from_library(window, in_dialog, "PLL 2025", fill)
    plan = view.controller.plan
    assert {"Atlas 2024", "Atlas 2025"} < {team.name for team in plan.teams}
    assert [len(teams) for teams in plan.members.values()] == [5, 4]
    assert (plan.terms.scoring.win, plan.terms.carry_over) == (2, True)
    assert view.banner.title.text() == "<b>Mine</b> & yours"


@pytest.mark.parametrize(("kind", "games"), [("A knockout", 19), ("A cup with groups", 40)])
def test_cups(window, in_dialog, kind, games):
    def fill(dialog):
        choose(dialog.format.kinds, kind)
        click(dialog.entrants.lots)

    plan = start_from_library(window, in_dialog, "England", fill).controller.plan
    assert (plan.terms.cup, len(plan.fixtures), plan.fixtures[-1].round) == (True, games, "Final")
    assert "fair_play" in plan.terms.scoring.tie_breaks


def test_an_imported_schedule(window, in_dialog, monkeypatch, tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("Week;Home;Away\n1;ATLAS;Chaos\n2;chaos;Denver Outlaws\n3;Zebras;Atlas\n")
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: path)

    def name_it(question):
        question.setTextValue("Archers")
        question.accept()

    def fill(dialog):
        choose(dialog.format.kinds, "A schedule from a file")
        assert not dialog.start.isEnabled()
        in_dialog(name_it)
        click(dialog.format.file_button)

    plan = start_from_library(window, in_dialog, "PLL 2025", fill).controller.plan
    assert [(game.real.home, game.real.away) for game in plan.fixtures[:-1]] == [
        ("Atlas", "Chaos"),
        ("Chaos", "Outlaws"),
        ("Archers", "Atlas"),
    ]


def test_a_score_is_typed_straight_in(window, in_dialog):
    view = opened(window, started(PLL))

    def fill(dialog):
        assert dialog.verdict.text().startswith("Type the score")
        QTest.keyClicks(dialog.focusWidget(), "12")
        type_in(dialog.score[1], 9)
        click(dialog.save)

    in_dialog(fill)
    press(window, "Ctrl+E")
    assert view.controller.season.results[0].result.score == (12, 9)


def test_periods_are_typed_along_the_rows_and_make_the_score(window, in_dialog):
    view = opened(window, started(PLL))

    def fill(dialog):
        click(dialog.by_period, QPoint(8, dialog.by_period.height() // 2))
        for goals in "32412341":
            dialog.focusWidget().selectAll()  # as Tab does on a real screen
            QTest.keyClicks(dialog.focusWidget(), goals)
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        assert "level" in dialog.verdict.text() and not dialog.save.isEnabled()
        choose(dialog.ending, "After overtime")
        type_in(dialog.periods.boxes[1][4], 1)
        click(dialog.save)

    def correct(dialog):
        assert dialog.periods.isVisible() and dialog.periods.periods() == result.periods
        type_in(dialog.score[1], 12)
        assert not dialog.periods.isVisible()
        click(dialog.save)

    in_dialog(fill)
    press(window, "Ctrl+E")
    result = view.controller.season.results[0].result
    assert (result.score, result.overtime) == ((10, 11), True)
    assert result.periods == [[3, 2], [2, 3], [4, 4], [1, 1], [0, 1]]
    view.controller.choose(0)
    in_dialog(correct)
    press(window, "Ctrl+E")
    result = view.controller.season.results[0].result
    assert (result.score, result.periods) == ((10, 12), [])


def test_a_box_score_is_typed_like_a_spreadsheet_and_must_add_up(window, in_dialog):
    view = opened(window, started(PLL, carry_over=True))

    def keys(table, *strokes):
        for stroke in strokes:
            QTest.keyClick(table, stroke)

    def fill(dialog):
        type_in(dialog.score[0], 13)
        click(dialog.detailed, QPoint(8, dialog.detailed.height() // 2))
        table = dialog.sheets.currentWidget()
        click(table.viewport(), table.visualRect(table.model().index(0, 0)).center())
        keys(table, "1", "0", "x", Qt.Key.Key_Return, "2")
        assert "worth 12, not 13" in dialog.verdict.text() and not dialog.save.isEnabled()
        keys(table, Qt.Key.Key_Right, "1", Qt.Key.Key_Down, Qt.Key.Key_End, "2")
        click(dialog.save)

    in_dialog(fill)
    press(window, "Ctrl+E")
    game = view.controller.season.results[0]
    players = game.box_score(view.controller.plan).sides[0].players
    assert [(p.stats["goals"], p.stats["two_point_goals"]) for p in players[:3]] == [
        (10, 0),
        (2, 1),
        (0, 0),
    ]
    assert [(hurt.player, hurt.games) for hurt in game.result.absences] == [(2, 2)]


@pytest.mark.parametrize(("carry_over", "shown"), [(False, []), (True, [2])])
def test_a_correction_starts_with_only_the_injuries_that_are_being_served(
    window, in_dialog, carry_over, shown
):
    file = started(PLL, carry_over=carry_over)
    played = autoplay.play_again(file, 0)
    played.outcome.result.absences = [Absence(0, 1, 2, "injured")]
    file.record({0: played})
    opened(window, file).controller.choose(0)

    def look(dialog):
        assert [hurt.games for hurt in dialog.outcome().result.absences] == shown
        dialog.reject()

    in_dialog(look)
    press(window, "Ctrl+E")


def test_a_level_cup_tie_needs_its_shoot_out(window, in_dialog):
    view = opened(window, started(ENGLAND, Format("knockout"), teams=2))

    def fill(dialog):
        assert not dialog.save.isEnabled()
        choose(dialog.ending, "After a shoot-out")
        type_in(dialog.kicks[1], 3)
        click(dialog.save)

    in_dialog(fill)
    press(window, "Ctrl+E")
    assert view.controller.season.champion == 1


def test_saving_a_result_unchanged_keeps_its_score_sheet(window, in_dialog):
    view = opened(window, played_out(ENGLAND, Format("knockout"), teams=2))
    in_dialog(lambda dialog: click(dialog.save))
    press(window, "Ctrl+E")
    assert view.controller.file.game(0) is not None


def test_the_paper_model(qtmodeltester):
    season = played_out(PLL, Format("knockout"), teams=2).season
    model = PaperModel(season.plan, season.plan.teams[0], 0, season.results[0])
    qtmodeltester.check(model)
    goals = model.index(model.rowCount() - 1, 0)
    assert int(goals.data()) == season.results[0].totals(season.plan, 0)["goals"]
    assert not model.setData(goals, "3")
