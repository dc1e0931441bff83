"""Stepping, undo, typed cards and orders."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import Game, Record, agreeing_part, play_out
from lacrosse_desktop.engine.log import Break, Order, Turn, inputs_of
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.simulation.runner import chances
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, games, library
from tests.sports.lacrosse.games import BOSTON_BALL, CHICAGO_BALL, setup_of

CARD, PLAY, POSSESSION, GOAL, QUARTER, GAME = LACROSSE.strides
TURNER = 18


def new_game(typed="", **rules):
    game = Game(Record(sport=LACROSSE, setup=setup_of(**rules), seed=7, typed=bool(typed)))
    type_in(game, typed)
    return game


def type_in(game, numbers):
    for number in numbers.split():
        game.enter([int(number)])


def test_a_seed_always_deals_the_same_cards_and_dice():
    table = Table(1)
    assert [table.draw("", HOME) for _ in range(5)] == [50, 28, 18, 88, 63]
    assert [table.roll(20, "", HOME) for _ in range(5)] == [6, 9, 9, 17, 8]


def test_any_card_is_as_likely_as_another_to_come_first():
    firsts = Counter(Table(seed).draw("", HOME) for seed in range(10_000))
    chi_squared = sum((firsts[card] - 100) ** 2 / 100 for card in range(1, 101))
    assert chi_squared < 149  # the 0.1% point for 99 degrees of freedom


@pytest.mark.parametrize("stride", LACROSSE.strides, ids=lambda stride: stride.key)
def test_every_stride_gives_the_seeds_own_game(stride):
    game = new_game(quarter=25)
    while game.turn:
        game.advance(stride)
    assert game.record.log == play_out(LACROSSE, game.record.setup, 7).log


def test_how_far_each_stride_goes():
    game = new_game()
    game.advance(CARD)
    assert len(inputs_of(game.shown)) == 1
    game.advance(PLAY)
    assert [type(entry) for entry in game.shown[-2:]] == [ev.FaceOffWon, Break]
    game.advance(GOAL)
    assert sum(side.totals["goals"] for side in game.record.box_score().sides) == 1
    assert game.turn.purpose == ev.CHANCE
    game.advance(QUARTER)
    assert game.shown[-2:] == [ev.PeriodBegan(2), Break()]


@settings(max_examples=25)
@given(st.lists(st.sampled_from([*range(6), "undo", "redo", "step_back", "rewind"]), max_size=12))
def test_no_run_of_steps_and_undos_changes_the_cards(moves):
    game = new_game(quarter=30)
    whole = play_out(LACROSSE, game.record.setup, 7).log
    for move in moves:
        before = game.shown
        if isinstance(move, str):
            getattr(game, move)()
        elif game.turn:
            game.advance(LACROSSE.strides[move])
            after = game.shown
            game.undo()
            assert game.shown == before
            game.redo()
            assert game.shown == after
        assert game.shown == whole[: game.record.cursor]
        assert Game(games.decode(games.encode(game.record), "game")).shown == game.shown


def test_a_typed_card_must_not_have_been_seen_since_the_shuffle():
    game = new_game("98 75")
    for number, why in ((98, "already been drawn"), (0, "1 to 100"), (101, "1 to 100")):
        with pytest.raises(UserError, match=why):
            game.enter([number])
    game.undo()
    type_in(game, "74 75")
    assert len(game.unseen) == 97
    next_quarter = new_game("98 75 58 1", quarter=4)
    assert len(next_quarter.unseen) == 100


@pytest.mark.parametrize("name", ["pll-2025", "england-2017-18"])
def test_typing_the_seeds_own_numbers_gives_its_log_with_every_ruling(name):
    cards = library.find_set(name)
    sport, rules = cards.sport, cards.real_life_rules()
    setup = Setup((cards.teams[0], cards.teams[1]), cardfile.standard_charts(sport), rules)
    dealt = play_out(sport, setup, 3).log
    game = Game(Record(sport=sport, setup=setup, seed=3, typed=True))
    for turn in inputs_of(dealt)[:120]:
        game.enter(turn.numbers)
    assert len(game.shown) > 120 and game.shown == dealt[: len(game.shown)]


def test_00_in_a_draws_file_is_card_100():
    table = ScriptedTable("00/00")
    assert (table.draw("", HOME), table.bottom("", HOME, 1)) == (100, 100)


def test_a_bottom_number_is_asked_for_only_when_needed():
    game = new_game(f"{BOSTON_BALL} 4 2 3 5 6")
    assert game.turn.kind == "card"
    type_in(game, "7")  # the scorer's own number
    assert game.turn.kind == "bottom"
    type_in(game, "26")
    assert ev.Assist(HOME, 1) in game.shown


def test_the_computer_can_take_over_a_typed_deck_without_repeating_a_card():
    game = new_game(BOSTON_BALL)
    game.record.typed = False
    game.advance(QUARTER)
    cards = [e.numbers[0] for e in game.shown if isinstance(e, Turn) and e.kind == "card"]
    assert sorted(cards[:100]) == list(range(1, 101))


def test_a_named_goalie_needs_no_faced_card_until_he_is_released():
    game = new_game(f"{CHICAGO_BALL} 60 1")
    game.order(Order(HOME, ev.NAME_GOALIE, (TURNER,)))
    type_in(game, "4 2")
    assert (game.turn.purpose, game.turn.player) == (ev.SAVE, TURNER)
    game.order(Order(HOME, ev.NAME_GOALIE))  # in mid-play, so it waits
    type_in(game, "48 99 3 5 61 6 7 8")
    assert game.record.box_score().sides[HOME].players[TURNER].stats["saves"] == 1
    assert game.turn.purpose == "faced"


def test_an_undone_order_is_dropped_by_playing_on():
    game = new_game()
    game.order(Order(HOME, ev.NAME_GOALIE, (TURNER,)))
    game.undo()
    game.advance(GAME)
    assert game.record.log == play_out(LACROSSE, game.record.setup, 7).log


def test_a_finished_game_is_shown_from_its_events_whatever_the_rules_now_say():
    record = play_out(LACROSSE, setup_of(), 7)
    score = record.box_score().result.score
    record.setup.teams[AWAY].control = 1
    record.cursor = 50
    game = Game(record)
    game.rewind()
    game.advance(GAME)
    assert LACROSSE.box_score(record.setup.teams, game.shown).result.score == score
    with pytest.raises(UserError):
        game.order(Order(HOME, ev.NAME_GOALIE))


def test_stepping_through_a_typed_game_cannot_overwrite_it():
    game = new_game()
    game.advance(GAME)
    game.record.typed, whole = True, list(game.record.log)
    game.rewind()
    game.advance(CARD)
    with pytest.raises(UserError):
        game.enter([1])
    assert (len(inputs_of(game.shown)), game.record.log) == (1, whole)


def test_an_ending_that_was_undone_can_still_be_coached_after_a_restart():
    game = new_game()
    game.advance(PLAY)
    game.advance(GAME)
    game.undo()
    resumed = Game(games.decode(games.encode(game.record), "game"))
    resumed.order(Order(HOME, ev.NAME_GOALIE, (TURNER,)))
    assert resumed.shown[-1] == ev.GoalieNamed(HOME, TURNER)


def test_a_game_that_no_longer_replays_resumes_from_the_last_play_that_agrees():
    record = new_game(f"{BOSTON_BALL} 57 6 59 7").record
    assert agreeing_part(record) is None
    altered = [replace(e, player=5) if e == ev.GroundBall(HOME, 1) else e for e in record.log]
    resumed = agreeing_part(replace(record, log=altered))
    assert [turn.numbers[0] for turn in inputs_of(resumed.log)][-2:] == [57, 6]
    assert resumed.id != record.id


def test_the_chance_of_winning_follows_the_game():
    record = play_out(LACROSSE, setup_of(), 7)
    assert 0.35 < chances(LACROSSE, record.setup, [], 200)[HOME] < 0.65
    winner = record.box_score().result.winner
    assert chances(LACROSSE, record.setup, inputs_of(record.log), 5)[winner] == 1
