"""What holds for every match on any valid cards."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.game import Game, Record, agreeing_part, play_out
from lacrosse_desktop.engine.log import Event, Turn
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.state import state_of_play
from lacrosse_desktop.storage import games
from tests.sports.soccer.odd_cards import random_match
from tests.sports.soccer.scripted import (
    CHARTS,
    GOAL,
    SOCCER,
    Played,
    look,
    referee,
    setup,
    team,
    two,
)

MATCHES = st.integers(0, 10**6).map(random_match)


@settings(max_examples=200)
@given(MATCHES)
def test_every_match_ends_and_adds_up(record):
    box, now = record.box_score(), state_of_play(record.setup, record.log)
    result = box.result
    assert result.finished
    assert result.score == now.score
    assert result.winner != NOBODY or not record.setup.conditions.knockout
    for side in (HOME, AWAY):
        own, theirs = box.sides[side].totals, box.sides[1 - side].totals
        assert own["score"] == own["goals"] + theirs["own_goals"] == theirs["goals_against"]
        assert own["score"] == result.score[side] == sum(p[side] for p in result.periods)
        assert own["shots"] >= own["shots_on_goal"] == own["goals"] + theirs["saves"]
        assert own["assists"] <= own["goals"] - own["penalty_goals"]
        assert own["appearances"] - own["starts"] <= record.setup.rules.substitutes + 1
        assert (now.sides[side].count < 7) == (result.abandoned and result.winner != side)
        for line in box.sides[side].players:
            assert line.stats["red_cards"] <= line.stats["appearances"] <= 1
            assert line.stats["yellow_cards"] <= 1 + line.stats["second_yellows"]
            assert 0 <= line.stats["minutes"] <= 120


@given(MATCHES)
def test_bulk_play_gives_the_same_match_as_the_table(record):
    table = Table(record.seed)
    SOCCER.prepare(record.setup)(table)
    assert table.log == [entry for entry in record.log if isinstance(entry, Event)]


@settings(max_examples=12)
@given(MATCHES)
def test_the_narrator_reads_every_prefix(record):
    narrator, log = SOCCER.narrator(record.setup, record.seed), record.log
    grids = {(NOBODY, grid.key): grid for grid in SOCCER.chart_grids(CHARTS)}
    for side, card in enumerate(record.setup.teams):
        grids |= {(side, grid.key): grid for grid in SOCCER.card_grids(card)}
    remarks = narrator.commentary(log)
    for index, turn in enumerate(log):
        if not isinstance(turn, Turn):
            continue
        shown, caption = log[:index], narrator.caption(log, index)
        assert narrator.prompt(shown, turn) and narrator.situation(shown).clock
        assert caption.title and caption.outcome and caption.reading
        for cell in caption.cells:
            assert grids[cell.side, cell.grid].rows[cell.row][cell.column] is not None
        if index % 10 == 0:
            assert narrator.commentary(shown) == [r for r in remarks if r.at < index]
            score = SOCCER.box_score(record.setup.teams, shown).result.score
            assert (
                len(narrator.goals(shown)) == len(narrator.summaries(shown)[0].rows) == sum(score)
            )


@settings(max_examples=10)
@given(MATCHES, st.lists(st.sampled_from(SOCCER.strides[:4]), min_size=1, max_size=6))
def test_undo_redo_and_a_saved_game_agree(tmp_path, whole, strides):
    game = Game(Record(sport=SOCCER, setup=whole.setup, seed=whole.seed))
    stops = [game.shown]
    for stride in strides:
        game.advance(stride)
        stops += [game.shown] * (game.shown != stops[-1])
    for stop in reversed(stops[:-1]):
        game.undo()
        assert game.shown == stop
    for stop in stops[1:]:
        game.redo()
        assert game.shown == stop
    games.save(game.record, tmp_path / "match.json")
    loaded = games.load(tmp_path / "match.json")
    assert agreeing_part(loaded) is None
    resumed = Game(loaded)
    resumed.advance(SOCCER.strides[-1])
    assert resumed.shown == whole.log


def test_cards_that_always_rebound_still_finish():
    card = team(defense=["BLK + REB"] * 11, offense=["HWK + REB"] * 11)
    card.players[0].goalkeeping = ["SAVE + REBOUND 1-10 / X"] * 11
    assert play_out(SOCCER, setup(card, card), 1).box_score().result.finished


def test_the_match_sheet_and_captions_tell_what_the_dice_did():
    played = Played(GOAL + look("shot_type", "CRN ***") + two(7) + two(6) + referee("Y/R") + "5")
    narrator = SOCCER.narrator(played.setup, 0)
    goals, cards, _ = narrator.summaries(played.log)
    assert goals.rows == [["2′", "H", "H1", "H2", "Corner", "1-0"]]
    assert cards.rows == [["5′", "H", "H1", "Yellow"]]
    turns = [i for i, entry in enumerate(played.log) if isinstance(entry, Turn)]
    assert [narrator.caption(played.log, i).outcome for i in turns] == [
        *("H1", "Kept", "H1", "A3", "SHOOTER", "GOAL", "CRN ***", "Roll again", "H2"),
        *("H1", "Y/R", "Yellow"),
    ]
    assert played.events(ev.Assist) == [ev.Assist(HOME, 2)]


def test_play_with_draws_reports_the_match_as_it_stands(cli, fixtures, tmp_path):
    draws, card = tmp_path / "dice.txt", fixtures / "soccer-team.json"
    draws.write_text("1 1 1  5 6  1 1  13  # an appeal, conceded, and scored at home")
    code, out, _ = cli("play", card, card, "--draws", draws, "--json")
    report = json.loads(out)
    assert (code, report["finished"], report["home"]["totals"]["score"]) == (0, False, 1)
    assert [p["name"] for p in report["home"]["players"] if p["goals"]] == ["Example 10"]


def test_a_match_of_format_1_opens_and_still_replays(fixtures):
    record = games.load(fixtures / "formats" / "soccer-game-1.json")
    box = record.box_score()
    assert (box.result.score, box.sides[AWAY].totals["red_cards"]) == ((1, 0), 1)
    assert agreeing_part(record) is None
