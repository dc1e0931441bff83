"""What the window saves under a chosen name may replace only an earlier file of its own kind."""

import shutil

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.template import write_template
from lacrosse_desktop.reports.grid import TEAM, Grid
from lacrosse_desktop.storage import card_store, cardfile, exchange, library
from lacrosse_desktop.ui.home import first_game
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.share import share_menu
from tests.ui.driving import pick

PLL = library.SHIPPED / "pll-2025"


@pytest.fixture
def card(tmp_path, monkeypatch):
    """A card of the user's, which every Save dialog chooses."""
    path = shutil.copy(PLL / "atlas.json", tmp_path / "mine.json")
    monkeypatch.setattr(dialogs, "file_to_save", lambda *_: path)
    yield path
    assert path.read_bytes() == (PLL / "atlas.json").read_bytes()


def test_save_a_copy_leaves_a_card_alone(window, card, told):
    first_game(window, "lacrosse", guided=False)
    pick(window, "File", "Save a Copy")
    assert "is a lacrosse team card" in told.pop()


def test_sharing_leaves_a_card_alone(window, card, told):
    menu = share_menu(window, lambda: [Grid(title="Table", columns=[TEAM], rows=[["Atlas"]])])
    for save in menu.actions()[-2:]:
        save.trigger()
        assert "is a lacrosse team card" in told.pop()


def test_an_export_replaces_only_an_export_of_its_kind(card, tmp_path):
    with pytest.raises(UserError, match="is a lacrosse team card"):
        exchange.export_set(PLL, card)
    for _ in range(2):
        exchange.export_set(PLL, tmp_path / "set.json")
        exchange.export(cardfile.read_json(card), tmp_path / "team.json")
    with pytest.raises(UserError, match="is an exported set"):
        exchange.export(cardfile.read_json(card), tmp_path / "set.json")


def test_an_export_does_not_replace_a_card_in_the_library(card):
    own = card_store.copy_set(PLL, name="Mine") / "outlaws.json"
    with pytest.raises(UserError, match="is in your library"):
        exchange.export(cardfile.read_json(card), own)
    assert cardfile.read_json(own)["name"] == "Outlaws"


def test_a_template_does_not_replace_a_workbook(tmp_path):
    write_template(tmp_path / "league.xlsx", "soccer")
    with pytest.raises(UserError, match="may be filled in"):
        write_template(tmp_path / "league.xlsx", "soccer")
