"""Typing one's own cards and dice, through real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import inputs_of
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from tests.sports.lacrosse.games import setup_of
from tests.sports.soccer.scripted import SOCCER, setup, team
from tests.ui.driving import click, pick, press


def sit_down(window, sport):
    window.settings.reduced_motion = True
    match = setup_of() if sport is LACROSSE else setup(team())
    window.play(Record(sport=sport, setup=match, seed=7, typed=True))
    return window.pages["table"].view


def keys(window, text):
    """Each key goes to whatever has the focus by then."""
    for key in text:
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return if key == "\n" else key)


def typed(view):
    return [turn.numbers for turn in inputs_of(view.controller.game.shown)]


@pytest.mark.parametrize(
    ("sport", "text", "numbers"), [(SOCCER, "3 12 7\n", (3, 12, 7)), (LACROSSE, "47\n", (47,))]
)
def test_no_key_is_lost_after_a_click_elsewhere(window, sport, text, numbers):
    view = sit_down(window, sport)
    bar = view.panels.tabBar()
    for at in range(len(text)):
        keys(window, text[:at])
        click(bar, bar.tabRect(0).center())
        (view.panels.commentary if at % 2 else bar).setFocus()
        keys(window, text[at:])
        assert (typed(view), view.prompt_panel.entry.text()) == ([numbers], "")
        press(window, "Ctrl+Z")


def test_2d6_can_be_typed_as_a_total(window):
    view = sit_down(window, SOCCER)
    game = view.controller.game
    while game.turn.dice != (6, 6):
        view.controller.enter([1] * len(game.turn.dice))
    for total in range(2, 13):
        keys(window, f"{total}\n")
        assert (len(typed(view)[-1]), sum(typed(view)[-1])) == (2, total)
        press(window, "Ctrl+Z")
    for total in (1, 13):
        keys(window, f"{total}\n")
        assert view.prompt_panel.reading.text() == f"A 2D6 total is 2 to 12, not {total}."


def test_00_is_card_100(window):
    view = sit_down(window, LACROSSE)
    keys(window, "00\n07\n0\n")
    assert typed(view) == [(100,), (7,)]


def test_percentile_dice_may_repeat_and_the_choice_is_remembered(window, open_window):
    view = sit_down(window, LACROSSE)
    keys(window, "33\n33\n")
    assert typed(view) == [(33,)]
    pick(window, "Play", "Percentile Dice")
    keys(window, "33\n33\n")
    assert typed(view) == [(33,)] * 3
    assert len(view.controller.game.unseen) == 99
    window = open_window()
    view = sit_down(window, LACROSSE)
    assert "Shuffle" not in view.prompt_panel.prompt.text()
    keys(window, "5\n5\n")
    assert typed(view) == [(5,)] * 2


def test_the_keys_for_looking_back_work_from_the_empty_box(window):
    view = sit_down(window, LACROSSE)
    keys(window, "10\n90\n50\n")
    for key, shown in (("Left", 2), ("Ctrl+Home", 0), ("Right", 1), ("Ctrl+End", 3), ("Right", 3)):
        press(window, key)
        assert (typed(view), view.prompt_panel.entry.text()) == ([(10,), (90,), (50,)][:shown], "")
    keys(window, "1")
    press(window, "Left")
    keys(window, "2\n")
    assert typed(view)[3:] == [(21,)]
