"""The possession charts, the referee's decisions and the clock."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.sports.soccer import events as ev
from tests.sports.soccer.scripted import GOAL, QUIET, Played, look, referee, sent_off, team, two

SLOW = team("H", clock=[45, 45]), team("A", clock=[45, 45])
"""One sequence uses up a half."""


@pytest.mark.parametrize(
    ("d6", "side", "asks"),
    [
        (1, HOME, "h_ref"),
        (2, HOME, ev.POSSESSION),
        (3, HOME, ev.POSSESSION),
        (4, AWAY, "a_ref"),
        (5, AWAY, ev.POSSESSION),
        (6, AWAY, ev.POSSESSION),
    ],
)
def test_possession_chart(d6, side, asks):
    turn = Played(f"{d6} 3 20").turn
    assert (turn.purpose, turn.side, turn.player) == (asks, side, (2, 10)[side])


@pytest.mark.parametrize("short", [HOME, AWAY])
def test_man_down_chart(short):
    turns = [Played(sent_off(10, short) + f"{d6} 1 1").turn for d6 in range(1, 7)]
    assert [(turn.purpose, turn.side) for turn in turns] == [
        ("h_ref", HOME),
        (ev.SHOOTER, 1 - short),
        (ev.POSSESSION, HOME),
        ("a_ref", AWAY),
        (ev.SHOOTER, 1 - short),
        (ev.POSSESSION, AWAY),
    ]


def test_ten_a_side_is_equal_and_empty_places_are_rolled_again_home_first():
    played = Played(sent_off(10) + sent_off(9, AWAY) + "2 19 18  20 5  17 7")
    assert played.events(ev.Battle)[-1] == ev.Battle(HOME, 3, 4, 6)
    assert played.asks == ev.POSSESSION


def test_each_place_owns_two_faces():
    owners = [Played(f"1 {face} 1").turn.player for face in range(1, 21)]
    assert owners == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]


def test_the_clock_is_the_other_players_for_this_half():
    home, away = team("H", clock=[45, 7]), team("A", clock=[4, 5])
    dice = QUIET + referee("", side=AWAY) + two(2) + QUIET + referee("", side=AWAY)
    assert [battle.clock for battle in Played(dice, home, away).events(ev.Battle)] == [4, 49, 5, 12]


@pytest.mark.parametrize(
    ("dice", "neutral", "shoots"),
    [
        ("2 1 1 12", False, HOME),
        ("2 1 1 13", False, AWAY),
        ("5 1 1 8", False, AWAY),
        ("5 1 1 9", False, HOME),
        ("2 1 1 8", True, HOME),
        ("2 1 1 9", True, AWAY),
    ],
)
def test_split_possession_rating(dice, neutral, shoots):
    turn = Played(dice, conditions=Conditions(neutral)).turn
    assert (turn.purpose, turn.side) == (ev.SHOOTER, shoots)


def test_the_referee_column_goes_by_where_the_team_plays():
    cards = [team(name, h_ref=["Y/R"] * 11, a_ref=["PK"] * 11) for name in "HA"]
    assert Played("1 1 1 3 4", *cards).asks == ev.BOOKING
    assert Played("4 1 1 3 4", *cards).asks == ev.APPEAL
    assert Played("1 1 1 3 4", *cards, conditions=Conditions(neutral=True)).asks == ev.APPEAL


def test_a_blank_ends_the_sequence():
    played = Played(QUIET)
    assert (played.asks, played.home, played.now.clock) == (ev.SEQUENCE, {}, 2)


@pytest.mark.parametrize(
    ("faces", "careful", "yellows", "reds"),
    [
        ([1], False, 1, 0),
        ([19], False, 1, 0),
        ([20], False, 0, 1),
        ([1, 1], False, 2, 1),
        ([1, 20], False, 1, 1),
        ([15], True, 1, 0),
        ([1, 15], True, 1, 0),
        ([1, 16], True, 2, 1),
        ([1, 20], True, 1, 1),
    ],
)
def test_bookings(faces, careful, yellows, reds):
    dice = "".join(f"{referee('Y/R', 4)} {face}" for face in faces)
    played = Played(dice, careful_once_booked=careful)
    line = played.box.sides[HOME].players[4].stats
    assert (line["yellow_cards"], line["red_cards"]) == (yellows, reds)
    assert played.now.sides[HOME].count == 11 - reds
    assert [a.reason for a in played.box.result.absences] == ["suspended"] * reds


def test_gk_reads_his_own_keepers_column():
    played = Played(referee("GK", side=AWAY) + look("keeper_ref", "Y/R") + "3")
    assert (played.home, played.away) == ({}, {(0, "yellow_cards"): 1})


def test_an_injury_costs_a_minute_and_a_man():
    played = Played(referee("INJ", 5))
    assert (played.now.clock, played.now.sides[HOME].places[5]) == (3, NOBODY)
    assert [(a.player, a.reason) for a in played.box.result.absences] == [(5, "injured")]
    assert Played(referee("INJ", 5) + QUIET).events(ev.Battle)[-1].clock == 5


def test_no_injuries_reads_inj_as_blank_but_still_rolls_the_split():
    played = Played(referee("INJ 1-6 /") + "1" + QUIET, no_injuries=True)
    assert (played.now.clock, played.now.sides[HOME].count) == (4, 11)


@pytest.mark.parametrize(("face", "left"), [(6, 10), (7, 11)])
def test_a_split_cell_takes_a_d20(face, left):
    assert Played(referee("INJ 1-6 /") + str(face)).now.sides[HOME].count == left


@pytest.mark.parametrize(("total", "asks"), [(9, ev.PENALTY), (10, ev.SEQUENCE)])
def test_an_appeal_is_rolled_against_the_other_players_cp(total, asks):
    played = Played(referee("PK") + two(total), team("H", cp=2), team("A", cp=9))
    assert played.asks == asks
    assert asks == ev.SEQUENCE or (played.turn.side, played.turn.player) == (HOME, 9)


@pytest.mark.parametrize(("minutes", "asks"), [(44, ev.SEQUENCE), (45, ev.STOPPAGE)])
def test_a_half_runs_until_45(minutes, asks):
    assert Played(QUIET, team(), team("A", clock=[minutes, 1])).asks == asks


def test_a_goals_minute_can_end_the_half():
    assert Played(GOAL + two(2), team(), team("A", clock=[44, 1])).asks == ev.STOPPAGE


@pytest.mark.parametrize(
    ("half", "needed"),
    [(1, [6, 7, 9, 12]), (2, [5, 7, 9, 11, 11, 11, 11])],
    ids=["first", "second"],
)
def test_stoppage_thresholds(half, needed):
    dice = QUIET + (two(5) + QUIET) * (half - 1)
    for number, least in enumerate(needed, 1):
        whistle = Played(dice + two(least - 1), *SLOW)
        assert whistle.now.over if half == 2 else whistle.now.period == 2
        dice += two(least) + QUIET
        played = Played(dice.removesuffix(look("ref", "")), *SLOW)
        assert played.now.time == f"{45 * half}+{number}"
    assert Played(dice, *SLOW).asks == (ev.SEQUENCE, ev.STOPPAGE)[half - 1]


def test_under_seven_players_the_match_is_abandoned_and_lost():
    dice = GOAL + two(2) + "".join(sent_off(place) for place in range(1, 5))
    assert Played(dice).asks == ev.SEQUENCE
    played = Played(dice + sent_off(5))
    result = played.box.result
    assert (played.turn, result.finished, result.abandoned) == (None, True, True)
    assert (result.score, result.winner) == ((1, 0), AWAY)


LEVEL = (QUIET + two(2)) * 2 + QUIET * 2
SCORES, MISSES = " 1 ", " 20 " + look("offense", "HWK + REB")


def cup_tie(dice, teams=SLOW):
    return Played(dice, *teams, conditions=Conditions(knockout=True))


def test_a_level_league_match_is_drawn():
    result = Played((QUIET + two(2)) * 2, *SLOW).box.result
    assert (result.finished, result.winner, result.overtime) == (True, NOBODY, False)


def test_extra_time_is_two_whole_halves_of_fifteen_without_stoppage():
    teams = team("H", clock=[45, 45]), team("A", clock=[14, 15])
    normal = (referee("", side=AWAY) + two(2)) * 2
    played = cup_tie(normal + QUIET + GOAL + two(2) + QUIET, teams)
    assert played.box.result.periods == [[0, 0], [0, 0], [1, 0], [0, 0]]
    assert (played.turn, played.box.result.overtime, played.box.result.winner) == (None, True, HOME)
    assert played.box.sides[AWAY].totals["minutes"] == 11 * 120


@pytest.mark.parametrize(
    ("kicks", "score", "winner"),
    [
        ((SCORES + MISSES) * 3, (3, 0), HOME),
        ((MISSES + SCORES) * 3, (0, 3), AWAY),
        (SCORES * 7 + MISSES + SCORES, (5, 3), HOME),
        (SCORES * 6 + MISSES + SCORES + MISSES, (3, 4), AWAY),
        (SCORES * 10 + MISSES + SCORES, (5, 6), AWAY),
        (SCORES * 21 + MISSES, (11, 10), HOME),
        (SCORES * 100 + "4", (50, 50), AWAY),
    ],
)
def test_a_shoot_out_stops_once_it_is_decided(kicks, score, winner):
    played = cup_tie(LEVEL + kicks)
    result = played.box.result
    assert (played.turn, result.shootout, result.winner) == (None, score, winner)
    assert result.score == (0, 0)
    assert played.home == played.away == {(0, "clean_sheets"): 1}


def test_the_taker_kicks_first_then_by_rank_and_x_is_a_retake():
    played = cup_tie(LEVEL + " 14 " + look("goalkeeping", "X") + SCORES * 22)
    order = [kick.player for kick in played.events(ev.Kick) if kick.side == HOME]
    assert order == [9, 9, 1, 2, 3, 4, 5, 6, 7, 8, 10, 9]


def test_ties_in_rank_go_by_line_up_order():
    level = replace(team(shot_rating=3), penalty_taker="")
    assert Played("2 1 1 1 3 3 1 1 3", level).events(ev.Shot)[0].player == 2
    assert Played(referee("PK") + two(2), level).turn.player == 1
