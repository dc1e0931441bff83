import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import notes
from lacrosse_desktop.storage import games
from tests.season.making import ENGLAND, LEAGUE, PLL, started
from tests.ui.driving import click, pick, press
from tests.ui.season.steps import go_to_tab, opened


def pointed_at(view, row):
    at = view.visualRect(view.model().index(row, 0)).center()
    QApplication.sendEvent(
        view.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, view.mapToGlobal(at))
    )
    text = QToolTip.text()
    QToolTip.hideText()
    return text


def at_table(window, name=PLL):
    season = started(name, LEAGUE, teams=2).season
    window.play(Record(sport=season.plan.sport, setup=season.setup(0, ([], [])), seed=5))
    return window.pages["table"].view


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_a_game_has_a_preview_then_a_recap_and_keeps_its_notes(window, name):
    view = at_table(window, name)
    press(window, "F9")
    story, record = view.panels.story, view.controller.record
    assert story.article.toPlainText().startswith("Preview: ")
    click(story.notes.text.viewport())
    QTest.keyClicks(story.notes.text, "a <b>wet</b> day z")
    assert not any(getattr(entry, "numbers", ()) for entry in view.controller.game.shown)
    press(window, "F5")
    assert games.load(games.path_of(record)).notes == "a <b>wet</b> day z"
    view.controller.advance(record.sport.strides[-1])
    press(window, "F9")
    view.panels.show_scene(view.controller.scene)
    assert "Three stars" in story.article.toPlainText()
    pick(window, "Game", "Share the Highlights", "Copy as BBCode in")
    assert record.setup.teams[0].name in QApplication.clipboard().text()
    text = pointed_at(view.surface.player_tables()[0].view, 1)
    assert "This game: " in text and "Real life: " in text


def test_notes_that_cannot_be_saved_stay_in_their_box(window, monkeypatch):
    def refuse(*_):
        raise UserError("The disk is full.")

    view = at_table(window)
    press(window, "F9")
    box = view.panels.story.notes
    with monkeypatch.context() as patched:
        patched.setattr(games, "save", refuse)
        QTest.keyClicks(box.text, "keep me")
        assert not box.save() and "The disk is full." in box.alarm.text()
    assert box.save() and not box.alarm.isVisible()
    assert games.load(games.path_of(view.controller.record)).notes == "keep me"


def test_a_season_has_previews_recaps_notes_and_players_lines(window, in_dialog):
    file = started(PLL, LEAGUE, teams=4)
    autoplay.play(file, file.season.plan.order[:4])
    view = opened(window, file)

    def preview(dialog):
        assert "are at home to" in dialog.article.toPlainText()
        QTest.keyClicks(dialog.notes.text, "watch the draws")
        dialog.reject()

    def recap(dialog):
        dialog.tabs.setCurrentIndex(2)
        assert "Turning point" in dialog.recap.toPlainText()
        assert dialog.notes.text.toPlainText() == "watch the draws"
        dialog.reject()

    view.controller.choose(0)
    for keys, act in (("Ctrl+I", preview), ("Ctrl+B", recap)):
        in_dialog(act)
        press(window, keys)
    assert notes.read(file.path, 0) == "watch the draws"
    text = pointed_at(go_to_tab(view, "Players").board.view, 0)
    assert all(part in text for part in ("Last game: ", "Season: ", "Real life: "))


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_a_game_that_is_stepped_through_is_still_its_seasons(window, in_dialog, monkeypatch, name):
    file = started(name, LEAGUE, teams=4)
    autoplay.play(file, file.season.plan.order[:2])
    notes.write(file.path, 0, "wet")
    opened(window, file).controller.choose(0)
    results, said = file.season.results, []
    monkeypatch.setattr(window, "notify", said.append)
    in_dialog(lambda dialog: click(dialog.step_button))
    press(window, "Ctrl+B")
    view = window.pages["table"].view
    assert "Season: " in pointed_at(view.surface.player_tables()[0].view, 1)
    press(window, "F9")
    QTest.keyClick(view.panels.story.notes.text, Qt.Key.Key_End)
    QTest.keyClicks(view.panels.story.notes.text, " day")
    press(window, "F5")
    view.controller.advance(view.controller.record.sport.strides[-1])
    file.catch_up()
    assert notes.read(file.path, 0) == "wet day"
    assert (file.season.results, said, [*games.past_games()]) == (results, [], [])
