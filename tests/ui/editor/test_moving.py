"""Players who go to another team, and choosing and finding them."""

from copy import deepcopy
from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lacrosse_desktop.storage import card_store, cardfile, library
from lacrosse_desktop.ui.editor.library_commands import new_team
from lacrosse_desktop.ui.editor.moving import Mover

ATLAS = library.SHIPPED / "pll-2025" / "atlas.json"


def cards(name, *stems):
    return {stem: card_store.read_raw(library.SHIPPED / name / f"{stem}.json") for stem in stems}


def moved(teams, moves):
    teams, mover = deepcopy(teams), Mover()
    for name, target in moves:
        source, row = next(
            (raw, row)
            for raw in teams.values()
            for row, player in enumerate(raw["players"])
            if name in player["name"]
        )
        mover.move(source, teams[target], "players", [row])
    return teams


@pytest.mark.parametrize(
    ("teams", "moves"),
    [
        (
            cards("pll-2025", "atlas", "archers"),
            [("Shellenberger", "archers"), ("Teat", "archers"), ("Schreiber", "atlas")],
        ),
        (
            cards("england-2017-18", "arsenal", "liverpool"),
            [("Salah", "arsenal"), ("Firmino", "arsenal"), ("Monreal", "liverpool")],
        ),
    ],
)
def test_the_order_of_moves_changes_nothing(teams, moves):
    first, *others = [moved(teams, order) for order in permutations(moves)]
    assert all(other == first for other in others)
    assert not any(cardfile.check(raw).faults for raw in first.values())


def test_a_player_who_goes_and_comes_back_leaves_every_card_as_it_was():
    teams = cards("pll-2025", "atlas", "archers", "chaos")
    assert moved(teams, [("Entenmann", to) for to in ("archers", "chaos", "atlas")]) == teams


def test_a_move_keeps_real_figures_numbers_and_the_authors_own_keys():
    teams = cards("pll-2025", "atlas", "archers")
    teams["atlas"]["players"][0] |= {"college": "Virginia", "number": "00"}
    teams["archers"]["ground"] = "Salt Lake"
    name = teams["atlas"]["players"][0]["name"]
    archers = moved(teams, [(name, "archers")])["archers"]
    (he,) = (player for player in archers["players"] if player["name"] == name)
    assert (he["college"], he["number"], archers["ground"]) == ("Virginia", "00", "Salt Lake")
    assert archers["real"] == teams["archers"]["real"]


def test_a_blank_card_takes_players_as_they_are():
    teams = cards("england-2017-18", "liverpool")
    teams["new"] = new_team(cardfile.check(teams["liverpool"]).sport, "New", blank=True)
    after = moved(teams, [("Salah", "new")])
    assert after["new"]["players"] == [
        p for p in teams["liverpool"]["players"] if "Salah" in p["name"]
    ]
    assert len(after["liverpool"]["players"]) == len(teams["liverpool"]["players"]) - 1


def test_ctrl_click_takes_those_players_and_none_between(boston):
    names = boston.column("name")
    boston.click("Player", 1)
    view = boston.view
    where = view.visualRect(view.cells.index(3, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.LeftButton, Qt.ControlModifier, where)
    boston.press("Alt+Up")
    assert boston.column("name")[:4] == [names[at] for at in (1, 0, 3, 2)]
    boston.press("Ctrl+-")
    assert boston.column("name") == [names[0], names[2], *names[4:]]


def test_the_librarys_search_goes_to_the_players_row(start):
    author = start()
    author.press("Ctrl+F")
    author.type("entenmann 2025\n")
    row = author.view.current()[0]
    assert author.page.path == ATLAS and author.view.hasFocus()
    assert author.column("name")[row] == "Liam Entenmann" and author.view.block()[0] == [row]
    assert "152 saves" in author.view.cells.index(row, 0).data(Qt.ToolTipRole)


def test_a_goalies_shirt_number_is_on_both_his_rows(start):
    author = start(ATLAS)
    row = author.column("name").index("Liam Entenmann")
    author.click("No.", row)
    author.type("00\n")
    sport, _, team, faults = author.page.document.card
    players, goalies, _ = sport.card_grids(team)
    assert players.rows[row][0] == goalies.rows[0][0] == "#00 Liam Entenmann" and not faults
