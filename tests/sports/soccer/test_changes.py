"""Line-ups, substitutions, lost keepers and coaches' orders."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER
from lacrosse_desktop.engine.game import Game, Record
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.state import state_of_play
from lacrosse_desktop.sports.soccer.team_sheet import PlannedChange, team_sheet
from tests.sports.soccer.scripted import (
    QUIET,
    SHOT,
    SOCCER,
    Played,
    look,
    referee,
    sent_off,
    setup,
    team,
    two,
)

BENCH = ("GK", "FW", "MF", "DF", "DF")
ELEVEN = tuple(range(11))
KEEPER_HURT = referee("GK") + look("keeper_ref", "INJ")
KEEPER_OFF = referee("GK") + look("keeper_ref", "Y/R") + " 20 "
SLOW = team("A", clock=[15, 15])
TO_THE_END = QUIET * 3 + two(2) + QUIET * 3 + two(2)


def places(played):
    return played.now.sides[HOME].places


def test_an_injured_man_is_replaced_in_his_place_from_his_line_and_ranks_change():
    played = Played(referee("INJ", 6) + SHOT + look("defense", "MISSED"), team(bench=BENCH))
    assert places(played)[6] == 13
    assert played.home == {(13, "shots"): 1}


@pytest.mark.parametrize(("allowed", "count"), [(0, 7), (3, 10), (4, 11)])
def test_a_side_plays_short_once_its_substitutes_are_used(allowed, count):
    dice = "".join(referee("INJ", place) for place in (1, 2, 3, 4))
    assert Played(dice, team(bench=BENCH), substitutes=allowed).now.sides[HOME].count == count


def test_a_reserve_keeper_never_plays_outfield():
    assert places(Played(referee("INJ"), team(bench=["GK"])))[1] == NOBODY


@pytest.mark.parametrize(
    ("dice", "bench", "allowed", "keeper", "last_place"),
    [
        (KEEPER_HURT, BENCH, 3, 11, 10),
        (KEEPER_HURT, ["MF"], 3, 11, 10),
        (KEEPER_HURT, BENCH, 0, 10, NOBODY),
        (KEEPER_OFF, BENCH, 3, 11, NOBODY),
        (KEEPER_OFF, ["MF"], 3, 10, NOBODY),
        (KEEPER_OFF, BENCH, 0, 10, NOBODY),
    ],
)
def test_a_lost_keeper(dice, bench, allowed, keeper, last_place):
    played = Played(dice, team(bench=bench), substitutes=allowed)
    assert places(played) == [keeper, *range(1, 10), last_place]


def test_a_stand_in_keeps_goal_on_the_stock_column_and_his_gk_and_pk_are_blank():
    away_shot = " 6 1 1 1 3 4 1 " + look("defense", "GK") + two(6)
    played = Played(KEEPER_OFF + away_shot + referee("GK") + look("ref", "PK"))
    assert (played.home[10, "saves"], played.asks) == (1, ev.SEQUENCE)


def test_a_taker_who_has_gone_in_goal_still_takes_the_kicks():
    home = replace(team(), penalty_taker=team().players[10].name)
    played = Played(KEEPER_OFF + referee("PK") + two(2), home)
    assert played.turn.player == 10


def test_the_computer_makes_voluntary_changes_only_when_asked():
    assert Played(TO_THE_END, team(bench=BENCH), SLOW).events(ev.Substitution) == []
    dice = QUIET * 3 + two(2) + QUIET * 3 + two(2)
    played = Played(dice, team(bench=BENCH), SLOW, tactical_subs=True)
    changes = [(s.off, s.on, s.minute) for s in played.events(ev.Substitution)]
    assert changes == [(10, 12, 60), (8, 13, 75), (4, 14, 90)]
    minutes = [line.stats["minutes"] for line in played.box.sides[HOME].players]
    assert (minutes[10], minutes[12], sum(minutes)) == (60, 30, 990)


def test_the_computer_spares_his_top_shooter():
    card = team(bench=["FW"])
    card.players[10].shot_rating = 50
    assert team_sheet(card, changes=3).plans == [PlannedChange(60, 9, 11)]


def real(*changes, sent_off=None):
    """A real match that rows 0-10 started, with (minute, off, on) changes."""
    left = {off: (minute, "sub") for minute, off, _ in changes}
    left |= {sent_off: (20, "red")}
    return [Appearance(f"H{row}", True, 0, *left.get(row, (90, ""))) for row in ELEVEN] + [
        Appearance(f"H{on}", False, minute, 90) for minute, _, on in changes
    ]


def replay(dice, lineup):
    conditions = Conditions(lineups=(lineup, []))
    played = Played(dice, team(bench=BENCH), SLOW, conditions=conditions, tactical_subs=True)
    return [(s.off, s.on, s.minute) for s in played.events(ev.Substitution)]


def test_real_changes_pair_by_line_and_a_half_time_one_waits_for_half_time():
    lineup = real((45, 2, 12), (45, 9, 14))
    assert replay(TO_THE_END, lineup) == [(2, 14, 45), (9, 12, 45)]
    assert replay(QUIET * 3, lineup) == []


def test_a_real_red_card_is_not_replayed_nor_the_keeper_change_that_it_forced():
    assert replay(TO_THE_END, real((21, 10, 11), sent_off=0)) == []


def test_a_planned_substitute_comes_on_early_for_his_man_and_not_at_all_for_a_sent_off_one():
    lineup, rest = real((70, 5, 12)), TO_THE_END.removeprefix(QUIET)
    assert replay(referee("INJ", 5) + rest, lineup) == [(5, 12, 16)]
    assert replay(sent_off(5) + rest, lineup) == []


def test_real_starters_line_up_in_card_order_and_unknown_ones_are_made_up_for():
    lineup = [Appearance(f"H{row}", True, 0, 90) for row in (12, 11, 99, *range(2, 10))]
    sheet = team_sheet(team(bench=BENCH), appearances=lineup)
    assert sheet.places == (11, *range(2, 10), 12, 1)


def test_an_absent_starter_is_replaced_from_his_line():
    sheet = team_sheet(team(bench=BENCH), absent=["H0", "H2", "H15"], changes=1)
    assert sheet[:3] == ((11, 1, 14, *range(3, 11)), [12, 13], [PlannedChange(60, 10, 12)])


def test_a_squad_with_everyone_absent_still_fields_seven():
    sheet = team_sheet(team(), absent=[f"H{row}" for row in ELEVEN])
    assert sheet.places == (*range(7), *[NOBODY] * 4)


def coached(**rules):
    match = setup(team(bench=BENCH), conditions=Conditions(coaches=("person", "computer")), **rules)
    return Game(Record(sport=SOCCER, setup=match, seed=1, typed=True))


def enter(game, dice):
    numbers = [int(word) for word in dice.split()]
    while numbers:
        count = len(game.turn.dice) or 1
        game.enter(numbers[:count])
        del numbers[:count]


def home_side(game):
    return state_of_play(game.record.setup, game.shown).sides[HOME]


def test_a_person_chooses_the_substitute_and_who_gives_way():
    game = coached()
    enter(game, referee("INJ"))
    assert (game.turn.purpose, game.turn.options) == (ev.REPLACE, (14, 15, 13, 12))
    enter(game, "12" + KEEPER_OFF)
    assert game.turn.purpose == ev.GIVE_WAY
    enter(game, "5")
    assert home_side(game).places == [11, 12, 2, 3, 4, NOBODY, 6, 7, 8, 9, 10]


def test_a_line_up_is_free_before_kick_off_and_refused_after():
    game, chosen = coached(substitutes=0), (11, 12, *range(1, 10))
    game.order(Order(HOME, ev.LINE_UP, chosen))
    enter(game, QUIET)
    game.order(Order(HOME, ev.LINE_UP, ELEVEN))
    assert (tuple(home_side(game).places), game.shown[-1]) == (chosen, ev.OrderRefused(HOME))
    assert game.record.box_score().sides[HOME].totals["starts"] == 11


def test_a_player_left_out_of_the_line_up_goes_to_the_bench():
    game = coached()
    game.order(Order(HOME, ev.LINE_UP, (0, 12, *range(2, 11))))
    enter(game, referee("INJ"))
    assert set(game.turn.options) == {1, 13, 14, 15}


def test_a_substitution_waits_for_the_end_of_the_sequence():
    game = coached()
    enter(game, "1 1 1")
    game.order(Order(HOME, ev.SUBSTITUTE, (1, 14)))
    assert home_side(game).places[1] == 1
    enter(game, look("ref", ""))
    assert home_side(game).places[1] == 14


def test_a_named_taker_takes_the_next_penalty():
    game = coached()
    game.order(Order(HOME, ev.NAME_TAKER, (4,)))
    enter(game, referee("PK") + two(2))
    assert game.turn.player == 4 == home_side(game).taker()


def test_a_side_handed_to_the_computer_is_asked_nothing():
    game = coached()
    game.order(Order(HOME, HAND_OVER))
    enter(game, referee("INJ"))
    assert (game.turn.purpose, home_side(game).places[1]) == (ev.SEQUENCE, 14)


@pytest.mark.parametrize(
    "order",
    [
        Order(HOME, ev.SUBSTITUTE, (1, 11)),
        Order(HOME, ev.SUBSTITUTE, (12, 13)),
        Order(HOME, ev.SUBSTITUTE, (1, 2)),
        Order(AWAY, ev.SUBSTITUTE, (1, 12)),
        Order(HOME, ev.NAME_TAKER, (0,)),
        Order(HOME, ev.NAME_TAKER, (99,)),
        Order(HOME, ev.LINE_UP, (0, 1, 1, *range(3, 11))),
        Order(HOME, ev.LINE_UP, (0, 11, *range(2, 11))),
        Order(HOME, ev.LINE_UP, (0, 1)),
        Order(HOME, "time-out"),
    ],
)
def test_an_impossible_order_changes_nothing(order):
    game = coached()
    game.order(order)
    assert game.shown[-1] == ev.OrderRefused(order.side)
    assert tuple(home_side(game).places) == ELEVEN
