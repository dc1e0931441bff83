"""A team's real totals, and figures for one game with estimates for those that are missing."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from lacrosse_desktop.cards.model import RealFigures, RealGame
from lacrosse_desktop.sports.lacrosse.boxscore import STATS
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.league import KEYS
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

PerGame = dict[str, float]
FITTED_STATS: Final = tuple(stat for stat in STATS if not stat.season_only)
_ALSO_KEPT: Final = ("faceoffs", "penalty_minutes")
_SUMMED: Final = (*(stat.key for stat in FITTED_STATS if stat.key != "score"), *_ALSO_KEPT)
_TEAM_KEYS: Final = ("games", "wins", "losses", *_SUMMED, "man_down_goals_against")
_FIELD_KEYS: Final = ("games", *(s.key for s in STATS if not (s.team_only or s.in_goal)))
_FOR_REAL_LIFE: Final = ("turnovers", "caused_turnovers", "two_point_shots")
_GOALIE_KEYS: Final = ("saves", "goals_against", "minutes")

USUAL_GOALS: Final = 12
_CROWD: Final = 6
MOST_ASSISTED: Final = 0.9
_MINUTES_A_PENALTY: Final = 0.8
_USUAL_PENALTIES: Final = 3.8
_DOUBTS: Final = {"goals": 1, "goals_against": 5}
_FOLLOWS_GOALS: Final = {
    "assists": 1,
    "two_point_goals": 1,
    "man_up_goals": 0.7,
    "shots": 0.5,
    "shots_on_goal": 0.6,
    "ground_balls": 0.2,
}
"""A team with 10% more goals than its league has about this much of 10% more of each."""


def player_totals(stats: Mapping[str, float], in_goal: bool) -> RealFigures:
    kept = (*_FIELD_KEYS, *_ALSO_KEPT, *(_GOALIE_KEYS if in_goal else ()), *_FOR_REAL_LIFE)
    return {key: stats[key] for key in kept if key in stats}


def team_totals(
    stats: Mapping[str, float], players: Sequence[Mapping[str, float]], results: Sequence[Floats]
) -> RealFigures:
    """The team's own figures, else its players' added up. `results` are scores for and against."""
    found = {
        key: float(sum(player.get(key, 0) for player in players))
        for key in _SUMMED
        if any(key in player for player in players)
    }
    games = stats.get("games") or max(games_played(players), len(results))
    in_goal = sum(
        p.get("games", games) for p in players if p.get("saves") or p.get("goals_against")
    )
    if in_goal < 0.75 * games or not (found.get("saves") or found.get("goals_against")):
        found = {key: total for key, total in found.items() if key not in _GOALIE_KEYS}
    if results and len(results) == games:
        found["wins"] = sum(bool(ours > theirs) for ours, theirs in results)
        found["losses"] = sum(bool(ours < theirs) for ours, theirs in results)
    found = {"goals": 0} | found | dict(stats) | {"games": games}
    if not games:
        del found["games"]
    totals = {key: float(found[key]) for key in _TEAM_KEYS if key in found}
    if "two_point_goals" in totals:
        totals["score"] = totals["goals"] + totals["two_point_goals"]
    return totals


def games_played(players: Sequence[Mapping[str, float]]) -> float:
    """A team's games: the most that any player has, but for a traded man or two above the rest."""
    games = sorted((player.get("games", 0) for player in players), reverse=True)
    if len(games) > 2 and games.count(games[2]) >= _CROWD and games[2] > games[0] / 2:
        return games[2]
    return max(games, default=0)


def results_of(name: str, games: Sequence[RealGame]) -> list[Floats]:
    return [
        np.array(game.score if game.home == name else game.score[::-1], float)
        for game in games
        if game.score and name in (game.home, game.away)
    ]


def known_figures(totals: RealFigures, games: float) -> PerGame:
    """The figures a game that can be believed: no team has fewer shots than goals."""
    known = {key: total / games for key, total in totals.items()}
    if known.get("faceoffs") and "faceoffs_won" in known:
        known["faceoff_share"] = min(known["faceoffs_won"] / known["faceoffs"], 1)
    elif "faceoffs_won" in known and "goals" in known:
        taken = known["goals"] + known.get("goals_against", known["goals"]) + QUARTERS
        known["faceoff_share"] = min(known["faceoffs_won"] / taken, 1)
    for key in ("shots", "shots_on_goal"):
        if known.get(key, np.inf) <= known.get("goals", 0):
            del known[key]
    if "assists" in known and "goals" in known:  # box lacrosse gives two for a goal, the game one
        known["assists"] = min(known["assists"], MOST_ASSISTED * known["goals"])
    return known


def league_figures(teams: Sequence[PerGame]) -> PerGame:
    """The average team. What no team has is estimated from the rest, by pro seasons' ratios."""
    usual = {
        key: float(np.mean([team[key] for team in teams if key in team]))
        for key in sorted({key for team in teams for key in team})
    }
    goals = usual["goals"]
    if len(teams) == 1:
        goals = (goals + usual.get("goals_against", goals)) / 2
    goals = max(goals, 1)
    saved = (usual["shots"] - goals) / 2 if "shots" in usual else 1.2 * goals
    on_goal = usual.get("shots_on_goal", goals + usual.get("saves", saved))
    shots = usual.get("shots", on_goal / 0.62)
    penalties = _USUAL_PENALTIES
    if "penalty_minutes" in usual:  # long misconducts swell the minutes, so meet the norm halfway
        penalties = (penalties + usual["penalty_minutes"] / _MINUTES_A_PENALTY) / 2
    man_up = usual.get("man_up_goals", min(0.28 * usual.get("penalties", penalties), goals / 6))
    estimates = {
        "shots": shots,
        "shots_on_goal": on_goal,
        "saves": max(on_goal - goals, 1),
        "assists": 0.53 * goals,
        "ground_balls": min(28, 0.75 * shots),
        "two_point_goals": 0,
        "penalties": penalties,
        "turnovers": min(16, 0.42 * shots),
        "man_up_goals": man_up,
        "man_down_goals_against": man_up,
    }
    return estimates | usual | {"goals": goals, "goals_against": goals, "faceoff_share": 0.5}


def with_estimates(known: PerGame, usual: PerGame) -> Floats:
    """Every figure that the fit aims at: the known ones, and the usual ones made to suit them."""
    scoring = known.get("goals", usual["goals"]) / max(usual["goals"], 0.1)
    figures = {key: usual[key] * scoring ** _FOLLOWS_GOALS.get(key, 0) for key in KEYS}
    if "shots_on_goal" in known:
        figures["shots"] = known["shots_on_goal"] * usual["shots"] / max(usual["shots_on_goal"], 1)
    if "penalty_minutes" in known and usual.get("penalty_minutes"):
        figures["penalties"] *= known["penalty_minutes"] / usual["penalty_minutes"]
    return np.array([known.get(key, figures[key]) for key in KEYS])


def doubts(known: PerGame) -> Floats:
    """How much less each figure counts for being an estimate."""
    return np.array([1.0 if key in known else _DOUBTS.get(key, 3) for key in KEYS])


def estimated_keys(known: PerGame, usual: PerGame) -> list[str]:
    """The stats that had to be estimated. Two-point goals are not, in a league without them."""
    needless = ("score", *(() if usual["two_point_goals"] else ("two_point_goals",)))
    return [stat.key for stat in FITTED_STATS if stat.key not in (*known, *needless)]
