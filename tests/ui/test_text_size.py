"""The text size, and what happens to screens that it leaves too little room."""

import pytest
from PySide6.QtWidgets import QDialog, QPushButton

from lacrosse_desktop.storage.settings import Settings
from lacrosse_desktop.ui.home import coaching_lesson
from lacrosse_desktop.ui.kit import dialogs, text_size
from lacrosse_desktop.ui.kit.overflow import Overflow
from lacrosse_desktop.ui.kit.widgets import column
from tests.ui.driving import click, pick, press


@pytest.fixture(autouse=True)
def usual_size(qapp):
    yield
    text_size.choose(100)


def scaled(qtbot, window, ratio):
    qtbot.waitUntil(lambda: window.devicePixelRatioF() == pytest.approx(ratio, abs=0.001))
    qtbot.waitUntil(window.isActiveWindow)


def test_a_size_takes_effect_in_the_middle_of_a_game(window, qtbot):
    click(window.pages["home"].play["lacrosse"])
    view = window.pages["table"].view
    press(window, "Space")
    pick(window, "View", "Text Size", "150%")
    scaled(qtbot, window, 1.5)
    assert view.scoreboard.grab().height() == pytest.approx(view.scoreboard.height() * 1.5, abs=1)
    assert window.screen().availableGeometry().contains(window.geometry())
    played = view.controller.record.cursor
    press(window, "Space")
    assert view.controller.record.cursor > played


def test_keys_step_through_the_sizes_and_stop_at_the_ends(window, qtbot):
    for keys, ratio in (("Ctrl+[", 0.9), ("Ctrl+[", 0.8), ("Ctrl+[", 0.8), ("Ctrl+]", 0.9)):
        press(window, keys)
        scaled(qtbot, window, ratio)
    press(window, "Ctrl+0")
    scaled(qtbot, window, 1)


def test_the_size_is_remembered(open_window, qtbot):
    first = open_window()
    pick(first, "View", "Text Size", "200%")
    scaled(qtbot, first, 2)
    first.close()
    text_size.choose(100)
    assert Settings.load().text_size == 200
    assert open_window().devicePixelRatioF() == 2


def test_a_page_scrolls_only_when_it_cannot_shrink(window, qtbot):
    bar = window.centralWidget().horizontalScrollBar()
    page = window.show_page("cards")
    assert (bar.maximum(), page.width()) == (0, window.width())
    window.resize(600, 600)
    qtbot.waitUntil(lambda: bar.maximum() == page.minimumWidth() - 600)


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_the_table_fits_the_least_window_and_its_tabs_take_turns(window, qtbot, sport):
    window.resize(906, 480)
    coaching_lesson(window, sport)
    view, area = window.pages["table"].view, window.centralWidget()
    qtbot.waitUntil(lambda: view.size() == area.size())
    press(window, "F7")
    qtbot.waitUntil(lambda: view.panels.height() > 350)
    view.controller.set_typed(True)
    press(window, "Space")
    assert view.surface.isVisible() and view.prompt_panel.entry.hasFocus()


def test_a_dialog_too_large_for_the_screen_scrolls(window, in_dialog):
    dialog, tall = QDialog(window), QPushButton(minimumHeight=3000)
    dialog.setLayout(column(tall))

    def look(dialog):
        assert dialog.height() <= dialogs.room_on_screen(dialog).height()
        assert dialog.findChild(Overflow).verticalScrollBar().maximum() > 2000
        dialog.accept()

    in_dialog(look)
    assert dialogs.run(dialog)
