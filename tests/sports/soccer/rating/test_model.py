"""The model is held to the real rules."""

from math import sqrt

import pytest
from msgspec.structs import replace

from tests.sports.soccer.rating.leagues import expect, league, play, rate

TIMES = 50


@pytest.mark.parametrize("cup", [False, True])
def test_the_model_gives_what_the_dice_give(cup):
    season = league(scheduled=True)
    teams = rate(season).teams
    cup_ties = [replace(game, neutral=True, knockout=True, lineups=None) for game in season.games]
    games = cup_ties if cup else season.games
    expected, played = expect(teams, games), play(teams, games, TIMES)

    def agree(mean, wanted, label):
        assert mean == pytest.approx(wanted, abs=3.5 * sqrt((wanted + 0.1) / TIMES)), label

    keys = {key: key for key in ("score", "shots", "saves", "own_goals", "penalties_taken")}
    for stat, key in (keys | {"assists": "assisted_goals"}).items():
        totals = [team.side.totals[stat] for team in played.teams]
        agree(sum(totals), expected.teams[key].sum(), stat)
        for total, wanted in zip(totals, expected.teams[key], strict=True):
            agree(total, wanted, stat)
    totals = [team.side.totals for team in played.teams]
    firsts = sum(total["yellow_cards"] - total["second_yellows"] for total in totals)
    agree(firsts, expected.teams["yellow_cards"].sum(), "first yellows")
    lines = [line for team in played.teams for line in team.side.players]
    for line, goals in zip(lines, expected.players["goals"], strict=True):
        agree(line.stats["goals"], goals, line.name)
    if cup:
        assert expected.home_margin is None
    else:
        home, away, _ = played.outcomes
        assert home - away == pytest.approx(expected.home_margin, abs=0.04)
