"""The short schedule that stands for a large round robin."""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from lacrosse_desktop.engine.short_schedule import short_schedule


def league(count):
    """Listed from the best attack down, as a league table would be."""
    against = np.random.default_rng(1).uniform(80, 160, count)
    return [
        SimpleNamespace(
            name=str(n), real={"games": 10, "goals": goals, "goals_against": against[n]}
        )
        for n, goals in enumerate(np.linspace(170, 70, count))
    ]


@pytest.mark.parametrize("count", [25, 74])
def test_each_teams_opponents_are_as_good_as_all_its_rivals(count):
    teams = league(count)
    games = short_schedule(teams, "goals", 8)
    for team in teams:
        met = {name for g in games if team.name in (g.home, g.away) for name in (g.home, g.away)}
        rivals = [rival for rival in teams if rival is not team]
        for key in ("goals", "goals_against"):
            opponents = [rival.real[key] for rival in rivals if rival.name in met]
            assert len(opponents) == 16
            assert np.mean(opponents) == pytest.approx(np.mean([r.real[key] for r in rivals]), 0.02)


@pytest.mark.parametrize("blank", [0, 5, 25])
def test_every_team_hosts_and_visits_alike_whatever_figures_are_missing(blank):
    teams = league(25)
    for team in teams[:blank]:
        team.real = {}
    games, each = short_schedule(teams, "goals", 8), {team.name: 8 for team in teams}
    assert Counter(g.home for g in games) == Counter(g.away for g in games) == each
