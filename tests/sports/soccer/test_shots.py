"""The shot and assist charts, every word of every column, rebounds and penalty kicks."""

from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.charts import rank_ways
from lacrosse_desktop.sports.soccer.match import Matchup
from lacrosse_desktop.sports.soccer.shootout import anyone_can_miss
from tests.sports.soccer.scripted import (
    CHARTS,
    GOAL,
    SHOT,
    Played,
    look,
    referee,
    sent_off,
    setup,
    team,
    two,
)

MISS = " 1 " + look("defense", "MISSED")
REBOUND = SHOT + look("defense", "BLK + REB")
TOTALS = range(3, 13)


def shooter(dice, before=""):
    return Played(before + " 3 1 1 1 " + dice + MISS).events(ev.Shot)[0].player


def assister(dice, shot_type="PASS", home=None):
    played = Played(GOAL + look("shot_type", shot_type) + dice, home)
    assert played.asks == ev.SEQUENCE
    return next((assist.player for assist in played.events(ev.Assist)), None)


def test_every_row_of_the_shot_chart():
    assert [shooter(two(total)) for total in TOTALS] == [7, 5, 3, 2, 1, 1, 2, 4, 6, 8]
    assert [shooter(f"1 1 {d6}") for d6 in range(1, 7)] == [9, 9, 9, 9, 10, 10]


def test_exact_odds_of_the_shot_chart():
    ways = Counter(
        shooter(f"{a} {b} {c if a + b == 2 else ''}") for a, b, c in product(range(1, 7), repeat=3)
    )
    expected = [0, 66, 54, 24, 18, 18, 12, 12, 6, 4, 2]
    assert [ways[rank] for rank in range(11)] == expected == rank_ways(CHARTS.shot)


def test_every_row_and_the_exact_odds_of_the_assist_chart():
    def rank(dice):
        # Another man scores when the row belongs to the usual scorer.
        for shot_roll in ("3 4", "3 3"):
            goal = GOAL.replace("3 4", shot_roll, 1) + look("shot_type", "PASS")
            if assists := Played(goal + dice).events(ev.Assist):
                return assists[0].player
        return None

    assert [rank(two(total)) for total in TOTALS] == [8, 6, 4, 2, 1, 3, 5, 7, 9, 1]
    assert [rank(f"1 1 {d6}") for d6 in range(1, 7)] == [10, 10, 10, 10, 0, 0]
    ways = Counter(
        rank(f"{a} {b} {c if a + b == 2 else ''}") for a, b, c in product(range(1, 7), repeat=3)
    )
    expected = [2, 42, 30, 30, 24, 24, 18, 18, 12, 12, 4]
    assert [ways[rank] for rank in range(11)] == expected == rank_ways(CHARTS.assist)


def test_players_are_ranked_again_and_an_empty_rank_is_rolled_again():
    assert shooter(two(7), sent_off(2)) == 1
    assert shooter(two(6), sent_off(2)) == 3
    assert shooter("1 1 5" + two(12), sent_off(2)) == 9


def test_an_empty_place_cannot_defend():
    played = Played(sent_off(3, AWAY) + "3 1 1 1 3 4  5 6 7")
    assert (played.turn.purpose, played.turn.side, played.turn.player) == ("defense", AWAY, 4)


OFF = {(1, "shots"): 1}
ON = OFF | {(1, "shots_on_goal"): 1}
SCORED = ON | {(1, "goals"): 1}
SAVE, BEATEN = {(0, "saves"): 1}, {(0, "goals_against"): 1}


@pytest.mark.parametrize(
    ("column", "word", "home", "away", "asks"),
    [
        ("defense", "SHOOTER", {}, {}, "offense"),
        ("defense", "GK", {}, {}, "goalkeeping"),
        ("defense", "MISSED", OFF, {}, ev.SEQUENCE),
        ("defense", "BLOCKED", OFF, {}, ev.SEQUENCE),
        ("defense", "BLK + REB", OFF, {}, ev.REBOUND),
        ("defense", "BLK + OG", OFF, BEATEN | {(3, "own_goals"): 1}, ev.SEQUENCE),
        ("defense", "CLEARED", OFF, {}, ev.SEQUENCE),
        ("defense", "CLR + REB", OFF, {}, ev.REBOUND),
        ("offense", "GOAL", SCORED, BEATEN, "shot_type"),
        ("offense", "MISSED", OFF, {}, ev.SEQUENCE),
        ("offense", "NEAR MISS", OFF, {}, ev.SEQUENCE),
        ("offense", "BAD MISS", OFF, {}, ev.SEQUENCE),
        ("offense", "SAVED", ON, SAVE, ev.SEQUENCE),
        ("offense", "SAVED + REB", ON, SAVE, ev.REBOUND),
        ("offense", "HWK", OFF, {}, ev.SEQUENCE),
        ("offense", "HWK + REB", OFF, {}, ev.REBOUND),
        ("goalkeeping", "SAVE", ON, SAVE, ev.SEQUENCE),
        ("goalkeeping", "FANTASTIC SAVE", ON, SAVE, ev.SEQUENCE),
        ("goalkeeping", "GOAL", SCORED, BEATEN, "shot_type"),
        ("goalkeeping", "SAVE + REBOUND", ON, SAVE, ev.REBOUND),
        ("goalkeeping", "POOR GK GOAL", SCORED, BEATEN, "shot_type"),
        ("goalkeeping", "SAVE + OG", OFF, BEATEN | {(0, "own_goals"): 1}, ev.SEQUENCE),
        ("goalkeeping", "X", OFF, {}, ev.PENALTY),
    ],
)
def test_every_result_of_a_shot(column, word, home, away, asks):
    passed_on = {"offense": look("defense", "SHOOTER"), "goalkeeping": look("defense", "GK")}
    played = Played(SHOT + passed_on.get(column, "") + look(column, word))
    assert (played.home, played.away, played.asks) == (home, away, asks)
    goals = away.get((0, "goals_against"), 0)
    assert (played.box.result.score, played.now.clock) == ((goals, 0), 2 + goals)


@pytest.mark.parametrize(("face", "goals"), [(12, 1), (13, 0)])
def test_a_split_offense_cell(face, goals):
    played = Played(SHOT + look("defense", "SHOOTER") + two(12) + str(face))
    assert played.box.result.score == (goals, 0)


@pytest.mark.parametrize(
    ("dice", "asks"),
    [("6 5", ev.DEFENDER), ("6 6", ev.UNMARKED), ("7 1", ev.SHOOTER), ("20 6", ev.SHOOTER)],
)
def test_rebound_dice(dice, asks):
    assert Played(REBOUND + dice).asks == asks


def test_every_face_of_an_unmarked_rebound():
    asked = [Played(f"{REBOUND} 1 6 {face}").asks for face in range(1, 21)]
    assert asked == [ev.SEQUENCE] * 15 + ["goalkeeping"] * 2 + ["offense"] * 3


def test_the_original_shooter_is_whoever_was_just_stopped_and_each_rebound_is_a_shot():
    dice = REBOUND + "7 1" + two(5) + " 1 " + look("defense", "CLR + REB") + "6 6 15"
    played = Played(dice)
    assert [shot.player for shot in played.events(ev.Shot)] == [1, 3, 3]
    assert (played.home[3, "shots"], played.home[3, "goals"], played.asks) == (2, 1, ev.SEQUENCE)


def penalty(side=HOME):
    return referee("PK", side=side) + two(2)


@pytest.mark.parametrize(
    ("side", "neutral", "rows"),
    [(HOME, False, (13, 5, 2)), (AWAY, False, (11, 5, 4)), (HOME, True, (11, 5, 4))],
)
def test_every_face_of_the_penalty_charts(side, neutral, rows):
    conditions = Conditions(neutral)
    asked = [Played(f"{penalty(side)} {n}", conditions=conditions).asks for n in range(1, 21)]
    assert asked == [ev.SEQUENCE] * rows[0] + ["goalkeeping"] * rows[1] + ["offense"] * rows[2]


def test_a_retake_and_a_rebound_are_shots_and_read_no_shot_type():
    retake = "14" + look("goalkeeping", "X")
    played = Played(penalty() + retake + "19" + look("offense", "SAVED + REB") + "1 6 1")
    assert played.home == {
        (9, "shots"): 3,
        (9, "shots_on_goal"): 2,
        (9, "penalties_taken"): 2,
        (9, "goals"): 1,
    }
    assert (played.asks, played.now.clock) == (ev.SEQUENCE, 3)


def test_a_penalty_conceded_by_the_keeper_goes_to_the_taker():
    played = Played(SHOT + look("defense", "GK") + look("goalkeeping", "X") + "13")
    assert (played.home[9, "penalty_goals"], played.asks) == (1, ev.SEQUENCE)


def test_the_top_shooter_takes_penalties_when_the_taker_is_off():
    assert Played(sent_off(9) + penalty()).turn.player == 1


@pytest.mark.parametrize("shot_type", ["", "DFK", "***"])
def test_unassisted_types_roll_nothing(shot_type):
    assert assister("", shot_type) is None


KEEPER, RATED_1, RATED_2, SCORER = "1 1 5 ", "1 1 4 ", two(11), two(7)


@pytest.mark.parametrize(
    ("shot_type", "keeper_may", "weakest_may"),
    [
        ("PASS", True, True),
        ("PASS ***", True, True),
        ("CROSS", True, True),
        ("FK", True, False),
        ("FK ***", True, False),
        ("CRN", False, False),
        ("CRN ***", False, False),
    ],
)
def test_who_may_assist(shot_type, keeper_may, weakest_may):
    assert assister(SCORER + RATED_2, shot_type) == 9
    assert assister(KEEPER + RATED_2 * (not keeper_may), shot_type) == (0 if keeper_may else 9)
    assert assister(RATED_1 + RATED_2 * (not weakest_may), shot_type) == (10 if weakest_may else 9)


def test_nothing_is_rolled_when_nobody_may_assist():
    home = team(assist_rating=1)
    home.players[1] = replace(home.players[1], assist_rating=9)
    assert assister("", "CRN", home) is None
    assert assister(KEEPER, "FK", home) == 0


def test_an_empty_assist_rank_is_rolled_again():
    dice = sent_off(10) + GOAL.replace("2", "3", 1) + look("shot_type", "PASS") + RATED_1 + RATED_2
    assert Played(dice).events(ev.Assist) == [ev.Assist(HOME, 9)]


@pytest.mark.parametrize(("word", "can"), [("GOAL", False), ("SAVED", True), ("MISSED", True)])
def test_a_shoot_out_can_end_if_a_kick_can_be_saved_or_missed(word, can):
    side = team(offense=[word] * 11)
    side.players[0].goalkeeping = ["GOAL"] * 11
    assert anyone_can_miss(Matchup(setup(side, side))) is can
