from copy import deepcopy

import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError, no_progress
from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater
from lacrosse_desktop.storage import cardfile
from tests.sports.soccer.rating.leagues import (
    CHARTS,
    assert_valid,
    expect,
    league,
    rate,
    season_goals,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(scope="module")
def teams():
    return rate(league(scheduled=True)).teams


@pytest.fixture
def handmade(fixtures):
    team = cardfile.load_team(fixtures / "soccer-team.json")[1]
    team.real = {"games": 36}
    return team


def refit(team, opponents, games=()):
    before = deepcopy(team)
    fitted = SoccerRater().refit(team, opponents, CHARTS, no_progress, games)
    assert team == before
    assert [(p.name, p.real) for p in fitted.players] == [(p.name, p.real) for p in team.players]
    assert_valid(fitted)
    return fitted


@pytest.mark.parametrize("scheduled", [False, True])
def test_a_card_follows_its_typed_figures(teams, scheduled):
    games = league(scheduled=scheduled).games
    south, others = deepcopy(teams[1]), [teams[0], *teams[2:]]
    south.real |= {"score": 70, "goals_against": 40}
    next(player for player in south.players if player.name == "South 10").real["goals"] = 25
    fitted = refit(south, others, games)
    expected = expect([fitted], games, others)
    assert 36 * expected.per_game("score")[0] == pytest.approx(70, rel=0.02)
    assert 36 * expected.per_game("goals_against")[0] == pytest.approx(40, rel=0.02)
    assert season_goals([fitted], expected)["South 10"] == pytest.approx(25, rel=0.03)


def test_with_no_figures_a_card_stays_as_it_is(teams, handmade):
    fitted = refit(handmade, teams)
    players = [replace(player, ratings=None) for player in fitted.players]
    assert replace(fitted, players=players, league=None) == handmade


def test_one_players_goals_leave_the_rest_as_they_were(teams, handmade):
    before = expect([handmade], opponents=teams)
    handmade.players[10].real = {"goals": 20}
    fitted = refit(handmade, teams)
    after = expect([fitted], opponents=teams)
    wanted = season_goals([handmade], before) | {"Example 11": 20}
    assert season_goals([fitted], after) == pytest.approx(wanted, abs=0.7)
    for key in ("goals_against", "yellow_cards"):
        assert after.per_game(key)[0] == pytest.approx(before.per_game(key)[0], rel=0.02)


@pytest.mark.parametrize("real", [{"score": 0, "goals_against": 900}, {"score": 900, "shots": 0}])
def test_figures_out_of_reach_still_give_a_playable_card(handmade, real):
    handmade.real |= real
    assert refit(handmade, []) != handmade


def test_totals_mean_nothing_without_the_number_of_games(teams, handmade):
    handmade.real = {"score": 60}
    with pytest.raises(UserError, match="number of games"):
        refit(handmade, teams)
