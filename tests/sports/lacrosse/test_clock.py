"""The deck as clock, overtime, and whole games on any valid cards."""

from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, games
from tests.sports.lacrosse.games import (
    BOSTON_BALL,
    CHICAGO_BALL,
    Scripted,
    bulk_events,
    card,
    setup_of,
    teams,
)

SCORELESS = "98 75 58 1 100 100 "  # a six-card period


def test_the_deck_pairs_each_number_once_and_never_with_itself():
    bottoms = cardfile.standard_charts(LACROSSE).bottoms
    assert sorted(bottoms) == list(range(1, 101))
    assert all(top != bottom for top, bottom in enumerate(bottoms, 1))


def test_a_play_begins_on_the_last_card_and_is_finished_but_none_begins_after_it():
    assert Scripted("98 75 58 1" + " 100" * 95).asks[0] == ev.CONTROL
    assert Scripted("98 75 58 1" + " 100" * 96).asks[0] == ev.CHANCE
    game = Scripted("98 75 58 1" + " 100" * 94 + " 1 4 1 1 1 100")
    assert (game.box.result.periods, game.asks[0]) == ([[1, 0], [0, 0]], ev.CHANCE)


def test_a_bottom_number_is_not_a_card():
    game = Scripted(f"{BOSTON_BALL} 99 64 1 68 99 64 1 68/1", quarter=14)
    assert game.asks == (ev.ACTION, HOME)


def test_a_man_up_lapses_with_the_period():
    game = Scripted(f"{CHICAGO_BALL} 99 5 1 1 {BOSTON_BALL} 4 1 1", quarter=9)
    assert (game.next.purpose, game.next.player) == (ev.SHOOTING, 0)


def test_a_lead_after_four_quarters_ends_the_game():
    game = Scripted(f"{BOSTON_BALL} 4 1 1 1 100 " + SCORELESS * 3, quarter=6)
    assert (game.next, game.box.result.winner, game.box.result.overtime) == (None, HOME, False)


def test_overtime_ends_on_the_first_score_after_its_assist():
    game = Scripted(SCORELESS * 5 + f"{CHICAGO_BALL} 4 1 1 1 1 30", quarter=6)
    assert (game.next, game.box.result.winner, game.box.result.overtime) == (None, AWAY, True)
    assert game.credited("assists") == {"Chicago Attack 2": 1}
    long_periods = "98 75 58 1" + " 100" * 96 + " "
    assert Scripted(long_periods * 4 + f"{BOSTON_BALL} 4 1 1 1 100").next is None


def test_twenty_scoreless_overtimes_are_a_tie():
    assert Scripted(SCORELESS * 23, quarter=6).asks == (ev.CHANCE, HOME)
    result = Scripted(SCORELESS * 24, quarter=6).box.result
    assert (result.finished, result.winner, len(result.periods)) == (True, NOBODY, 24)


def test_every_trip_through_the_deck_holds_each_card_once():
    periods = []
    for entry in play_out(LACROSSE, setup_of(quarter=210), 1).log:
        if isinstance(entry, ev.PeriodBegan):
            periods.append([])
        elif isinstance(entry, Turn) and entry.kind == "card":
            periods[-1].append(entry.numbers[0])
    for cards in periods[:4]:
        assert sorted(cards[:100]) == sorted(cards[100:200]) == list(range(1, 101))
        assert cards[:100] != cards[100:200]
        assert 210 <= len(cards) < 222


def test_cards_that_never_keep_the_ball_still_end():
    setup = setup_of(card("boston", control=0), card("chicago", control=0))
    result = play_out(LACROSSE, setup, 1).box_score().result
    assert (result.finished, result.score) == (True, (0, 0))


HOUSE_RULES = st.fixed_dictionaries(
    dict.fromkeys(("no_injuries", "own_fouls", "shared_two_point"), st.booleans())
)


@given(teams(), teams(), st.integers(), st.integers(1, 60), HOUSE_RULES)
def test_any_valid_cards_give_a_game_that_ends_and_adds_up(home, away, seed, quarter, house_rules):
    setup = setup_of(home, away, quarter=quarter, **house_rules)
    record = play_out(LACROSSE, setup, seed)
    box = record.box_score()
    assert box.result.finished
    for index, (side, other) in enumerate((box.sides, box.sides[::-1])):
        totals = side.totals
        assert totals["score"] == totals["goals"] + totals["two_point_goals"]
        assert totals["score"] == sum(period[index] for period in box.result.periods)
        assert totals["goals"] == sum(line.stats["goals_against"] for line in other.players)
        assert totals["shots_on_goal"] == totals["goals"] + other.totals["saves"]
        assert max(totals["assists"], totals["man_up_goals"]) <= totals["goals"]
        for stats in (line.stats for line in side.players):
            assert (
                stats["two_point_goals"]
                <= stats["goals"]
                <= stats["shots_on_goal"]
                <= stats["shots"]
            )

    quick = Table(seed)
    LACROSSE.prepare(setup)(quick)
    assert quick.log == bulk_events(record.log)
    assert games.decode(games.encode(record), "game").log == record.log
