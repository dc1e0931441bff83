"""The builder's Real life ratings and league terms."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import UserError, no_progress
from lacrosse_desktop.importer.builder import build_set
from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.sports.lacrosse.rating.terms import known_leagues
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from tests.sports.lacrosse.rating.leagues import CHARTS, RATER, season


@pytest.fixture(scope="module")
def rulebook():
    return RATER.rate(season(), CHARTS, no_progress).teams


@pytest.fixture(scope="module")
def rated(rulebook):
    return RATER.add_real_life(rulebook, season(), CHARTS, no_progress, "pll")


def replayed(teams, times):
    rules = LACROSSE.rules(LACROSSE.real_life_rules(teams))
    return play_many(
        LACROSSE, teams, pairings_of(teams, [], True), CHARTS, rules, times, 1, workers=1
    ).teams


def test_a_named_league_gives_its_terms_and_leaves_the_rulebook_ratings(rulebook, rated):
    terms, pll = rated.teams[0].league, known_leagues()["pll"]
    assert (terms.two_behind, terms.home_advantage, terms.dressed) == (pll.two_behind, 0, 19)
    assert "those of PLL" in rated.notes[0]
    assert list(map(LACROSSE.card_grids, rated.teams)) == list(map(LACROSSE.card_grids, rulebook))


def test_an_unknown_league_is_refused_with_the_known_ones():
    with pytest.raises(UserError, match="try pll, mll, nll"):
        build_set("lacrosse", season(), "Any", league="xfl")


def test_a_replay_gives_teams_and_leaders_their_real_figures(rated):
    for team, means in zip(rated.teams, replayed(rated.teams, 60), strict=True):
        scale = team.real["games"] / means.games
        assert means.side.totals["goals"] * scale == pytest.approx(team.real["goals"], rel=0.05)
        for key in ("goals", "shots"):
            got = sum(line.stats[key] for line in means.side.players[:2]) * scale
            assert got == pytest.approx(sum(p.real[key] for p in team.players[:2]), rel=0.08)


def test_inferred_terms_move_as_far_as_the_results_warrant(rulebook):
    names = [team.name for team in rulebook]

    def terms(times):
        games = [RealGame(h, a, (13, 11)) for h in names for a in names if h != a] * times
        rated = RATER.add_real_life(rulebook, replace(season(), games=games), CHARTS, no_progress)
        assert f"and {len(games)} results" in rated.notes[0]
        return rated.teams[0].league

    few, many = terms(1), terms(12)
    assert few.home_advantage < many.home_advantage and few.two_behind < many.two_behind


def test_box_lacrosse_gets_its_second_assists(rulebook):
    box = [replace(t, real=t.real | {"assists": 1.55 * t.real["goals"]}) for t in rulebook]
    teams = RATER.add_real_life(box, season(), CHARTS, no_progress, "nll").teams
    totals = [means.side.totals for means in replayed(teams, 8)]
    each = sum(t["assists"] for t in totals) / sum(t["goals"] for t in totals)
    assert each == pytest.approx(1.55, abs=0.06)
