from math import sqrt

import pytest

from lacrosse_desktop.simulation.replay import replay
from lacrosse_desktop.storage import library
from tests.sports.soccer.rating.leagues import expect, season_goals


@pytest.mark.parametrize(("name", "teams"), [("england-2017-18", 20), ("world-cup-2018", 32)])
def test_a_set_is_whole_credited_and_mostly_unsplit(name, teams):
    card_set = library.find_set(name)
    assert (len(card_set.teams), card_set.problems) == (teams, {})
    assert "creativecommons.org/licenses/by/4.0" in card_set.info.sources[0]
    assert all(len(team.colors) == 2 and not team.estimated for team in card_set.teams)
    for team in card_set.teams:
        cells = [cell for p in team.players for column in p.columns for cell in getattr(p, column)]
        assert sum(" / " in cell for cell in cells) < 0.015 * len(cells)


def test_england_is_still_fitted_to_todays_rules_and_coach():
    card_set = library.find_set("england-2017-18")
    teams = card_set.teams
    expected = expect(teams, card_set.info.games)
    for key in ("score", "goals_against", "shots", "yellow_cards"):
        real = [team.real[key] for team in teams]
        assert expected.teams[key] == pytest.approx(real, rel=0.015), key
    goals = season_goals(teams, expected)
    leaders = [player for team in teams for player in team.players if player.real["goals"] > 9]
    assert [goals[p.name] for p in leaders] == pytest.approx(
        [p.real["goals"] for p in leaders], rel=0.04
    )


@pytest.mark.parametrize(("name", "times"), [("england-2017-18", 10), ("world-cup-2018", 30)])
def test_a_short_replay_is_within_luck_of_the_real_season(name, times):
    card_set = library.find_set(name)
    bulk = replay(card_set, times, seed=1)
    for key in ("score", "shots", "assists"):
        real = sum(team.real[key] for team in card_set.teams)
        replayed = sum(played.side.totals[key] for played in bulk.teams)
        assert replayed == pytest.approx(real, abs=3.5 * sqrt(real / times)), key
