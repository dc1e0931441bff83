"""Looking back over a game, changing its course, and taking up an earlier line."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.coaching import COMPUTER, HAND_OVER, PERSON, tactic_order
from lacrosse_desktop.engine.game import Game, Record, agreeing_part, run
from lacrosse_desktop.engine.log import Break, Event, Order, Turn, inputs_of, shared_start
from lacrosse_desktop.engine.replaying import ContinuingTable, ReplayingTable
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.lacrosse.events import NAME_GOALIE, GoalieNamed
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.sports.soccer.events import SUBSTITUTE, TAKE_CHARGE
from lacrosse_desktop.storage import games
from tests.sports.lacrosse.games import setup_of
from tests.sports.soccer.odd_cards import random_match
from tests.sports.soccer.scripted import SOCCER, setup, team

ORDERS = {
    LACROSSE: [
        Order(HOME, NAME_GOALIE, (18,)),
        Order(HOME, NAME_GOALIE),
        Order(AWAY, NAME_GOALIE),
    ],
    SOCCER: [Order(HOME, SUBSTITUTE, (10, 12)), Order(AWAY, TAKE_CHARGE), Order(HOME, HAND_OVER)],
}
both_sports = pytest.mark.parametrize("sport", ORDERS, ids=lambda sport: sport.key)


def new_game(sport):
    if sport is LACROSSE:
        return Game(Record(sport=sport, setup=setup_of(quarter=12), seed=7))
    return Game(Record(sport=sport, setup=setup(team(bench=("GK", "FW"))), seed=7))


def reopened(game):
    return Game(games.decode(games.encode(game.record), "game"))


def answer(game, luck=0):
    """Numbers that the game will take."""
    turn = game.turn
    if turn.dice:
        return [(luck + 3 * place) % faces + 1 for place, faces in enumerate(turn.dice)]
    numbers = turn.options or game.unseen
    return [numbers[luck % len(numbers)]]


def played(sport, how, stride):
    """Begun with an order or with typed numbers, and then dealt on from the seed."""
    game = new_game(sport)
    if how == "order":
        game.order(ORDERS[sport][0])
    else:
        for luck in range(4):
            game.enter(answer(game, luck))
    game.advance(sport.strides[stride])
    return game


@both_sports
@pytest.mark.parametrize("how", ["order", "typed"])
@pytest.mark.parametrize("stride", [-2, -1], ids=["unfinished", "finished"])
@pytest.mark.parametrize("reopen", [False, True], ids=["open", "reopened"])
def test_looking_back_and_stepping_forward_discards_nothing(sport, how, stride, reopen):
    game = played(sport, how, stride)
    whole = list(game.record.log)
    game.step_back()
    game.rewind()
    game = reopened(game) if reopen else game
    for _ in range(2):
        game.advance(sport.strides[0])
        assert game.record.log == whole
    game.advance(sport.strides[-1])
    assert game.shown[: len(whole)] == whole


@both_sports
def test_stepping_through_a_typed_game_stops_at_the_last_number_typed(sport):
    game = new_game(sport)
    game.record.typed = True
    for luck in range(5):
        game.enter(answer(game, luck))
    whole = game.shown
    game.rewind()
    game.advance(sport.strides[-1])
    assert (game.shown, game.can_advance) == (whole, False)


@both_sports
def test_typing_the_same_numbers_again_passes_over_an_order(sport):
    game = new_game(sport)
    game.enter(answer(game))
    game.order(ORDERS[sport][1])
    game.advance(sport.strides[-2])
    whole = list(game.record.log)
    game.rewind()
    for turn in [entry for entry in whole if isinstance(entry, Turn)][:3]:
        game.enter(turn.numbers)
    assert (game.record.log, game.record.lines) == (whole, [])


@both_sports
def test_a_change_of_course_keeps_the_old_line_even_once_the_new_one_is_finished(sport):
    game = played(sport, "typed", -1)
    first = list(game.record.log)
    game.undo()
    game.order(ORDERS[sport][0])
    game.advance(sport.strides[-1])
    second = list(game.record.log)
    game = reopened(game)
    assert game.record.lines == [first]
    game.take_up(0)
    assert (game.shown, reopened(game).record.lines) == (first, [second])


@both_sports
def test_an_undone_order_stays_undone_after_reopening_and_its_line_is_kept(sport):
    game = played(sport, "order", -2)
    first = list(game.record.log)
    game.undo()
    game.undo()
    game = reopened(game)
    game.advance(sport.strides[-2])
    assert ORDERS[sport][0] not in game.shown
    assert game.record.lines == [first]


def test_undo_takes_back_one_of_two_orders_given_together():
    game = new_game(LACROSSE)
    game.order(Order(HOME, NAME_GOALIE, (18,)))
    one = game.shown
    game.order(Order(AWAY, NAME_GOALIE))
    game.undo()
    assert game.shown == one and one[-1] == GoalieNamed(HOME, 18)


def test_an_unfinished_line_from_older_rules_goes_on_from_the_last_play_that_agrees():
    game = played(LACROSSE, "order", -2)
    older = game.record.log[:-2] + game.record.log[-1:]
    game = Game(replace(played(LACROSSE, "typed", -1).record, lines=[older]))
    game.take_up(0)
    assert agreeing_part(game.record) is None and game.can_undo
    assert older in game.record.lines


def test_many_corrections_hardly_add_to_a_saved_game():
    game = played(LACROSSE, "order", -2)
    size = len(games.encode(game.record))
    for luck in range(20):
        game.enter(answer(game, luck))
        game.undo()
    assert len(reopened(game).record.lines) == 19
    assert len(games.encode(game.record)) < size + 20 * 300


def test_a_damaged_line_is_refused_on_opening():
    record = played(LACROSSE, "order", -1).record
    record.lines = [[replace(e, side=7) if hasattr(e, "side") else e for e in record.log]]
    with pytest.raises(UserError, match="damaged"):
        games.decode(games.encode(record), "game")


def begins(line, start):
    return line[: len(start)] == start


class AtTheTable(RuleBasedStateMachine):
    """Whatever a player does, all that he has played is in the game or in one of its lines."""

    @initialize(sport=st.sampled_from(list(ORDERS)), seed=st.integers(0, 9), real=st.booleans())
    def sit_down(self, sport, seed, real):
        self.sport, self.played = sport, []
        if sport is LACROSSE:
            match = setup_of(quarter=8)
        else:
            match = random_match(seed).setup
            match.conditions = Conditions(coaches=("person", "computer"))
        if real:
            short = {"quarter": 24}
            match.rules = match.rules.changed(sport.real_life_rules(match.teams), short)
            match.conditions = Conditions(coaches=(PERSON, COMPUTER))
        self.tactics = ["", *(tactic.key for tactic in sport.tactics(match))]
        self.pauses = sport.narrator(match, seed).moments
        self.game = Game(Record(sport=sport, setup=match, seed=seed))
        self.undid = False

    def in_play(self):
        return self.game.turn is not None and not self.game.reviewing

    def kept(self):
        return list(self.game.record.log), list(self.game.record.lines)

    @rule(stride=st.integers(-2, 2), pausing=st.booleans())
    def step_forward(self, stride, pausing):
        before, lines = self.kept()
        start, stuck = len(self.game.shown), not self.game.can_advance
        self.game.advance(self.sport.strides[stride], self.pauses if pausing else None)
        shown = self.game.shown
        assert stuck or len(shown) > start
        if pausing:
            passed = [at for at in self.pauses(shown) if at > start and inputs_of(shown[at:])]
            assert not passed
        if not self.undid:
            assert begins(inputs_of(self.game.record.log), inputs_of(before))
            assert len(self.game.record.lines) <= len(lines)

    @precondition(in_play)
    @rule(luck=st.integers(0, 99))
    def type_numbers(self, luck):
        before, numbers = self.game.shown, answer(self.game, luck)
        self.game.enter(numbers)
        assert inputs_of(self.game.shown)[-1].numbers == tuple(numbers)
        self.can_be_undone(before)

    @precondition(in_play)
    @rule(which=st.integers(0, 2))
    def give_order(self, which):
        self.give(ORDERS[self.sport][which])

    @precondition(lambda self: self.in_play() and len(self.tactics) > 1)
    @rule(side=st.sampled_from([HOME, AWAY]), which=st.integers(0, 5))
    def choose_a_tactic(self, side, which):
        self.give(tactic_order(side, self.tactics[which % len(self.tactics)]))

    def give(self, order):
        before = self.game.shown
        self.game.order(order)
        assert inputs_of(self.game.shown) == [*inputs_of(before), order]
        self.can_be_undone(before)

    def can_be_undone(self, before):
        after = self.game.shown
        self.game.undo()
        assert self.game.shown == before
        self.game.redo()
        assert self.game.shown == after

    @rule(how=st.sampled_from(["undo", "redo", "step_back", "rewind"]))
    def move_about(self, how):
        before = self.kept()
        getattr(self.game, how)()
        self.undid |= how == "undo"
        assert self.kept() == before

    @rule()
    def switch_dealer(self):
        self.game.record.typed ^= True

    @precondition(lambda self: self.game.record.lines)
    @rule(which=st.integers(0, 9))
    def take_up_a_line(self, which):
        which %= len(self.game.record.lines)
        line = self.game.record.lines[which]
        self.game.take_up(which)
        assert self.game.shown == line

    @rule()
    def save_and_reopen(self):
        before = self.game
        self.game = reopened(before)
        assert self.game.record == before.record
        assert inputs_of(self.game.shown) == inputs_of(before.shown)

    @invariant()
    def nothing_played_is_lost(self):
        record = self.game.record
        lines = [inputs_of(line) for line in (record.log, *record.lines)]
        self.played.append(inputs_of(self.game.shown))
        assert all(any(begins(line, once) for line in lines) for once in self.played)
        assert all(sum(begins(other, line) for other in lines) == 1 for line in lines[1:])

    @invariant()
    def the_rules_replay_the_log(self):
        assert agreeing_part(self.game.record) is None

    @precondition(in_play)
    @invariant()
    def the_rules_would_stop_where_the_game_is_shown(self):
        game = self.game
        table = ReplayingTable(game.record.seed, inputs_of(game.shown))
        turn = run(self.sport.prepare(game.record.setup), table)
        assert (game.shown, game.turn, game.unseen) == (table.log, turn, table.unseen())
        assert begins(game.known, game.shown)

    @precondition(in_play)
    @invariant()
    def the_chance_of_winning_starts_from_what_is_shown(self):
        table = ContinuingTable(99, inputs_of(self.game.shown))
        self.sport.prepare(self.game.record.setup)(table)
        played, shown = (
            [e for e in log if isinstance(e, Event)] for log in (table.log, self.game.shown)
        )
        assert begins(played, shown)


TestAtTheTable = AtTheTable.TestCase
TestAtTheTable.settings = settings(max_examples=30, stateful_step_count=30)


@pytest.mark.parametrize("length", [0, 1, 511, 512, 513, 1500])
def test_two_logs_part_at_their_first_difference(length):
    log = [Turn("draw", 0, numbers=(number,)) for number in range(1500)]
    assert shared_start(log, log[:length]) == shared_start(log[:length], log) == length
    assert shared_start(log, [*log[:length], Break(), *log[length + 1 :]]) == length
