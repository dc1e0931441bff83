"""A league with no schedule and too many teams for its round robin to be worked out."""

import numpy as np
import pytest

from lacrosse_desktop.cards.figures import SeasonFigures
from lacrosse_desktop.importer import builder
from lacrosse_desktop.sports.lacrosse.rating.schedule import AVERAGE, games_to_fit
from tests.sports.lacrosse.rating.leagues import a_game, expected, team


@pytest.fixture(scope="module")
def built():
    strengths = enumerate(np.linspace(0.8, 1.2, 25))
    teams = [team(f"Team {number}", attack, 2 - attack) for number, attack in strengths]
    return builder.build_set("lacrosse", SeasonFigures(teams=teams), "Large")


def test_the_cards_give_their_goals_over_the_whole_round_robin(built):
    for card, figures in zip(built.teams, expected(built.teams), strict=True):
        assert figures["goals"] == pytest.approx(a_game(card, "goals"), 0.003)
        assert figures["goals_against"] == pytest.approx(a_game(card, "goals_against"), 0.015)


def test_one_sided_games_do_not_add_goals_to_the_closing_replay(built, monkeypatch):
    monkeypatch.setattr(builder, "_GAMES_IN_A_SHORT_REPORT", 1000)
    times, (league, *_) = builder.replay_report(built)
    assert times == 5
    assert abs(next(row for row in league.rows if row[0] == "Goals")[-1]) < 3


def test_one_card_is_refitted_against_real_opponents(built):
    games = games_to_fit(built.teams, 1, [])
    met = {name for g in games if "Team 0" in (g.home, g.away) for name in (g.home, g.away)}
    assert len(met - {"Team 0", AVERAGE}) == 16
