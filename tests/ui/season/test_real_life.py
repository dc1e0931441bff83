from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.season.making import PLL, started
from tests.ui.driving import click
from tests.ui.season.steps import opened, start_from_library


def test_choosing_the_rulebook_keeps_other_house_rules(window, in_dialog):
    def fill(dialog):
        assert dialog.plan().real_life
        dialog.options.fields["no_injuries"].setChecked(True)
        QTest.keyClick(dialog.game, Qt.Key.Key_Down)

    plan = start_from_library(window, in_dialog, "PLL 2025", fill).controller.plan
    assert plan.terms.rules == plan.sport.rules(
        plan.sport.replay_rules(plan.teams), {"no_injuries": True}
    )


def test_i_pick_my_teams_line_up_and_coach_it(window, in_dialog):
    file = started(PLL)
    mine = file.season.sides(0)[1]
    file = started(PLL, my_team=mine)
    view, dropped = opened(window, file), []
    in_dialog(lambda dialog: dialog.reject())
    click(view.banner.main)
    assert not view.controller.file.at_table

    def drop_one(dialog):
        ticked = Qt.CheckState.Checked
        dropped.append(next(row for row, i in dialog.items.items() if i.checkState(0) == ticked))
        dialog.players.setCurrentItem(dialog.items[dropped[0]])
        QTest.keyClick(dialog.players, Qt.Key.Key_Space)
        click(dialog.done_button)

    in_dialog(drop_one)
    click(view.banner.main)
    record = window.pages["table"].controller.record
    assert record.setup.conditions.coaches == ("computer", "person")
    assert record.setup.conditions.lineups[0] == file.season.plan.fixtures[0].real.lineups[0]
    assert dropped[0] not in record.sport.game_day(record.setup)[1].dressed
