"""Each added rule of the Real life game, card by card, and the coaches."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.coaching import TacticChosen, tactic_order
from lacrosse_desktop.engine.game import Game, Record, agreeing_part, play_out
from lacrosse_desktop.engine.log import Break, Order, Turn
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse import tactics
from lacrosse_desktop.sports.lacrosse.league import LacrosseLeague
from lacrosse_desktop.sports.lacrosse.options import NUMBERS, SWITCHES
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, games, library
from tests.sports.lacrosse.games import BOSTON_BALL, Scripted, card, setup_of, teams

CHARTS = cardfile.standard_charts(LACROSSE)
BOSTON_GOAL = "98 75 58 1 26 20 33 1 1 100"


def real_life(home, away, conditions=None, **changes):
    rules = LACROSSE.rules(LACROSSE.real_life_rules([home, away]), changes)
    return Setup((home, away), CHARTS, rules, conditions or Conditions())


@pytest.fixture(scope="module")
def pll():
    return library.load_set(library.SHIPPED / "pll-2025").teams


def last_caption(game):
    at = max(at for at, entry in enumerate(game.log) if isinstance(entry, Turn))
    return game.narrator.caption(game.log, at)


def of_kind(log, kind):
    return [entry for entry in log if isinstance(entry, kind)]


def test_with_every_added_rule_off_it_is_the_rulebooks_game(pll):
    full = real_life(*pll[:2], Conditions(coaches=("computer", "press")))
    off = replace(full, rules=full.rules.changed(dict.fromkeys((*SWITCHES, *NUMBERS), 0)))
    unrated = [
        replace(team, league=None, shifts={}, players=[replace(p, own=None) for p in team.players])
        for team in pll[:2]
    ]
    rulebook = Setup(tuple(unrated), CHARTS, LACROSSE.rules({"quarter": full.rules.quarter}))
    assert LACROSSE.is_real_life(full.rules) and not LACROSSE.is_real_life(off.rules)
    for seed in range(3):
        log = play_out(LACROSSE, rulebook, seed).log
        assert play_out(LACROSSE, off, seed).log == log != play_out(LACROSSE, full, seed).log


@pytest.mark.parametrize("rule", [key for key in (*SWITCHES, *NUMBERS) if key != "relief"])
def test_each_rule_changes_the_game_by_itself(pll, rule):
    sides = tuple(replace(team, second_assist=30) for team in pll[:2])
    plain, added = (
        Setup(sides, CHARTS, LACROSSE.rules({"quarter": 150}, change)) for change in ({}, {rule: 1})
    )
    assert any(
        play_out(LACROSSE, plain, s).log != play_out(LACROSSE, added, s).log for s in range(9)
    )


def test_a_side_that_is_two_behind_adds_to_its_control_and_more_when_four_behind():
    chicago = card("chicago").control
    for goals, added, why in ((1, 0, ""), (2, 5, "2+"), (3, 5, "2+"), (4, 9, "4+")):
        script = f"{BOSTON_GOAL} " * goals + f"10 90 50 20 {chicago + added}"
        game = Scripted(script, two_behind=5, four_behind=9)
        words = f" +{added} ({why} behind)" * bool(added)
        assert last_caption(game).reading == f"{chicago + added}, within Control {chicago}{words}"
        shown = game.narrator.situation(game.log).modifiers
        assert shown == ((), (f"Control{words}",) * bool(added))


def test_home_advantage_counts_only_at_home():
    game = Scripted("98 75 58 1 50", home_advantage=3)
    assert last_caption(game).reading == "50, within Control 47 +3 (at home)"
    neutral = replace(game.setup, conditions=Conditions(neutral=True))
    plain = play_out(LACROSSE, setup_of(), 1).log
    assert play_out(LACROSSE, neutral, 1).log == plain != play_out(LACROSSE, game.setup, 1).log


def test_the_starting_goalie_needs_no_card_and_the_shooters_finishing_comes_off_his_sv():
    game = Scripted(f"{BOSTON_BALL} 60 1 20 33", one_goalie=True, finishing=True)
    assert game.asks == (ev.SAVE, AWAY)
    day = LACROSSE.game_day(game.setup)[HOME].card
    shooter = next(row for row, player in enumerate(day.players) if player.sht >= 33)
    assert game.next.rulings[0].moved == -day.finishing[shooter] != 0


def test_the_bottom_of_the_control_card_names_who_lost_the_ball():
    column = LACROSSE.game_day(setup_of(named_turnovers=True))[HOME].card.turnovers
    for row in (0, max(row for row, top in enumerate(column) if top)):
        game = Scripted(f"98 75 58 1 90/{column[row]}", named_turnovers=True)
        assert game.credited("turnovers") == {card("boston").players[row].name: 1}
        assert last_caption(game).cells[0].row == row
        assert game.narrator.situation(game.log).detail == "95 cards left"


def test_turnovers_fall_in_their_real_shares_though_only_high_cards_lose_the_ball(pll):
    setup = real_life(*pll[:2])
    day = LACROSSE.game_day(setup)[HOME]
    bottoms = CHARTS.bottoms[day.card.control + 2 :]
    rates = [own["turnovers"] for own in LACROSSE.ratings_of(pll[0])]
    named = 1 - pll[0].league.team_turnovers / 100
    low = 0
    for row, top in enumerate(day.card.turnovers):
        if top:
            got = sum(low < bottom <= top for bottom in bottoms) / len(bottoms)
            assert got == pytest.approx(
                named * rates[row] / sum(rates[r] for r in day.starters), abs=0.05
            )
            low = top
    assert 0 < low < 100


@pytest.mark.parametrize(("number", "assists"), [(30, 2), (31, 1)])
def test_a_low_assist_card_gives_two_players_an_assist(number, assists):
    script = f"{BOSTON_BALL} 20 33 1 1 {number} 1" + " 1/60" * (assists - 1)
    game = Scripted(script, home=card("boston", second_assist=30), second_assists=True)
    assert list(game.credited("assists").values()) == [1] * assists
    assert game.narrator.summaries(game.log)[0].rows[0][4].count(";") == assists - 1


def at_the_table(setup, seed=1):
    return Game(Record(sport=LACROSSE, setup=setup, seed=seed))


def test_a_tactic_takes_effect_at_once_and_stands_for_twenty_cards(pll):
    game = at_the_table(real_life(*pll[:2], Conditions(coaches=("person", "none"))))
    narrator = LACROSSE.narrator(game.record.setup, 1)
    game.order(tactic_order(HOME, "run"))
    game.order(tactic_order(HOME, "press"))
    now, price = narrator.situation(game.shown), game.record.setup.rules.press_price
    assert now.tactics == ("press", "") and now.people == (True, False)
    assert now.modifiers[AWAY] == (
        "Control -12 (against the press)",
        f"SHT% and FIN +{price} (against the press)",
    )
    game.advance(LACROSSE.strides[1])
    game.order(tactic_order(HOME, ""))
    while narrator.situation(game.shown).tactics[HOME]:
        cards = sum(turn.kind == "card" for turn in of_kind(game.shown, Turn))
        assert cards < tactics.STANDS_FOR
        game.advance(LACROSSE.strides[1])
    assert sum(turn.kind == "card" for turn in of_kind(game.shown, Turn)) >= tactics.STANDS_FOR
    game.undo()
    assert narrator.situation(game.shown).tactics[HOME] == "press"
    assert agreeing_part(games.decode(games.encode(game.record), "saved")) is None


@pytest.mark.parametrize("key", tactics.TACTICS)
def test_a_tactic_is_played_with_the_numbers_that_it_states(pll, key):
    setup = real_life(
        *pll[:2], Conditions(True, coaches=(key, "none")), two_behind=0, four_behind=0
    )
    log = play_out(LACROSSE, setup, 1).log
    assert of_kind(log, TacticChosen) == [TacticChosen(HOME, key)]
    played = {
        f"{-modifier.amount if ruling.source == ev.SAVE else modifier.amount:+}"
        for turn in of_kind(log, Turn)
        for ruling in turn.rulings
        for modifier in ruling.modifiers
        if "FIN" not in modifier.reason
    }
    (stated,) = (tactic for tactic in LACROSSE.tactics(setup) if tactic.key == key)
    words = f"{stated.gain} {stated.cost}".replace(",", "").split()
    assert played == {word for word in words if word[0] in "+-"}


def test_a_league_with_no_two_pointers_cannot_shoot_for_two():
    box = card("boston", two_point=0)
    setup = real_life(box, box, Conditions(coaches=("twos", "computer")))
    assert "twos" not in [tactic.key for tactic in LACROSSE.tactics(setup)]
    assert {shot.points for shot in of_kind(play_out(LACROSSE, setup, 1).log, ev.Shot)} == {1}


def test_the_computer_says_why_and_pulls_a_goalie_only_for_its_own_side(pll):
    setup = real_life(*pll[:2], Conditions(coaches=("person", "computer")), relief=2)
    pulled = 0
    for seed in range(4):
        record = play_out(LACROSSE, setup, seed)
        moves = of_kind(record.log, TacticChosen | ev.GoalieNamed)
        told = " ".join(r.text for r in LACROSSE.narrator(setup, seed).commentary(record.log))
        assert all(move.side == AWAY and f": {move.reason}." in told for move in moves)
        changes = len(of_kind(moves, ev.GoalieNamed))
        home, away = (side.totals for side in record.box_score().sides)
        assert (home["games_in_goal"], away["games_in_goal"]) == (1, 1 + changes)
        assert (home["appearances"], away["appearances"]) == (18, 18 + changes)
        pulled += changes
    assert pulled


def test_only_a_dressed_goalie_can_go_in(pll):
    team = pll[1]
    starter, *others = team.goalie_rows()
    absent = [team.roster()[row].key for row in others]
    game = at_the_table(real_life(team, pll[0], Conditions(absent=(absent, []))))
    for goalie in (others[0], NOBODY):
        game.order(Order(HOME, ev.NAME_GOALIE, (goalie,)))
    assert not of_kind(game.shown, ev.GoalieNamed)
    assert of_kind(game.shown, ev.Dressed)[HOME].goalie == starter


def test_a_pause_is_offered_late_in_a_close_game_only(pll):
    setup, offered = real_life(*pll[:2]), set()
    narrator = LACROSSE.narrator(setup, 0)
    for seed in range(6):
        log = play_out(LACROSSE, setup, seed).log
        for at, why in narrator.moments(log).items():
            home, away = LACROSSE.box_score(setup.teams, log[:at]).result.score
            assert log[at] == Break() and (why.startswith("Half-time") or abs(home - away) <= 4)
            offered.add(why.partition(",")[0])
    assert {"Half-time", "The last minutes"} <= offered


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    teams(), teams(), st.sets(st.integers(0, 9)), st.sampled_from(["computer", *tactics.TACTICS])
)
def test_any_valid_cards_play_real_life_to_the_end(home, away, out, coach):
    conditions = Conditions(
        absent=([f"Player {row}" for row in out], []), coaches=(coach, "computer")
    )
    setup = real_life(home, away, conditions, quarter=12)
    record, table = play_out(LACROSSE, setup, 1), Table(1)
    LACROSSE.prepare(setup)(table)
    assert record.box_score() == LACROSSE.box_score(setup.teams, table.log)
    assert record.box_score().result.finished
    narrator = LACROSSE.narrator(setup, 1)
    assert narrator.commentary(record.log)[-1].text.startswith("Final")
    for at, entry in enumerate(record.log[:150]):
        if isinstance(entry, Turn):
            assert str(entry.numbers[0]) in narrator.caption(record.log, at).reading


def test_a_paper_box_score_may_have_two_assists_a_goal_only_in_box_lacrosse():
    box, league = card("boston", second_assist=30), LacrosseLeague()
    game = Scripted(f"{BOSTON_BALL} 20 33 1 1 30 1 1/60", home=box, second_assists=True)
    for team, faults in (
        (box, []),
        (card("boston"), ["Boston: 2 assists are too many for 1 goals."]),
    ):
        most = league.assists_a_goal([team])
        assert list(league.paper_faults(*game.box.sides, game.box.result, [], most)) == faults
