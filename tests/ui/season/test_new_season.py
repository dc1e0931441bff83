"""The New Season dialog: its numbers, its word on faulty cards and its tick boxes."""

import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QStyle, QStyleOptionViewItem

from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.printing.choices import MaterialChoices
from lacrosse_desktop.ui.season.new_season import NewSeasonDialog
from tests.season.making import ENGLAND, PLL, card_set
from tests.ui.season.steps import choose, type_in


def dialog_for(window, folder):
    dialog = NewSeasonDialog(window, folder)
    dialog.show()
    return dialog


def toggle(dialog, rows):
    for row in rows:
        dialog.entrants.table.setCurrentCell(row, 0)
        QTest.keyClick(dialog.entrants.table, Qt.Key.Key_Space)


def words_in(dialog):
    return "\n".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def set_with_a_faulty_card(name):
    folder = library.user_sets() / "mine"
    folder.mkdir(parents=True)
    shutil.copy(next(iter(card_set(name).cards)), folder)
    (folder / "owls.json").write_text("{")
    return folder


@pytest.mark.parametrize(
    ("name", "kind"), [(PLL, "The real"), (PLL, "A league"), (ENGLAND, "A cup with groups")]
)
def test_the_playoffs_follow_the_teams_that_are_ticked(window, name, kind):
    dialog = dialog_for(window, card_set(name).folder)
    choose(dialog.format.kinds, kind)
    usual, others = dialog.format.going_on.value(), range(2, len(card_set(name).teams))
    toggle(dialog, others)
    assert dialog.start.isEnabled(), dialog.summary.text()
    assert len(dialog.plan().knockouts) == 1
    if name == PLL:
        toggle(dialog, others)
        assert dialog.format.going_on.value() == usual == 6


def test_playoffs_that_were_chosen_stay_as_chosen(window):
    dialog = dialog_for(window, card_set(PLL).folder)
    dialog.format.as_real.click()
    type_in(dialog.format.going_on, 4)
    toggle(dialog, [6, 7, 6, 7])
    assert dialog.plan().seeded == 4


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_adding_teams_names_the_cards_that_are_left_out(window, name):
    set_with_a_faulty_card(name)
    dialog = dialog_for(window, card_set(name).folder)
    choose(dialog.more, "mine")
    assert "owls.json" in words_in(dialog)
    choose(dialog.sets, "PLL 2024")
    assert "owls.json" not in words_in(dialog)


def test_a_faulty_card_is_named_when_too_few_teams_are_left(window):
    dialog = dialog_for(window, set_with_a_faulty_card(PLL))
    assert not dialog.start.isEnabled() and "owls.json" in words_in(dialog)


@pytest.mark.parametrize("look", ["light", "dark"])
def test_empty_tick_boxes_stand_out_in_every_list(window, look):
    theme.choose(QApplication.instance(), look)
    theme.dress(window)
    dialog = dialog_for(window, card_set(PLL).folder)
    toggle(dialog, [1, 2])
    dialog.tabs.setCurrentIndex(1)
    ties = dialog.scoring.tie_breaks
    for view, row in ((dialog.entrants.table, 1), (ties, ties.count() - 1)):
        option = QStyleOptionViewItem()
        option.rect = view.visualRect(view.model().index(row, 0))
        option.features = QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        box = view.style().subElementRect(
            QStyle.SubElement.SE_ItemViewItemCheckIndicator, option, view
        )
        image = view.viewport().grab(box).toImage()
        across = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
        assert max(theme.contrast(dot, theme.current().panel) for dot in across) >= 3


def test_faulty_charts_are_named_wherever_charts_of_their_sport_are_chosen(window, qtbot):
    raw = cardfile.to_raw(cardfile.standard_charts(card_set(PLL).sport))
    library.user_charts().mkdir(parents=True)
    (library.user_charts() / "house.json").write_text(json.dumps(raw | {"name": []}))
    for name, named in ((PLL, True), (ENGLAND, False)):
        dialog = dialog_for(window, card_set(name).folder)
        dialog.tabs.setCurrentIndex(3)
        assert ("house.json" in words_in(dialog)) == named
    printing = MaterialChoices()
    qtbot.addWidget(printing)
    printing.show()
    assert "house.json" in words_in(printing)
