"""Picking a player from a column."""

import pytest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.cards import ranges
from tests.sports.lacrosse.games import BOSTON_BALL, CHICAGO_BALL, Scripted, card

POWELL_SCORES = f"{BOSTON_BALL} 4 1 1 1 1"  # and is assisted
CROWD = ["Mucciolo, Chris", "Myers, Pat", "Holcomb, Hanley", "Jenkins, Dave"]
CROWD += ["Boston Defender 1", "Boston Defender 2"]


def test_ranges_skip_zeros_and_are_shared_by_equal_ratings():
    assert ranges([0, 20, 0, 20, 100]) == [None, (1, 20), None, (1, 20), (21, 100)]


@pytest.mark.parametrize(("number", "row"), [(26, 1), (27, 2), (36, 2), (37, 3), (100, 16)])
def test_a_range_runs_up_to_its_rating(number, row):
    assert Scripted(f"{BOSTON_BALL} 4 {number}").next.player == row


@pytest.mark.parametrize(("number", "row"), [(1, 9), (50, 9), (51, 10), (100, 10)])
def test_a_shared_rating_is_split_by_another_card(number, row):
    assert Scripted(f"{CHICAGO_BALL} 4 100 {number}").next.player == row


@pytest.mark.parametrize(
    ("number", "place"), [(17, 0), (18, 1), (34, 1), (35, 2), (84, 4), (85, 5)]
)
def test_a_six_way_split_leaves_out_the_goalies(number, place):
    assert Scripted(f"{POWELL_SCORES} 100 {number}").credited("assists") == {CROWD[place]: 1}


@pytest.mark.parametrize(("number", "row"), [(1, 1), (50, 1), (51, 10)])
def test_only_the_topmost_takes_a_two_point_shot(number, row):
    assert Scripted(f"{BOSTON_BALL} 3 {number}").next.player == row


def test_house_rule_shared_two_point_ratings():
    assert Scripted(f"{BOSTON_BALL} 3 50 100", shared_two_point=True).next.player == 9


def test_only_those_with_a_face_off_percentage_share_a_face_off_rating():
    boston = card("boston", {13: {"fo": 80}})
    assert Scripted("98 75 58", home=boston).next.player == 14
    boston = card("boston", {13: {"fo": 80}, 14: {"fo_pct": 0}})
    assert Scripted("98 75 58", home=boston).next.player == 13


def test_the_scorers_number_passes_to_the_bottom_number_and_then_to_a_new_card():
    assert Scripted(f"{POWELL_SCORES} 22/23").credited("assists") == {"Christmas, John": 1}
    assert Scripted(f"{POWELL_SCORES} 22/21").asks == ("a", HOME)
    assert Scripted(f"{POWELL_SCORES} 22/21 37").credited("assists") == {"Bucktooth, Brett": 1}


def test_a_card_without_a_bottom_number_uses_our_decks():
    game = Scripted(f"{POWELL_SCORES} 22")
    (read,) = [entry for entry in game.log if getattr(entry, "kind", "") == "bottom"]
    assert read.numbers == (game.setup.charts.bottoms[21],)


def test_a_player_in_the_box_cannot_foul_again():
    game = Scripted(f"{BOSTON_BALL} 99 64 1 68 99 64 1 68/1")
    assert game.credited("penalties") == {"Culver, Mike": 1, "Chicago Attack 1": 1}


def test_a_crowd_takes_turns_until_everyone_has_had_an_assist():
    turns = f"{POWELL_SCORES} 100 1 " * 5 + f"{POWELL_SCORES} 100 "  # the last needs no split
    assert Scripted(turns, quarter=200).credited("assists") == dict.fromkeys(CROWD, 1)
    again = Scripted(f"{turns} {POWELL_SCORES} 100 100", quarter=200)
    assert again.credited("assists")[CROWD[-1]] == 2


@pytest.mark.parametrize(("dropped", "assists"), [(3, [1, 1]), (4, [2])])
def test_a_crowd_is_more_than_four_rows(dropped, assists):
    boston = card("boston", {11 + row: {"a": 0} for row in range(dropped)})
    game = Scripted(f"{POWELL_SCORES} 100 1 " * 2, home=boston)
    assert list(game.credited("assists").values()) == assists


def test_an_empty_column_credits_only_the_team_and_draws_nothing():
    boston = card("boston", {row: {"a": 0, "p": 0, "gb": 0} for row in range(19)})
    game = Scripted(f"{BOSTON_BALL} 57 3 1 1 1 1 {CHICAGO_BALL} 99 64 1", home=boston)
    assert game.asks == (ev.ACTION, AWAY)
    for stat in ("assists", "penalties", "ground_balls"):
        assert (game.home[stat], game.credited(stat)) == (1, {})


@pytest.mark.parametrize(("number", "won"), [(42, {"Bucktooth, Brett": 1}), (43, {})])
def test_the_first_fit_midfielder_stands_in_at_the_lowest_rating(number, won):
    game = Scripted(f"98 75 {number}", absent=(["Jenkins, Dave", "Boston Defender 1"], []))
    assert game.credited("faceoffs_won") == won


def test_a_stand_in_takes_a_shot():
    absent = (["Christmas, John", "Kostolansky, Joe"], [])
    game = Scripted(f"{BOSTON_BALL} 3 44 16", absent=absent)
    assert game.credited("two_point_goals") == {"Bucktooth, Brett": 1}
