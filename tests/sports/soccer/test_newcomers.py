"""A player who has been moved to a team whose real line-ups do not know him."""

from collections import Counter

import pytest
from msgspec.structs import replace

from lacrosse_desktop.season.scheduling.starting import Format, draw_up
from lacrosse_desktop.simulation.runner import pairings_of
from lacrosse_desktop.sports.soccer.newcomers import with_newcomers
from lacrosse_desktop.storage import library


@pytest.fixture(scope="module")
def england():
    return library.load_set(library.SHIPPED / "england-2017-18")


def moved(card_set, name, club):
    (player,) = (p for team in card_set.teams for p in team.players if name in p.name)
    teams = [
        replace(t, players=[p for p in t.players if p is not player] + [player] * (t.name == club))
        for t in card_set.teams
    ]
    return player, teams


def minutes(games, club):
    total = Counter()
    for game in games:
        if club in (game.home, game.away):
            for part in game.lineups[game.away == club]:
                total[part.player] += part.minute_off - part.minute_on
    return total


def season_games(teams, games):
    _, schedule = draw_up(Format("real", games), teams, [""] * len(teams))
    return [fixture.real for fixture in schedule.fixtures]


@pytest.mark.parametrize("name", ["Kane", "Iheanacho", "Fernandinho", "Stones", "Mignolet"])
def test_he_takes_about_his_real_minutes_from_his_own_line(england, name):
    player, teams = moved(england, name, "Burnley")
    before = minutes(england.info.games, "Burnley")
    after = minutes(season_games(teams, england.info.games), "Burnley")
    assert after[player.key] == pytest.approx(player.real["minutes"], rel=0.05, abs=45)
    assert after.total() == before.total()
    losers = [p for p in england.team("Burnley").players if after[p.key] < before[p.key]]
    assert {p.pos for p in losers} == {player.pos}
    assert len(losers) > 1


def test_he_plays_in_a_replay_too(england):
    player, teams = moved(england, "Kane", "Burnley")
    club = [team.name for team in teams].index("Burnley")
    own = [
        pair.conditions.lineups[pair.away == club]
        for pair in pairings_of(teams, england.info.games)
        if club in (pair.home, pair.away)
    ]
    assert sum(part.player == player.key for lineup in own for part in lineup) > 30


def test_real_line_ups_stand_when_nobody_has_moved_though_only_some_are_known(england):
    real = england.info.games
    assert [pair.conditions.lineups for pair in pairings_of(england.teams, real)] == [
        game.lineups for game in real
    ]
    few = [*real[:30], *(replace(game, lineups=None) for game in real[30:])]
    own = [team for team in england.teams if team.name in ("Burnley", "Everton")]
    for games in (few, real):
        known = [game.lineups for game in games]
        assert all(game.lineups in known for game in season_games(own, games))
    assert with_newcomers(england.teams, few) == few
