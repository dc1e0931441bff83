"""Lacrosse players who go to another team."""

from copy import deepcopy
from itertools import permutations

import pytest

from lacrosse_desktop.storage import card_store, library
from lacrosse_desktop.ui.lacrosse.editor import LacrosseEditor
from lacrosse_desktop.ui.lacrosse.editor_ranges import RANGES, Share, chances

PLL = {p.stem: raw for p, raw in card_store.cards_in(library.SHIPPED / "pll-2025").items()}


def whereabouts(teams, name):
    return next(
        (raw, row)
        for raw in teams.values()
        for row, player in enumerate(raw["players"])
        if name in player["name"]
    )


def moved(teams, moves):
    teams = deepcopy(teams)
    for name, target in moves:
        source, row = whereabouts(teams, name)
        LacrosseEditor().transfer(source, teams[target], "players", [row])
    return teams


def ranges(teams):
    return [
        (team, person["name"], [person[column] for column in columns])
        for team, raw in teams.items()
        for key, columns in RANGES.items()
        for person in raw[key]
    ]


def share(teams, name):
    raw, row = whereabouts(teams, name)
    return chances(raw["players"], "sht")[row]


def with_real_shots(raw):
    raw, column = deepcopy(raw), Share("SHT", lambda row: ("players", row, "sht"))
    for row, player in enumerate(raw["players"]):
        column.write(raw, row, str(player["real"].get("shots", 0)))
    return raw


@pytest.mark.parametrize("typed", [False, True])
def test_the_order_of_moves_changes_nothing(typed):
    teams = PLL | (
        {key: with_real_shots(PLL[key]) for key in ("atlas", "archers")} if typed else {}
    )
    moves = [("Shellenberger", "archers"), ("Brennan", "archers"), ("Teat", "outlaws")]
    moves.append((PLL["archers"]["goalies"][0]["name"], "atlas"))
    first, *others = [moved(teams, order) for order in permutations(moves)]
    assert all(ranges(other) == ranges(first) for other in others)
    his, other = share(teams, "Shellenberger"), share(teams, "Brennan")
    assert share(first, "Shellenberger") == pytest.approx(100 * his / (100 + his + other), abs=1)


def test_a_player_who_goes_and_comes_back_has_his_old_share():
    back = moved(PLL, [("Shellenberger", team) for team in ("archers", "chaos", "atlas")])
    assert share(back, "Shellenberger") == share(PLL, "Shellenberger")
