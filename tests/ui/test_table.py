"""Lacrosse at the table, through real clicks and keys."""

import errno
import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QSlider

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Record, play_out
from lacrosse_desktop.engine.log import inputs_of
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, games, library
from lacrosse_desktop.storage.files import write_safely
from lacrosse_desktop.ui.kit import dialogs
from tests.sports.lacrosse.games import BOSTON_BALL, card, setup_of
from tests.ui.driving import click, pick, press, type_line


@pytest.fixture
def table(window):
    """Boston at home to Chicago, with no animation."""
    window.settings.reduced_motion = True
    window.play(Record(sport=LACROSSE, setup=setup_of(), seed=7))
    return window.pages["table"].view


def test_a_lit_cell_shows_its_modifier(table):
    view = table.surface.cards[HOME]
    cells = Cell(HOME, "control", 0, 0), Cell(HOME, "team", 0, 1)
    for cell in cells:
        view.light({cell: 1})
        plain = view.grab().toImage()
        view.light({replace(cell, moved=5): 1})
        assert view.grab().toImage() != plain


def drawn(view):
    return len(inputs_of(view.controller.game.shown))


def test_one_click_starts_atlas_against_outlaws_and_keys_and_clicks_play_it_out(window):
    click(window.pages["home"].play["lacrosse"])
    view = window.pages["table"].view
    record, deck = view.controller.record, view.surface.deck
    assert [team.name for team in record.setup.teams] == ["Atlas", "Outlaws"]
    press(window, "Space", 3)
    click(deck, deck.deck_box().center().toPoint())
    assert drawn(view) == 4  # none of them waited for a flip to end
    for key in "PO":
        before = drawn(view)
        press(window, key)
        assert drawn(view) > before
    press(window, "Q")
    assert view.controller.scene.situation.period == "Second quarter"
    click(view.controls.buttons["Quarter"])
    while view.controller.game.turn:
        press(window, "G")
    assert record.log == play_out(LACROSSE, record.setup, record.seed).log
    assert games.load(games.path_of(record)).box_score().result.finished
    assert not view.controls.buttons["Draw Card"].isEnabled()


def test_the_cell_lights_and_the_caption_shows_once_the_card_has_landed(window, table, qtbot):
    press(window, "Ctrl+D")
    for number in f"{BOSTON_BALL} 4".split():
        type_line(window, number)
    pick(window, "View", "Light")
    window.settings.reduced_motion = False
    players = table.surface.cards[HOME].tables["players"]
    with qtbot.waitSignal(table.surface.landed):
        table.prompt_panel.entry.setFocus()
        type_line(window, "33")
        assert players.lit == {}
    assert players.lit == {(2, 2): 1}
    assert table.prompt_panel.reading.text() == "Shooter: 33, Bucktooth 27-36"
    assert "Bucktooth is on goal" in table.prompt_panel.prompt.text()


def test_undo_turns_up_the_same_card_and_takes_back_a_whole_step(window, table):
    press(window, "Space", 2)
    second = table.prompt_panel.reading.text()
    press(window, "Ctrl+Z")
    assert table.prompt_panel.reading.text() != second
    press(window, "Space")
    assert table.prompt_panel.reading.text() == second
    press(window, "Ctrl+End")
    assert table.scoreboard.scene.situation.clock == "Final"
    press(window, "Ctrl+Z")
    assert (drawn(table), table.scoreboard.scene.box.result.score) == (2, (0, 0))
    press(window, "Ctrl+Y")
    assert table.prompt_panel.prompt.text().startswith("Final: Boston")


def test_my_own_deck_refuses_a_card_already_seen_and_asks_for_a_bottom_number(window, table):
    click(table.controls.buttons["My Own Deck"])
    for text in (*BOSTON_BALL.split(), "98"):
        type_line(window, text)
    assert "already been drawn" in table.prompt_panel.reading.text()
    type_line(window, "p")
    assert (table.prompt_panel.reading.text(), drawn(table)) == ("Type only numbers.", 5)
    for text in ("4", "2", "3", "5", "6", "7"):
        assert "top" in table.prompt_panel.entry.placeholderText()
        type_line(window, text)
    assert "bottom" in table.prompt_panel.entry.placeholderText()
    press(window, "Ctrl+Z")
    assert drawn(table) == 10


def test_a_refusal_outlasts_the_card_in_the_air_and_a_new_deck_is_announced(window, table, qtbot):
    press(window, "Ctrl+D")
    assert table.prompt_panel.prompt.text().startswith("Shuffle")
    window.settings.reduced_motion = False
    with qtbot.waitSignal(table.surface.landed):
        type_line(window, "3")
        type_line(window, "3")
    assert "already been drawn" in table.prompt_panel.reading.text()
    assert not table.prompt_panel.prompt.text().startswith("Shuffle")


def test_auto_play_runs_and_stops_and_at_top_speed_finishes_the_game(window, table, qtbot):
    press(window, "+", 3)
    press(window, "A")
    qtbot.waitUntil(lambda: drawn(table) > 6)
    press(window, "A")
    assert not table.controller.auto_playing
    press(window, "+")
    click(table.controls.buttons["Auto"])
    qtbot.waitUntil(lambda: table.controller.game.turn is None)
    assert not table.controls.buttons["Auto"].isChecked()


def test_a_goalie_is_named_from_the_menu_or_his_card(window, table):
    pick(window, "Coach", "1", "Turner")
    assert table.controller.game.shown[-1] == ev.GoalieNamed(HOME, 18)
    goalies = table.surface.cards[AWAY].tables["goalies"]
    spot = goalies.visualRect(goalies.model().index(0, 0)).center()
    click(goalies.viewport(), spot)
    QTest.mouseDClick(goalies.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert goalies.stock_model.marked == {0: "in goal"}


def test_with_no_chance_to_close_the_next_start_resumes_at_the_last_card(
    window, table, open_window
):
    press(window, "Space", 9)
    resumed = open_window().pages["table"].view
    assert resumed.isVisible()
    assert resumed.controller.game.shown == table.controller.game.shown
    assert resumed.prompt_panel.reading.text() == table.prompt_panel.reading.text()


def test_a_past_game_can_be_stepped_through_and_is_not_written_to(window, table, in_dialog):
    press(window, "Ctrl+End")
    log, path = table.controller.record.log, games.path_of(table.controller.record)
    saved = path.read_bytes()
    window.play(Record(sport=LACROSSE, setup=setup_of(card("boston", name="Other"))))

    def choose(dialog):
        QTest.keyClicks(dialog.focusWidget(), "boston")
        assert len(dialog.list.grid.rows) == 1
        click(dialog.open_game)

    in_dialog(choose)
    press(window, "Ctrl+L")
    press(window, "Ctrl+Home")
    press(window, "Space", 3)
    view = window.pages["table"].view
    assert (drawn(view), view.controller.record.log, path.read_bytes()) == (3, log, saved)


LENGTH_ALONE = "Rulebook, at Real life length"


def test_the_new_game_dialog_offers_both_lengths_and_a_seed(window, in_dialog, qtbot):
    def choose(dialog):
        form = dialog.form
        qtbot.waitUntil(lambda: "Typically" in form.game.notes[LENGTH_ALONE].text())
        QTest.keyClicks(form.pickers[AWAY].teams, "Chaos")
        for box in (form.game.kinds[LENGTH_ALONE], form.options.fields["no_injuries"]):
            QTest.keyClick(box, Qt.Key.Key_Space)
        QTest.keyClicks(dialog.seed, "12345678901")
        click(dialog.start)

    in_dialog(choose)
    press(window, "Ctrl+N")
    record = window.pages["table"].controller.record
    home, away = record.setup.teams
    assert (away.name, record.seed) == ("Chaos", 12345678901)
    assert (record.setup.rules.quarter, record.setup.rules.no_injuries) == (
        home.real_life,
        True,
    )


def test_a_new_set_gets_two_different_teams_and_choices_are_kept(window, in_dialog):
    def choose(dialog):
        QTest.keyClicks(dialog.form.pickers[HOME].sets, "MLL")
        QTest.keyClick(dialog.form.game.kinds[LENGTH_ALONE], Qt.Key.Key_Space)
        click(dialog.start)

    for act in (choose, lambda dialog: click(dialog.start)):
        in_dialog(act)
        press(window, "Ctrl+N")
        setup = window.pages["table"].controller.record.setup
        assert [team.name for team in setup.teams] == ["Boston", "Charlotte"]
        assert setup.rules.quarter > 200


def test_a_game_can_start_from_a_card_or_from_edited_charts(window, in_dialog):
    charts = library.user_charts() / "mine.json"
    raw = cardfile.to_raw(cardfile.standard_charts(LACROSSE)) | {"name": "Mine"}
    write_safely(charts, cardfile.dump(raw))
    for given in (library.SHIPPED / "mll-2007" / "boston.json", charts):
        in_dialog(lambda dialog: click(dialog.start))
        window.new_game(given)
    setup = window.pages["table"].controller.record.setup
    assert [each.name for each in (*setup.teams, setup.charts)] == ["Boston", "Chicago", "Mine"]


def test_the_guide_explains_each_card_before_it_is_drawn(window):
    window.settings.reduced_motion = True
    click(window.pages["home"].learn["lacrosse"])
    guide = window.pages["table"].view.panels.guide
    titles = []
    for _ in range(70):
        titles.append(guide.title.text())
        press(window, "Space")
    assert titles[:3] == ["Welcome to the table", "The face-off chance", "Who faces off"]
    assert len(set(titles)) >= 14
    click(guide.end)
    assert not guide.isVisible()


def test_a_full_disk_is_shown_and_the_game_is_saved_when_there_is_room(window, table, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        patch.setattr(dialogs, "ask", lambda *_: None)
        press(window, "Space")
        assert table.alarm.isVisible()
        assert "no space left" in table.alarm.text()
        assert not window.close()
    press(window, "Space")
    assert not table.alarm.isVisible()
    assert len(inputs_of(games.load(games.path_of(table.controller.record)).log)) == 2


def test_a_game_from_older_rules_is_kept_and_resumed_as_a_copy(window, table, monkeypatch):
    press(window, "Q")
    path = games.path_of(table.controller.record)
    older = path.read_bytes().replace(b'"is":"Turnover"', b'"is":"ControlKept"', 1)
    path.write_bytes(older)
    monkeypatch.setattr(dialogs, "ask", lambda parent, question, answer: answer)
    window.open_file(path)
    assert 0 < drawn(window.pages["table"].view) < 100
    assert (path.read_bytes(), len([*games.past_games()])) == (older, 2)


def test_the_chance_of_winning_is_off_until_asked_for(window, table, qtbot):
    assert table.scoreboard.chances is None
    pick(window, "Game", "Chance of Winning")
    qtbot.waitUntil(lambda: table.scoreboard.chances is not None, timeout=60_000)
    assert 0.4 < table.scoreboard.chances[HOME] < 0.62


def test_every_model_is_sound_and_every_control_is_named(window, table, qtmodeltester):
    press(window, "Q")
    for key in ("F6", "F7", "F8", "F5"):
        press(window, key)
    press(window, "F7")
    totals = table.panels.currentWidget().views[-1].grid.rows[0]
    assert tuple(totals[1:]) == table.controller.scene.box.result.score
    for model in table.findChildren(QAbstractItemModel):
        qtmodeltester.check(model)
    for kind in (QAbstractItemView, QLineEdit, QSlider, QAbstractButton):
        for widget in table.findChildren(kind):
            if widget.isVisible() and not widget.inherits("QHeaderView"):
                assert widget.accessibleName() or widget.text(), widget


def test_names_stay_text(window):
    window.play(
        Record(
            sport=LACROSSE, setup=setup_of(card("boston", {0: {"name": "<b>x</b>"}}, name="<i>y"))
        )
    )
    view = window.pages["table"].view
    press(window, "F7")
    assert {words.textFormat() for words in view.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    model = view.surface.cards[HOME].tables["players"].model()
    assert "&lt;b&gt;" in model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_on_a_small_screen_every_column_and_player_shows(window):
    window.resize(1366, 697)  # 768, less Windows' task bar and title bar
    click(window.pages["home"].play["lacrosse"])
    QTest.qWait(10)
    assert window.width() == 1366
    for team_card in window.pages["table"].view.surface.cards:
        for view in team_card.tables.values():
            assert view.horizontalHeader().length() <= view.viewport().width()
            assert view.verticalScrollBar().maximum() == 0
