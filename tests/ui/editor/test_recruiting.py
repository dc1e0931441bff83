"""Picking a team from real players in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.ui.recruiting.player_table import DRAGGED
from tests.ui.driving import click


@pytest.fixture(autouse=True)
def few_sets(monkeypatch):
    every, few = set_index.sets, ("pll-2024", "pll-2025", "england-2017-18")
    monkeypatch.setattr(
        set_index, "sets", lambda sport="": [s for s in every(sport) if s.folder.name in few]
    )


def recruit(author, in_dialog, qtbot, act):
    def when_read(dialog):
        qtbot.waitUntil(lambda: not dialog.runner.busy)
        act(dialog)

    in_dialog(when_read)
    author.command("recruit")


@pytest.mark.parametrize("name", ["pll-2025", "england-2017-18"])
def test_one_click_picks_a_seasons_all_stars(name, start, in_dialog, qtbot):
    def act(dialog):
        assert not dialog.done_button.isEnabled()
        click(dialog.all_stars)
        assert float(dialog.preview.strength.text()) > 1
        click(dialog.done_button)

    author = start()
    author.page.go_to(library.SHIPPED / name)
    recruit(author, in_dialog, qtbot, act)
    assert author.raw["name"].endswith("All-Stars") and not author.faults()
    assert not library.is_shipped(author.page.path)


def test_players_are_typed_dragged_and_released(start, in_dialog, qtbot):
    def act(dialog):
        QTest.keyClicks(dialog.search, "teat 2024\r")
        assert [(p.name, p.squad.within.year) for p in dialog.picked] == [("Jeff Teat", "2024")]
        assert "no goalie" in dialog.preview.card.text()
        click(dialog.table.viewport(), QPoint(20, 10))
        click(dialog.all_time)
        assert dialog.name.text() == "All-Time Atlas"
        assert {player.squad.name for player in dialog.picked} == {"Atlas"}
        before = dialog.preview.strength.text()

        QTest.keyClicks(dialog.search, "\b" * 9 + "sowers 2025")
        data, keys = QMimeData(), (Qt.LeftButton, Qt.NoModifier)
        data.setData(DRAGGED, b"")
        for event in (
            QDragEnterEvent(QPoint(9, 9), Qt.CopyAction, data, *keys),
            QDropEvent(QPointF(9, 9), Qt.CopyAction, data, *keys),
        ):
            QApplication.sendEvent(dialog.squad.viewport(), event)
        assert "Michael Sowers" in [player.name for player in dialog.preview.card.team.players]
        assert dialog.preview.strength.text() != before

        (his,) = dialog.squad.findItems("Michael Sowers", Qt.MatchExactly)
        click(dialog.squad.viewport(), dialog.squad.visualItemRect(his).center())
        QTest.keyClick(dialog.squad, Qt.Key_Delete)
        assert dialog.preview.strength.text() == before
        click(dialog.undo)
        click(dialog.done_button)

    author = start()
    recruit(author, in_dialog, qtbot, act)
    assert "Michael Sowers" in author.column("name")


def test_a_heading_sorts_the_list(start, in_dialog, qtbot):
    def act(dialog):
        header, model = dialog.table.horizontalHeader(), dialog.table.players
        click(header.viewport(), QPoint(header.sectionViewportPosition(6) + 15, 10))
        goals = [int(model.index(row, 6).data()) for row in range(model.rowCount())]
        assert goals == sorted(goals, reverse=True) and goals[0] > 20
        dialog.reject()

    recruit(start(), in_dialog, qtbot, act)
