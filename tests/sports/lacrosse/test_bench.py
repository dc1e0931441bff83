"""A named goalie's understudies, and positions as people spell them."""

import json

import pytest

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.game import Game, Record, agreeing_part
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import games, library
from tests.sports.lacrosse.games import BOSTON_BALL, Scripted, card, setup_of


def atlas_with_a_named_goalie(seed):
    pll = library.load_set(library.SHIPPED / "pll-2025")
    setup = setup_of(pll.team("Atlas"), pll.team("Outlaws"), quarter=400)
    game = Game(Record(sport=LACROSSE, setup=setup, seed=seed))
    first, second = setup.teams[HOME].goalie_rows()[:2]
    game.order(Order(HOME, ev.NAME_GOALIE, (second,)))
    return game, first


def credited(log):
    """Home's players who did anything."""
    deeds = ev.GroundBall | ev.Foul | ev.Shot | ev.FaceOffWon | ev.Assist
    return {entry.player for entry in log if isinstance(entry, deeds) and entry.side == HOME}


def test_naming_a_goalie_benches_the_other_for_every_period():
    for seed in range(4):
        game, other = atlas_with_a_named_goalie(seed)
        game.advance(LACROSSE.strides[-1])
        assert other not in credited(game.shown)


def test_the_benched_goalie_is_shown_so_and_comes_back_with_the_draw_from_faced():
    game, other = atlas_with_a_named_goalie(1)
    narrator = LACROSSE.narrator(game.record.setup, 1)
    game.advance(LACROSSE.strides[1])
    assert narrator.situation(game.shown).out[HOME] == {other: "on the bench"}
    game.order(Order(HOME, ev.NAME_GOALIE))
    game.advance(LACROSSE.strides[1])
    assert other not in narrator.situation(game.shown).out[HOME]
    game.advance(LACROSSE.strides[-1])
    assert other in credited(game.shown)


def test_a_game_begun_under_1_0_0_benches_nobody():
    game, other = atlas_with_a_named_goalie(1)
    old = json.dumps(json.loads(games.encode(game.record)) | {"version": 1}).encode()
    game = Game(games.decode(old, "game"))
    game.advance(LACROSSE.strides[-1])
    assert other in credited(game.shown)
    assert agreeing_part(games.decode(games.encode(game.record), "game")) is None


@pytest.mark.parametrize("pos", ["M", "Middie", "Offensive Midfield", "Attacking midfielder", " m"])
def test_the_stand_in_is_the_first_midfielder_however_spelled(pos):
    boston = card("boston")
    rows = {row: {"pos": "A", "sht": 0} for row in range(len(boston.players))}
    rows[0]["sht"], rows[3]["pos"] = 100, pos
    absent = ([boston.players[0].key], [])
    game = Scripted(f"{BOSTON_BALL} 20", home=card("boston", rows, two_point=0), absent=absent)
    assert game.events(ev.StandIn)[-1].player == 3
