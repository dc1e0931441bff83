import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.sports.soccer.cells import RESULTS, column_odds
from lacrosse_desktop.sports.soccer.rating.layout import lay_out


def offense(goal, leeway, owner="Nine"):
    chances = dict.fromkeys(RESULTS["offense"], 0.0)
    chances |= {"GOAL": goal, "SAVED": 0.25, "SAVED + REB": 1 / 36, "MISSED": 0.3, "HWK": 0.03}
    return lay_out("offense", chances, {"GOAL": leeway}, owner)


def splits(cells):
    return [cell for cell in cells if " / " in cell]


@given(st.floats(0, 28 / 36), st.text(max_size=8))
def test_one_split_reaches_any_chance(goal, owner):
    cells = offense(goal, 0, owner)
    assert column_odds(cells, "offense")["GOAL"] == pytest.approx(goal, abs=2 / 720)
    assert len(splits(cells)) <= 1


@pytest.mark.parametrize("ways", range(29))
def test_whole_cells_serve_where_they_come_near_enough(ways):
    cells = offense((ways + 0.2) / 36, 0.25 / 36)
    assert splits(cells) == []
    assert column_odds(cells, "offense")["GOAL"] == pytest.approx(ways / 36)


def test_players_of_equal_odds_do_not_all_get_one_column():
    assert len({tuple(offense(7 / 36, 1, f"Player {number}")) for number in range(12)}) > 3
