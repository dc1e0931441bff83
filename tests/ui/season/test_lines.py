"""Looking back over a season's game at the table, and changing its ending."""

from lacrosse_desktop.storage import games
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import start_from_library


def finished_with_a_named_goalie(window, in_dialog):
    window.settings.reduced_motion = True
    view = start_from_library(window, in_dialog, "PLL 2025", lambda new: new.seed.setValue(1))
    click(view.banner.main)
    controller = window.pages["table"].controller
    pick(window, "Coach", "1", controller.record.setup.teams[0].goalies[1].name)
    press(window, "Ctrl+End")
    return view.controller, controller.record


def test_looking_back_leaves_the_saved_game_and_the_result_alone(window, in_dialog):
    controller, record = finished_with_a_named_goalie(window, in_dialog)
    whole, results = list(record.log), dict(controller.season.results)
    for key in ("Left", "Ctrl+Home", "Right", "Right", "Ctrl+End"):
        press(window, key)
        assert games.load(games.path_of(record)).log == whole
    assert (controller.season.results, len(controller.file.history(0))) == (results, 1)


def test_an_earlier_ending_is_brought_back_from_the_play_menu_after_a_restart(
    window, open_window, in_dialog, answers
):
    controller, record = finished_with_a_named_goalie(window, in_dialog)
    first, outcome = list(record.log), controller.season.results[0]
    press(window, "Ctrl+Z", 2)
    press(window, "Ctrl+End")
    second = list(record.log)
    assert controller.season.results[0] != outcome
    window.close()

    window = open_window()
    window.open_file(games.path_of(record))
    answers.append("Count It")
    pick(window, "Play", "Earlier Lines", "1")
    saved = games.load(games.path_of(record))
    assert (saved.log, saved.lines) == (first, [second])
    controller.file.catch_up()
    assert controller.file.season.results[0] == outcome


def test_a_line_past_the_ninth_is_in_a_submenu(window):
    click(window.pages["home"].play["lacrosse"])
    controller = window.pages["table"].controller
    controller.set_typed(True)
    for card in range(1, 13):
        controller.go_back(controller.game.rewind)
        controller.enter([card])
    oldest = controller.record.lines[10]
    pick(window, "Play", "Earlier Lines", "Lines 10 to 11", "11")
    assert controller.record.log == oldest
