"""Cells as people type them, and the faults of cards and charts."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.soccer.cells import column_odds, format_cell, parse_cell
from lacrosse_desktop.storage import cardfile
from tests.sports.soccer.scripted import CHARTS, COLUMNS, SOCCER, setup, team


@pytest.mark.parametrize(
    ("typed", "column", "usual"),
    [
        (" goal 1 - 12/near  miss", "offense", "GOAL 1-12 / NEAR MISS"),
        ("GOAL (1–12) / HWK+REB (13-20)", "offense", "GOAL 1-12 / HWK + REB"),
        ("GOAL 1 / SAVED 2-9 / HWK", "offense", "GOAL 1-1 / SAVED 2-9 / HWK"),
        ("y / r", "h_ref", "Y/R"),
        ("Y/R 1-5/PK", "h_ref", "Y/R 1-5 / PK"),
        ("PK 1-5 / Y/R", "h_ref", "PK 1-5 / Y/R"),
        ("inj 1-6", "a_ref", "INJ 1-6 /"),
        ("blank 1-6 / INJ", "a_ref", "1-6 / INJ"),
        ("Pass (***)", "shot_type", "PASS ***"),
        ("Blank", "shot_type", ""),
    ],
)
def test_cells_as_people_type_them(typed, column, usual):
    parts = parse_cell(typed, column)
    assert format_cell(parts) == usual
    assert parse_cell(usual, column) == parts


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "is empty"),
        ("SAVE", "this column takes GOAL"),
        ("GOAL / HWK", "put the D20 faces"),
        ("GOAL 1-12", "no result for a D20 of 20"),
        ("GOAL 2-12 / HWK", "in order from 1 to 20"),
        ("GOAL 1-21 / HWK", "in order from 1 to 20"),
        ("GOAL 1-12 / HWK 12-20", "in order from 1 to 20"),
    ],
)
def test_bad_cells_say_why(typed, why):
    with pytest.raises(ValueError, match=why):
        parse_cell(typed, "offense")


@given(st.lists(st.sampled_from(["GOAL", "HWK", "/", "-", " ", "1", "2", "0", "+", "²", "٣"])))
def test_any_text_is_a_whole_cell_or_a_plain_refusal(pieces):
    try:
        parts = parse_cell("".join(pieces), "offense")
    except ValueError as error:
        assert str(error).startswith(("reads", "is empty"))
    else:
        assert parts[-1][1] == 20


def test_column_odds():
    odds = column_odds(COLUMNS["offense"], "offense")
    assert odds["GOAL"] == pytest.approx(1.6 / 36)
    assert sum(odds.values()) == pytest.approx(1)


@pytest.fixture
def raw(fixtures):
    return json.loads((fixtures / "soccer-team.json").read_text())


def test_the_example_card_and_the_standard_charts_are_valid(raw):
    assert cardfile.check(raw).messages() == []
    assert cardfile.check(cardfile.to_raw(CHARTS)).messages() == []


def test_every_fault_names_its_player_and_column(raw):
    players = raw["players"]
    players[0]["h_ref"][3] = "PK"
    players[1]["offense"][5] = "GAOL"
    players[2]["clock"] = [0, 2]
    players[3]["defense"].pop()
    del players[4]["cp"], players[5]["shot_type"]
    raw["penalty_taker"] = "Nobody"
    expected = [
        ("Example 1:", "H Ref", "roll of 5 holds PK"),
        ("Example 2:", "Offense", "roll of 7 reads 'GAOL'"),
        ("Example 3:", "Clock", "1 to 45"),
        ("Example 4:", "Defense", "11"),
        ("Example 5:", "CP", "missing"),
        ("Example 6:", "Shot type", "missing"),
        ("Penalty taker", "Nobody"),
    ]
    messages = cardfile.check(raw).messages()
    assert len(messages) == len(expected)
    for words in expected:
        assert any(all(word in message for word in words) for message in messages), words


@pytest.mark.parametrize(("row", "lacks"), [(0, "a goalkeeper"), (4, "10 outfield players")])
def test_a_team_needs_an_eleven(raw, row, lacks):
    del raw["players"][row]
    (message,) = cardfile.check(raw).messages()
    assert lacks in message


def test_namesakes_need_ids_and_the_taker_can_go_by_one(raw):
    raw["players"][3]["name"] = "Example 10"
    assert [fault.place[-1] for fault in cardfile.check(raw).faults] == ["name", "penalty_taker"]
    raw["players"][3]["id"], raw["players"][9]["id"], raw["penalty_taker"] = 4, 10, 10
    assert cardfile.check(raw).valid("card").taker_row() == 9


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("unmarked", [{"top": 20, "result": "GK"}]),
        ("penalty_away", [{"top": 19, "result": "GOAL"}]),
        ("marked_up_to", 6),
        ("second_stoppage", [5, 2]),
        ("shot", [{"rank": 10}] * 11),
        ("shot", [{"rank": 1}] * 10 + [{"rank": 0}]),
        ("possession", [{"side": "stronger", "play": "shot"}] * 6),
        ("stock_keeper", ["HWK"] * 11),
    ],
)
def test_charts_that_could_hang_or_stall_are_refused(key, value):
    faults = cardfile.check(cardfile.to_raw(CHARTS) | {key: value}).faults
    assert {fault.place[0] for fault in faults} == {key}


def test_a_cup_tie_is_refused_where_no_penalty_can_be_missed():
    sure = team(offense=["GOAL"] * 11)
    sure.players[0].goalkeeping = ["GOAL 1-10 / X"] * 11
    assert SOCCER.prepare(setup(sure, sure))
    assert SOCCER.prepare(setup(sure, team(), Conditions(knockout=True)))
    with pytest.raises(UserError, match="shoot-out could not end"):
        SOCCER.prepare(setup(sure, sure, Conditions(knockout=True)))
