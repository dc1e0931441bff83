"""The rules that the Real life game adds, die by die."""

import pytest

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.coaching import PERSON, TacticChosen, tactic_order
from lacrosse_desktop.engine.game import Game, Record, play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import Ratings
from lacrosse_desktop.sports.soccer.own_ratings import with_ratings
from lacrosse_desktop.sports.soccer.shares import share_tops
from tests.sports.soccer.scripted import (
    GOAL,
    QUIET,
    SOCCER,
    Played,
    look,
    referee,
    sent_off,
    setup,
    team,
)

SCORED = GOAL + look("shot_type", "")
BREAKS = ("A are caught upfield", "Nobody has picked up", "springs the offside trap")
BENCH = ("FW", "MF", "DF")


def readings(played):
    narrator = SOCCER.narrator(played.setup, 0)
    turns = [at for at, entry in enumerate(played.log) if isinstance(entry, Turn)]
    return [narrator.caption(played.log, at).reading for at in turns]


def told(played):
    return [remark.text for remark in SOCCER.narrator(played.setup, 0).commentary(played.log)]


def holding(home="none", away="none"):
    return {"conditions": Conditions(coaches=(home, away)), "tactics": True}


def sharing():
    """Row 1 has 1-36 of both kinds of number, the other outfield players six each."""
    rates = [0, 6, *[1] * 9]
    return with_ratings(team(), [Ratings(shots=n, assists=n, finishing=50) for n in rates])


@pytest.mark.parametrize(("roll", "lost"), [(15, False), (16, True)])
def test_home_advantage_is_added_to_the_home_sides_poss(roll, lost):
    played = Played(f"2 1 1 {roll}", home_advantage=3)
    assert bool(played.events(ev.BallLost)) == lost
    assert "the 12 +3 (at home)" in readings(played)[-1]


def test_the_attack_of_those_on_the_pitch_is_added_to_poss():
    card = with_ratings(team(), [Ratings(possession=10, attack=n) for n in (0, 20, 5, *[0] * 8)])
    played = Played("2 5 5 13", card, own_ratings=True)
    assert readings(played)[-1] == "13, within the 10 +3 (attack) of H3"
    played = Played(sent_off(1) + "3 5 5 12", card, own_ratings=True)
    assert readings(played)[-1] == "12, over the 10 +1 (attack) of H3"
    assert SOCCER.narrator(played.setup, 0).situation(played.log).modifiers[HOME] == (
        "Poss +1 (attack)",
    )


@pytest.mark.parametrize(("tactic", "pinned"), [("none", 2), ("press", 3), ("hold", 1)])
def test_poss_beyond_twenty_pins_the_other_side_back(tactic, pinned):
    strong = with_ratings(team(), [Ratings(possession=18, attack=3)] * 11)
    rules = {"own_ratings": True, "tactics": True, "home_advantage": 3}
    for face, lost in ((10 - pinned, False), (11 - pinned, True)):
        coaches = Conditions(coaches=(tactic, "none"))
        played = Played(f"5 1 1 {face}", strong, conditions=coaches, **rules)
        assert bool(played.events(ev.BallLost)) == lost
        assert f"the 10 -{pinned} (pinned back) of A1" in readings(played)[-1].replace("−", "-")
    situation = SOCCER.narrator(played.setup, 0).situation(played.log)
    assert [each.replace("−", "-") for each in situation.modifiers[AWAY]] == [
        f"Poss -{pinned} (pinned back)"
    ]


def test_nobody_has_home_advantage_on_neutral_ground():
    assert Played("2 1 1 9", conditions=Conditions(True), home_advantage=3).events(ev.BallLost)


@pytest.mark.parametrize(
    ("first_leg", "dice", "away_goals", "behind"),
    [
        ((0, 2), QUIET, False, (True, False)),
        ((0, 2), SCORED, False, (True, False)),
        ((0, 1), SCORED, False, (False, False)),
        ((1, 2), SCORED, True, (False, True)),
    ],
)
def test_a_second_legs_score_effect_goes_by_the_aggregate(first_leg, dice, away_goals, behind):
    tie = Conditions(knockout=True, first_leg=first_leg, away_goals=away_goals)
    played = Played(dice, conditions=tie, score_effect=2)
    shown = SOCCER.narrator(played.setup, 0).situation(played.log).modifiers
    visitors = Played(f"{dice} 5 1 1 10", conditions=tie, score_effect=2)
    assert tuple(map(bool, shown)) == behind
    assert bool(visitors.events(ev.BallLost)) != behind[AWAY]


def test_a_second_legs_coaches_and_commentary_go_by_the_aggregate():
    tie = Conditions(knockout=True, first_leg=(0, 1))
    played = Played(QUIET * 35, conditions=tie, tactics=True)
    chosen = [(each.side, each.tactic) for each in played.events(TacticChosen)]
    assert chosen[:2] == [(HOME, "direct"), (AWAY, "hold")]
    assert "A lead 1-0 from the first leg." in told(played)
    record = play_out(SOCCER, setup(conditions=Conditions(knockout=True, first_leg=(0, 50))), 1)
    home, away = record.box_score().result.score
    assert f"A win {away + 50}-{home} on aggregate." in told(record)


def test_only_the_side_that_is_behind_has_the_score_effect():
    assert Played("5 1 1 9", score_effect=2).events(ev.BallLost)
    assert Played(SCORED + "2 1 1 13", score_effect=2).events(ev.BallLost)
    played = Played(SCORED + "5 1 1 10", score_effect=2)
    assert not played.events(ev.BallLost)
    situation = SOCCER.narrator(played.setup, 0).situation(played.log)
    assert situation.modifiers == ((), ("Poss +2 (behind)",))


@pytest.mark.parametrize(
    ("before", "face", "roll", "sanction"),
    [
        ("", 20, 8, "yellow"),
        ("", 20, 9, "red"),
        ("1", 5, 8, "warning"),
        ("1", 5, 9, "second yellow"),
    ],
)
def test_a_lenient_referee_may_leave_a_man_on(before, face, roll, sanction):
    booked = referee("Y/R") + before if before else ""
    played = Played(f"{booked} {referee('Y/R')} {face} {roll}", lenience=8)
    assert played.events(ev.Booking)[-1].sanction == sanction
    assert played.now.sides[HOME].count == 10 + (roll == 8)


@pytest.mark.parametrize(("dice", "row"), [("10 1", 1), ("13 6", 1), ("3 17", 2), ("9 20", 10)])
def test_two_d20_find_the_shooter_in_his_true_share(dice, row):
    played = Played(f"2 1 1 1 {dice} 5" + look("defense", "MISSED"), sharing(), true_shares=True)
    assert played.events(ev.Shot)[0].player == row
    assert played.now.sides[HOME].shares("shot")[2] == (37, 42)


def test_a_spare_number_and_the_scorers_own_are_rolled_again():
    goal = "2 1 1 1  20 10  10 5  5" + look("defense", "SHOOTER") + look("offense", "GOAL")
    played = Played(goal + look("shot_type", "PASS") + "1 1  4 3", sharing(), true_shares=True)
    assert played.events(ev.Assist) == [ev.Assist(HOME, 3)]
    assert readings(played)[2] == "100, and nobody holds 91-100"
    assert readings(played)[-2:] == ["11, H1 1-36, who may not assist", "43, H3 43-48"]


def test_numbers_that_pass_a_hundred_are_scaled_down():
    assert share_tops([30, 50]) == [30, 80]
    assert share_tops([60, 90, 50]) == [30, 75, 100]


@pytest.mark.parametrize(
    ("home", "away", "clock"),
    [("hold", "deep", 4), ("hold", "direct", 2), ("forward", "direct", 1)],
)
def test_both_sides_tactics_move_the_clock(home, away, clock):
    played = Played(QUIET, **holding(home, away))
    assert played.now.clock == clock
    assert f": {clock} minute" in readings(played)[0]


def test_a_side_that_has_gone_forward_can_be_caught_on_the_break():
    played = Played("2 1 1 1  3 4  19  15" + look("shot_type", ""), **holding(away="forward"))
    assert played.now.score == (1, 0)
    assert readings(played)[3] == "19, unmarked on 19-20 (everyone forward)"
    assert any(words in text for text in told(played) for words in BREAKS)
    assert Played("2 1 1 1  3 4  18", **holding(away="forward")).asks == "defense"


def test_a_deep_side_blocks_first_shots_only():
    assert Played("2 1 1 1  3 4  4", **holding(away="deep")).events(ev.Shot)[0].cell == "BLOCKED"
    rebound = "2 1 1 1  3 4  7" + look("defense", "BLK + REB") + "1 1  4"
    assert Played(rebound, **holding(away="deep")).asks == "defense"


def test_an_unknown_tactic_is_refused():
    with pytest.raises(UserError, match="no tactic called 'zone'"):
        SOCCER.prepare(setup(**holding("zone")))


def test_the_computer_answers_the_score_and_the_clock_and_says_why():
    played = Played(SCORED + QUIET * 21 + "1 1" + QUIET * 11, tactics=True)
    chosen = [(each.side, each.tactic) for each in played.events(TacticChosen)]
    assert chosen == [(HOME, "hold"), (AWAY, "direct"), (HOME, "deep"), (AWAY, "forward")]
    assert any(text.endswith(": a goal behind and time running out.") for text in told(played))
    assert SOCCER.narrator(played.setup, 0).situation(played.log).tactics == ("deep", "forward")


def test_the_computer_answers_a_sending_off_and_the_table_may_pause():
    played = Played(
        sent_off(1), team(bench=BENCH), tactics=True, tactical_subs=True, subs_by_score=True
    )
    assert [each.tactic for each in played.events(TacticChosen)] == ["deep", "press"]
    (change,) = played.events(ev.Substitution)
    assert (change.on, change.reason) == (13, "to fill the gap at the back")
    narrator = SOCCER.narrator(played.setup, 0)
    assert narrator.moments(played.log) == {len(played.log) - 1: "H are down to 10 men"}
    assert not narrator.moments(Played(QUIET, tactics=True).log)


def test_the_computer_chases_a_match_with_an_attacker_and_spares_a_booked_man():
    first_half = SCORED + referee("Y/R", 9) + "1" + QUIET * 20 + "1 1"
    cards = team("H", BENCH), team("A", BENCH)
    played = Played(first_half + QUIET * 5, *cards, tactical_subs=True, subs_by_score=True)
    changes = [(each.side, each.off, each.on) for each in played.events(ev.Substitution)]
    assert changes == [(HOME, 9, 11), (AWAY, 4, 11)]


@pytest.mark.parametrize("allowed", [True, False])
def test_a_person_orders_a_tactic_where_the_rules_have_them(allowed):
    match = setup(conditions=Conditions(coaches=(PERSON, "none")), tactics=allowed)
    game = Game(Record(sport=SOCCER, setup=match, seed=3))
    game.order(tactic_order(HOME, "press"))
    game.advance(SOCCER.strides[2])
    chosen = [entry for entry in game.shown if isinstance(entry, TacticChosen | ev.OrderRefused)]
    assert chosen == [TacticChosen(HOME, "press") if allowed else ev.OrderRefused(HOME)]
    assert len(SOCCER.tactics(match)) == 5 * allowed


def test_a_close_matchs_last_quarter_hour_is_one_moment():
    played = Played(QUIET * 23 + "1 1" + QUIET * 13, tactics=True)
    narrator, log = SOCCER.narrator(played.setup, 0), played.log
    assert list(narrator.moments(log).values()) == ["Half-time, at 0-0", "0-0 with 15 minutes left"]


def test_with_every_added_rule_off_it_is_the_rulebooks_game():
    plain = team("H", BENCH), team("A", BENCH)
    rated = [with_ratings(each, [Ratings(shots=9, finishing=90)] * 14) for each in plain]
    rulebook, real_life = SOCCER.replay_rules(plain), SOCCER.real_life_rules(rated)
    added = {key for key, value in real_life.items() if value} - {*rulebook, "substitutes"}
    assert len(added) == 7
    off = real_life | dict.fromkeys(added, 0)
    assert SOCCER.is_real_life(SOCCER.rules(real_life))
    assert not SOCCER.is_real_life(SOCCER.rules(off))
    for seed in range(5):
        log = play_out(SOCCER, setup(*plain, **rulebook), seed).log
        assert play_out(SOCCER, setup(*rated, **off), seed).log == log
        assert play_out(SOCCER, setup(*rated, **real_life), seed).log != log


def test_a_chosen_line_up_starts_and_leaves_the_changes_to_the_coach():
    card = team(bench=BENCH)
    lineup = SOCCER.usual_lineup(card, ["H10"])
    assert SOCCER.lineup_faults(card, lineup) == []
    assert SOCCER.lineup_faults(card, [*lineup, Appearance("H10", True, 0, 0)]) == [
        "Start 10 outfield players, not 11."
    ]
    match = setup(card, conditions=Conditions(lineups=(lineup, [])), tactical_subs=True)
    assert SOCCER.game_day(match)[HOME].starters == {*range(10), 11}
    match.rules = match.rules.changed({"no_injuries": True})
    assert any(isinstance(entry, ev.Substitution) for entry in play_out(SOCCER, match, 1).log)
