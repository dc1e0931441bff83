"""Soccer at the table, through real clicks and keys."""

import pytest
from PySide6.QtCore import QAbstractItemModel, QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record, play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.state import state_of_play
from lacrosse_desktop.storage import games
from lacrosse_desktop.ui.soccer.dice_art import IVORY, paint_die
from lacrosse_desktop.ui.soccer.lessons import LESSONS
from lacrosse_desktop.ui.soccer.table import SoccerKit
from tests.sports.soccer.odd_cards import random_match
from tests.sports.soccer.scripted import (
    GOAL,
    QUIET,
    SOCCER,
    look,
    referee,
    sent_off,
    setup,
    team,
    two,
)
from tests.ui.driving import click, pick, press, type_line

BENCH = ("GK", "FW", "MF", "DF")


@pytest.fixture
def table(window):
    """Plain cards and typed dice, with no animation. A person coaches the home side."""
    window.settings.reduced_motion = True
    match = setup(team(bench=BENCH), conditions=Conditions(coaches=("person", "computer")))
    window.play(Record(sport=SOCCER, setup=match, seed=7, typed=True))
    return window.pages["table"].view


def type_dice(view, dice):
    numbers = dice.split()
    while numbers:
        count = len(view.controller.game.turn.dice)
        view.prompt_panel.entry.setFocus()
        type_line(view.window(), " ".join(numbers[:count]))
        del numbers[:count]


def brightest(table):
    rows = table.stock_model.grid.rows
    return [rows[row][column] for (row, column), glow in table.lit.items() if glow == 1]


def column_of(table, column):
    return [row[column] for row in table.stock_model.grid.rows]


def click_row(table, row):
    click(table.viewport(), table.visualRect(table.model().index(row, 1)).center())


def home_side(view):
    return state_of_play(view.controller.record.setup, view.controller.game.shown).sides[HOME]


def test_one_click_starts_a_real_match_and_keys_and_clicks_play_it_out(window):
    click(window.pages["home"].play["soccer"])
    view = window.pages["table"].view
    record = view.controller.record
    assert [card.name for card in record.setup.teams] == ["Liverpool", "Manchester City"]
    press(window, "Space", 3)
    click(view.surface.tray)
    assert sum(isinstance(entry, Turn) for entry in record.log) == 4  # none waited for the dice
    press(window, "S")
    assert view.controller.game.turn.purpose == ev.SEQUENCE
    press(window, "H")
    assert view.controller.scene.situation.period == "Second half"
    click(view.controls.buttons["Sequence"])
    while view.controller.game.turn:
        press(window, "G")
    assert record.log == play_out(SOCCER, record.setup, record.seed).log
    assert games.load(games.path_of(record)).box_score().result.finished
    assert view.controller.scene.situation.clock == "Full time"


def test_each_roll_brings_a_card_forward_and_lights_its_cell(table):
    home, away = table.surface.sides
    type_dice(table, "2 3 19  12")
    assert (home.card.title, away.card.title, brightest(home.sheet.eleven)) == ("H2", "A10", [12])
    type_dice(table, two(10))
    assert (brightest(home.sheet.charts["shot"]), home.card.title) == (["H4"], "H4")
    assert not away.sheet.charts["shot"].lit
    type_dice(table, "5" + look("defense", "GK"))
    assert (away.card.title, brightest(away.card.table)) == ("A3", ["GK"])
    type_dice(table, look("goalkeeping", "FANTASTIC SAVE"))
    assert (away.card.title, brightest(away.card.table)) == ("A0", ["FANTASTIC SAVE"])
    click_row(away.sheet.eleven, 7)
    assert (away.card.title, away.card.table.lit) == ("A7", {})


def test_the_cell_lights_only_once_the_dice_have_settled(window, table, qtbot):
    type_dice(table, "1 1 1")
    window.settings.reduced_motion = False
    card = table.surface.sides[HOME].card.table
    with qtbot.waitSignal(table.surface.landed):
        type_dice(table, look("ref", "PK"))
        assert brightest(card) == []
    assert brightest(card) == ["PK"]


def test_the_pitch_shows_how_a_goal_came_about_and_undo_takes_it_back(window, table):
    type_dice(table, GOAL + look("shot_type", "CRN ***") + two(6))
    picture, eleven = table.surface.pitch.picture, table.surface.sides[HOME].sheet.eleven
    corner, shot = picture.trail
    assert picture.named == [(HOME, 1), (HOME, 2)]
    assert (picture.spots[HOME, 2], picture.spots[HOME, 1]) == (corner, shot)
    assert 0.85 < shot[0] < corner[0] < 1 < picture.ball[0]
    assert eleven.marks == {1: ["ball"]}
    press(window, "Ctrl+Z", 3)
    assert (eleven.marks, table.controller.scene.box.result.score) == ({}, (0, 0))


def test_a_red_card_empties_a_place_and_reranks_the_charts(table):
    type_dice(table, sent_off(1, AWAY))
    sheet = table.surface.sides[AWAY].sheet
    assert (sheet.eleven.stock_model.struck, sheet.eleven.marks) == ({1: "sent off"}, {1: ["red"]})
    assert column_of(sheet.charts["shot"], 1)[:7] == ["A10", "–", "A8", "A6", "A4", "A3", "A2"]


def test_a_stand_in_keepers_card_shows_the_stock_column(table):
    type_dice(table, referee("GK", side=AWAY) + look("keeper_ref", "INJ"))
    type_dice(table, "3 1 1 1 3 4 1" + look("defense", "GK") + two(3))
    card = table.surface.sides[AWAY].card
    assert (card.title, brightest(card.table)) == ("A10", ["POOR GK GOAL"])


def test_the_line_up_and_taker_are_picked_before_kick_off(table, in_dialog):
    def coach(dialog):
        click_row(dialog.pitch, 2)
        click_row(dialog.bench, 0)
        assert (dialog.swap.isEnabled(), "only go in goal" in dialog.note.text()) == (False, True)
        click_row(dialog.bench, 1)
        click(dialog.swap)
        QTest.keyClicks(dialog.taker, "H5")
        QTest.keyClick(dialog.taker, Qt.Key.Key_Return)

    in_dialog(coach)
    click(table.surface.sides[HOME].sheet.coach)
    state = home_side(table)
    assert (state.places[2], state.taker(), state.came_on) == (12, 5, [])


@pytest.mark.parametrize("confirmed", [True, False])
def test_a_substitution_from_the_menu_waits_for_the_sequence_to_end(
    window, table, in_dialog, confirmed
):
    def coach(dialog):
        click_row(dialog.pitch, 3)
        click_row(dialog.bench, 3)
        if confirmed:
            QTest.keyClick(dialog.bench, Qt.Key.Key_Return)
        dialog.accept()

    type_dice(table, "1 1 1")
    in_dialog(coach)
    pick(window, "Coach", "1  H: Substitutions")
    sheet = table.surface.sides[HOME].sheet
    assert (list(sheet.eleven.stock_model.marked), sheet.coach.text()) == ([3], "Subs: 2 left…")
    type_dice(table, look("ref", ""))
    assert (column_of(sheet.eleven, 0)[3], sheet.coach.text()) == ("H14", "Subs: 2 left…")
    assert column_of(sheet.charts["shot"], 1)[6] == "H14"


def test_a_cancelled_dialog_changes_nothing(table, in_dialog):
    def coach(dialog):
        click_row(dialog.pitch, 2)
        click_row(dialog.bench, 1)
        click(dialog.swap)
        dialog.reject()

    in_dialog(coach)
    click(table.surface.sides[HOME].sheet.coach)
    assert home_side(table).places == list(range(11))


def test_a_person_picks_the_replacement_until_the_computer_coaches(window, table):
    type_dice(table, referee("INJ", 1))
    click(table.prompt_panel.choose)
    menu = table.prompt_panel.choices
    click(menu, menu.actionGeometry(menu.actions()[-1]).center())
    pick(window, "Coach", "Computer Coaches H")
    type_dice(table, referee("INJ", 2))
    assert home_side(table).places[1:3] == [12, 14]


def test_the_new_game_dialog_sets_the_occasion(window, in_dialog):
    def choose(dialog):
        dialog.tabs.setCurrentIndex(1)
        panel = dialog.form.panel
        for box in (panel.neutral, panel.cup_tie):
            QTest.keyClick(box, Qt.Key.Key_Space)
        QTest.keyClick(dialog.form.coaches[AWAY], Qt.Key.Key_Down)
        click(dialog.start)

    in_dialog(choose)
    window.new_game()
    match = window.pages["table"].controller.record.setup
    assert match.conditions == Conditions(
        neutral=True, knockout=True, coaches=("computer", "person")
    )
    assert match.rules.tactical_subs


def test_a_match_resumes_after_a_restart(window, table, open_window):
    type_dice(table, QUIET + sent_off(4) + "5 1 1")
    window.close()
    view = open_window().pages["table"].view
    assert view.controller.game.shown == table.controller.game.shown
    assert len(view.surface.tray.rolls) == 1


@pytest.mark.parametrize("seed", range(3))
def test_every_roll_of_a_match_on_odd_cards_can_be_shown(window, seed):
    record = random_match(seed)
    window.settings.reduced_motion = True
    window.play(record)
    view = window.pages["table"].view
    view.controller.go_back(view.controller.game.rewind)
    while turn := view.controller.game.turn:
        assert turn.purpose in LESSONS
        view.controller.draw()
        assert view.surface.tray.rolls[-1].turn == turn
        assert all(0 <= y <= 1 for _, y in view.surface.pitch.picture.spots.values())


def test_the_guided_match_meets_most_rules_and_a_goal():
    record = SoccerKit().featured_game(guided=True)
    log = play_out(SOCCER, record.setup, record.seed).log
    met = {entry.purpose for entry in log if isinstance(entry, Turn)}
    assert len(met) >= 10
    assert "shot_type" in met


def test_models_are_sound(table, qtmodeltester):
    type_dice(table, sent_off(2))
    models = table.surface.findChildren(QAbstractItemModel)
    assert len(models) >= 8
    for model in models:
        qtmodeltester.check(model)


def test_the_squad_view_shows_a_faulty_card(qtbot):
    card = team(offense=["GAOL"] * 11, defense=[], clock=[])
    view = SoccerKit().card_widget(card)
    qtbot.addWidget(view)
    view.show()
    click_row(view.ratings.table, 3)
    assert (view.card.title, column_of(view.card.table, 4)[0]) == ("H3", "GAOL")


@pytest.mark.parametrize("number", range(1, 7))
def test_a_d6_shows_its_pips(qapp, number):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paint_die(painter, QPointF(100, 100), 80, 6, number, IVORY)
    dark = sum(image.pixelColor(x, y).lightness() < 40 for x in range(200) for y in range(200))
    assert round(dark / 228) == number
