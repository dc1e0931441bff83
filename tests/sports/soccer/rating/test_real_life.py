"""The fit of players' own ratings, and of a league's terms."""

from copy import deepcopy
from math import sqrt

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import no_progress
from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater
from lacrosse_desktop.sports.soccer.rating.terms import known_leagues
from tests.sports.soccer.rating.leagues import CHARTS, SOCCER, assert_valid, league, rate

TIMES = 25


@pytest.fixture(scope="module")
def printed():
    return rate(league(scheduled=True)).teams


def fitted(cards, season, key=""):
    return SoccerRater().add_real_life(cards, season, CHARTS, no_progress, key)


def test_a_replay_gives_the_real_figures_and_the_printed_cards_stay(printed):
    season, cards = league(scheduled=True), deepcopy(printed)
    for card in cards:
        card.real["red_cards"] = 2
    teams = fitted(cards, season).teams
    for team, card in zip(teams, cards, strict=True):
        assert_valid(team)
        assert [replace(player, ratings=None) for player in team.players] == card.players
    rules, pairings = SOCCER.rules(SOCCER.real_life_rules(teams)), pairings_of(teams, season.games)
    played = play_many(SOCCER, teams, pairings, CHARTS, rules, TIMES, 1, workers=1).teams

    def near(mean, real, slack=0.0):
        return mean == pytest.approx(real, abs=3.5 * sqrt(real / TIMES) + slack * real)

    assert near(sum(each.side.totals["red_cards"] for each in played), 8, 0.15)
    for team, each in zip(teams, played, strict=True):
        assert near(each.side.totals["goals"], team.real["goals"]), team.name
        assert near(each.side.totals["goals_against"], team.real["goals_against"], 0.02), team.name
        assert near(each.side.players[9].stats["goals"], team.players[9].real["goals"])
        assert near(each.side.players[9].stats["shots"], team.players[9].real["shots"], 0.1)


def test_terms_move_with_the_results_unless_the_league_is_known(printed):
    def terms(scores, key="", **changes):
        season = league(scheduled=True)
        season.games = [
            replace(game, score=scores[number % len(scores)], **changes)
            for number, game in enumerate(season.games)
        ]
        rated = fitted(printed, season, key)
        taken = rated.teams[0].league
        assert f"+{taken.home_advantage} at home" in rated.notes[0]
        return taken

    drawn, hosts = terms([(1, 1)]), terms([(1, 0)])
    assert drawn.score_effect > hosts.score_effect
    assert drawn.home_advantage < hosts.home_advantage
    assert terms([(1, 0)], neutral=True).home_advantage == 0
    assert terms([(1, 0)], "italy").home_advantage == known_leagues()["italy"].terms.home_advantage


@pytest.mark.parametrize(
    ("date", "terms"), [("1986-06-01", (2, 2)), ("2002-06-01", (3, 3)), ("", (3, 5))]
)
def test_a_cups_points_and_substitutes_are_those_of_its_year(date, terms):
    taken = known_leagues()["world-cup"].terms_for([RealGame("A", "B", date=date)])
    assert (taken.win, taken.substitutes) == terms


def test_refit_moves_a_players_own_ratings(printed):
    team, *others = fitted(printed, league(scheduled=True)).teams[::-1]
    team = deepcopy(team)
    before = team.players[7].ratings
    team.players[7].real["goals"] += 8
    team.real["goals"] += 8
    again = SoccerRater().refit(team, others, CHARTS, no_progress)
    assert again.players[7].ratings.finishing > 1.5 * before.finishing
    assert again.league == team.league
