"""The Real life game in the window: choosing it, line-ups, tactics, pauses and the lesson."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lacrosse_desktop import sports
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.coaching import COMPUTER, PERSON, TacticChosen
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.table.controller import SPEEDS
from lacrosse_desktop.ui.table.game_choice import REAL_LIFE, RULEBOOK
from tests.ui.driving import click, pick, press

both_sports = pytest.mark.parametrize("key", sports.KEYS)


def real_life(key, coaches=(PERSON, COMPUTER), seed=1):
    record = table_kit(key).featured_game(False)
    setup = record.setup
    setup.rules = setup.rules.changed(record.sport.real_life_rules(setup.teams))
    setup.conditions, record.seed = Conditions(coaches=coaches), seed
    return record


def seat(window, record):
    window.settings.reduced_motion = True
    window.play(record)
    return window.pages["table"].view


def space(*widgets):
    for widget in widgets:
        QTest.keyClick(widget, Qt.Key.Key_Space)


def tick(dialog, row):
    dialog.players.setCurrentItem(dialog.items[row])
    space(dialog.players)


@both_sports
def test_real_life_is_one_choice_and_each_of_its_rules_another(window, in_dialog, key):
    switch = {"lacrosse": "named_turnovers", "soccer": "true_shares"}[key]

    def choose(dialog):
        dialog.tabs.setCurrentIndex(sports.KEYS.index(key))
        form = dialog.form
        before = form.game.rules()
        space(form.game.kinds[REAL_LIFE], form.game.kinds[RULEBOOK])
        assert form.game.rules() == before and not form.sport.is_real_life(before)
        prices = [field for name, field in form.options.fields.items() if name.endswith("_price")]
        assert not any(field.isVisible() for field in prices)
        space(form.game.kinds[REAL_LIFE])
        assert all(field.isVisible() for field in (form.options.fields[switch], *prices))
        space(form.options.fields[switch])
        click(dialog.start)

    for act in (choose, lambda dialog: click(dialog.start)):
        in_dialog(act)
        press(window, "Ctrl+N")
        setup = window.pages["table"].controller.record.setup
        assert setup.rules == real_life(key).setup.rules.changed({switch: False})
        assert setup.conditions.coaches == (PERSON, COMPUTER)


@both_sports
def test_a_chosen_line_up_deals_the_card_and_takes_the_field(window, in_dialog, key):
    record = real_life(key)
    sport, usual = record.sport, record.sport.game_day(record.setup)[AWAY].starters
    wanted = set(usual)

    def line_up(dialog):
        out, spare = min(usual & {*dialog.items}), min(dialog.items.keys() - usual)
        goalie, card = dialog.goalie.currentData(), dialog.card
        tick(dialog, spare)
        assert not dialog.done_button.isEnabled() or sport.key == "lacrosse"
        tick(dialog, out)
        QTest.keyClick(dialog.goalie, Qt.Key.Key_Down)
        wanted.symmetric_difference_update({out, spare, goalie, dialog.goalie.currentData()})
        assert dialog.card is not card and "goals a game" in dialog.note.text()
        click(dialog.done_button)

    def choose(dialog):
        dialog.tabs.setCurrentIndex(sports.KEYS.index(key))
        space(dialog.form.game.kinds[REAL_LIFE])
        in_dialog(line_up)
        click(dialog.form.lineup_buttons[AWAY])
        click(dialog.start)

    in_dialog(choose)
    press(window, "Ctrl+N")
    setup = window.pages["table"].controller.record.setup
    assert sport.game_day(setup)[AWAY].starters == wanted and len(wanted ^ usual) == 4


@both_sports
def test_two_people_have_a_key_for_each_tactic_even_with_their_own_numbers(window, key):
    view = seat(window, real_life(key, (PERSON, PERSON)))
    controller, tactics = view.controller, view.controller.tactics
    press(window, "Ctrl+D")
    press(window, "Z")
    press(window, "K")
    assert controller.scene.situation.tactics == (tactics[0].key, tactics[1].key)
    assert [strip.tactic for strip in view.surface.strips] == [t.label for t in tactics[:2]]
    assert not view.prompt_panel.entry.text()
    press(window, "Z")
    assert controller.scene.wanted == ("", tactics[1].key)
    press(window, "Ctrl+Z", 2)
    assert controller.scene.situation.tactics == (tactics[0].key, "")
    card = view.panels.tactics
    click(card, card.row_box(3).adjusted(card.width() / 2, 0, 0, 0).center().toPoint())
    assert controller.scene.wanted == (tactics[0].key, tactics[3].key)


@both_sports
def test_the_first_game_shows_nothing_of_coaching(window, key):
    click(window.pages["home"].play[key])
    view = window.pages["table"].view
    press(window, "Z")
    assert not any(isinstance(entry, Order) for entry in view.controller.game.shown)
    assert not any(each.isVisible() for each in (view.panels.tactics, *view.surface.strips))


@both_sports
def test_strides_and_auto_play_stop_at_each_moment_until_pauses_are_ended(window, qtbot, key):
    record = real_life(key)
    for record.seed in range(50):
        whole = play_out(record.sport, record.setup, record.seed).log
        moments = list(record.sport.narrator(record.setup, record.seed).moments(whole).values())
        if len(moments) > 3:
            break
    view = seat(window, record)
    controller, prompt = view.controller, view.prompt_panel
    press(window, "Ctrl+End")
    assert controller.scene.moment == moments[0] and moments[0] in prompt.reading.text()
    click(prompt.play_on)
    assert controller.scene.moment == moments[1]
    window.settings.speed = len(SPEEDS) - 1
    press(window, "A")
    qtbot.waitUntil(lambda: not controller.auto_playing)
    assert controller.scene.moment == moments[2]
    click(prompt.no_pauses)
    qtbot.waitUntil(lambda: not controller.auto_playing)
    assert not controller.scene.moment and not controller.pausing


@both_sports
def test_nobody_is_stopped_for_the_computer_whose_reasons_are_shown(window, key):
    record = real_life(key, (COMPUTER, COMPUTER))
    for record.seed in range(50):
        whole = play_out(record.sport, record.setup, record.seed).log
        if moves := [entry for entry in whole if isinstance(entry, TacticChosen)]:
            break
    view = seat(window, record)
    press(window, "Ctrl+End")
    assert view.controller.game.shown == whole
    last = moves[-1]
    view.controller.go_back(view.controller.game.step_back)
    assert last.reason in view.surface.strips[last.side].remark
    assert view.panels.commentary.commentary.remarks[::-1] == view.controller.narrator.commentary(
        view.controller.game.shown
    )


def test_the_game_day_card_is_shown_whole_and_its_goalie_can_be_pulled(window, open_window):
    view = seat(window, real_life("lacrosse"))
    card, day = (
        view.surface.cards[HOME],
        sports.sport("lacrosse").game_day(view.controller.record.setup)[HOME],
    )
    players, roster = card.tables["players"], day.card.roster()
    assert {line[0] for line in players.stock_model.grid.rows} == {
        roster[r].name for r in day.starters
    }
    assert players.verticalScrollBar().maximum() == 0
    assert not view.surface.cards[AWAY].pull.isVisible()
    click(card.pull)
    (reserve,) = day.dressed - day.starters
    assert reserve not in view.controller.scene.situation.out[HOME]
    for _ in range(60):
        press(window, "Space")
        cells = view.controller.scene.play[-1].caption.cells
        lit = {players.stock_model.grid.rows[r][0] for (r, _), on in players.lit.items() if on == 1}
        assert lit == {roster[c.row].name for c in cells if (c.side, c.grid) == (HOME, "players")}
    pick(window, "Coach", "Atlas Tactic", "Hold")
    window.close()
    again = open_window().pages["table"].view
    assert again.controller.scene.wanted == ("hold", "")


@both_sports
def test_the_second_lesson_starts_behind_and_teaches_an_order(window, key):
    window.settings.reduced_motion = True
    click(window.pages["home"].coach[key])
    view = window.pages["table"].view
    home, away = view.controller.scene.box.result.score
    assert home < away and view.panels.guide.title.text() == "You are the coach"
    press(window, "X")
    assert view.panels.guide.title.text() == "Your order is given"
    assert view.panels.tactics.isVisible() and view.surface.strips[HOME].modifiers != "No modifiers"


@pytest.mark.parametrize(
    ("key", "entry"), [("lacrosse", "Computer Coaches O"), ("soccer", "Computer Coaches M")]
)
def test_a_side_can_be_taken_over_from_the_computer_and_handed_back(window, key, entry):
    view = seat(window, real_life(key, (COMPUTER, COMPUTER)))
    pick(window, "Coach", entry)
    press(window, "Z")
    assert view.controller.scene.situation.tactics == ("", view.controller.tactics[0].key)
    pick(window, "Coach", entry)
    assert view.controller.scene.situation.people == (False, False)
    press(window, "Ctrl+End")
    log = view.controller.scene.log
    moves = [each for each in log if type(each) is TacticChosen and each.side == AWAY]
    assert view.controller.game.turn is None and moves[1].reason and not moves[1].tactic


def test_a_pause_after_one_card_keeps_that_cards_reading(window):
    view = seat(window, real_life("lacrosse"))
    press(window, "Ctrl+End")
    moment = view.controller.scene.moment
    press(window, "Left")
    assert moment and not view.prompt_panel.play_on.isVisible()
    press(window, "Space")
    assert view.prompt_panel.reading.text() == str(view.controller.scene.play[-1].caption)
    assert view.prompt_panel.prompt.text().startswith(moment)


def test_a_modifier_with_no_room_in_its_cell_is_tagged_in_the_next_row(window):
    players = seat(window, real_life("lacrosse")).surface.cards[HOME].tables["players"]
    column = players.stock_model.grid.keys.index("sht_pct")
    above = players.visualRect(players.stock_model.index(2, column))
    pictures = []
    for amount in (0, -25, 25, 0):
        players.light({(3, column): 1}, {(3, column): amount})
        pictures.append(players.viewport().grab(above).toImage())
    assert pictures[3] == pictures[0] != pictures[1] != pictures[2]


def test_a_tactics_key_does_nothing_while_the_last_card_is_landing(window):
    view = seat(window, real_life("lacrosse"))
    window.settings.reduced_motion = False
    view.controller.set_pausing(False)
    for key in ("Space", "Ctrl+End"):
        press(window, key)
    assert view.controller.game.turn is None
    assert not any(key.isEnabled() for key in view.panels.tactics.orders)
