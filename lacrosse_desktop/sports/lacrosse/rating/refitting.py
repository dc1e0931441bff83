"""Fitting one card to its real figures. Whatever they leave out stays as the card plays now."""

import dataclasses
from collections.abc import Sequence
from typing import Final

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.own_ratings import ratings_of, with_ratings
from lacrosse_desktop.sports.lacrosse.rating import real_life, totals
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, shares
from lacrosse_desktop.sports.lacrosse.rating.fitting import aims_for, fit
from lacrosse_desktop.sports.lacrosse.rating.league import (
    KEYS,
    MOST_OPPONENTS,
    FittedLeague,
    figures_of,
)
from lacrosse_desktop.sports.lacrosse.rating.players import GoalShares, assists_given
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures
from lacrosse_desktop.sports.lacrosse.rating.traits import (
    LEAST,
    MOST,
    USUAL,
    Trait,
    column,
    traits_of,
)
from lacrosse_desktop.sports.lacrosse.selection import Selector
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE

_ADDED_UP: Final = ("goals", "two_point_goals", "assists", "ground_balls", "penalties")


def refit(
    team: Team,
    opponents: Sequence[Team],
    fouls: Fouls,
    progress: Progress,
    schedule: Sequence[RealGame],
) -> Team:
    if not team.players or not team.goalies:
        raise UserError("A card needs a player and a goalie before it can be fitted.")
    games = team.real.get("games") or totals.games_played([p.real for p in team.roster()])
    if not games:
        raise UserError("Give the number of games that the real figures come from.")
    rivals = list(opponents[:: len(opponents) // MOST_OPPONENTS + 1]) or [team]
    quarter = LACROSSE.replay_rules([*rivals] if rivals[0].real_life else [team])["quarter"]
    traits = np.array([traits_of(card, quarter) for card in (team, *rivals)])
    blank = (traits[0] <= 1) & (LEAST > 1)
    traits[0, : Trait.QUARTER] = np.where(blank, USUAL, traits[0].clip(LEAST, MOST))[
        : Trait.QUARTER
    ]
    played = np.zeros((1, len(traits)))
    meetings = [sum({g.home, g.away} == {team.name, r.name} for g in schedule) for r in rivals]
    played[0, 1:] = meetings if any(meetings) else 1
    league = FittedLeague(traits, played, fouls)

    (counts,), (odds,) = league.outlook(np.arange(1))
    squad = _as_it_plays(team, GoalShares(counts[0] * games, odds), counts[0] * games)
    squad = _with_goals_left(squad, team).with_figures(team, blank_is_none=False)
    known = totals.known_figures(_totals(team, squad, games), games)
    usual = dict(zip(KEYS, figures_of(counts), strict=True))
    wanted, doubt = totals.with_estimates(known, usual), totals.doubts(known)
    aims = aims_for(wanted[None], doubt[None], np.array([games]), traits[:1].copy())
    (card,) = fit([team], [squad], league, aims, progress)
    figures = real_life.Figures(wanted[None], doubt[None], [squad])
    card = real_life.refit(card, figures, games, opponents and rivals, schedule, fouls)
    if any(player.opinion for player in team.players):
        card = _with_defenders_as_judged(card, team)
    return replace(card, estimated=[k for k in team.estimated if k == "games" or k not in known])


def _with_defenders_as_judged(fitted: Team, team: Team) -> Team:
    """Figures tell only the whole defence, so its players stay as far apart as their stars say."""
    judged, ratings = ratings_of(team), ratings_of(fitted)
    backs = [row for row in Selector(fitted).usual().field if judged[row].defence]
    gained = sum(ratings[row].defence - judged[row].defence for row in backs)
    for row in backs:
        defence = round(judged[row].defence + gained / len(backs), 3)
        ratings[row] = replace(ratings[row], defence=defence)
    return with_ratings(fitted, ratings)


def _with_goals_left(squad: SquadFigures, team: Team) -> SquadFigures:
    """The squad with the team's unclaimed goals shared among players who have no figure."""
    claimed = [player.real["goals"] for player in team.players if "goals" in player.real]
    unclaimed = squad.goals @ ["goals" not in player.real for player in team.players]
    if "goals" not in team.real or not unclaimed:
        return squad
    scale = max(team.real["goals"] - sum(claimed), 0) / unclaimed
    return dataclasses.replace(
        squad, goals=squad.goals * scale, two_point_goals=squad.two_point_goals * scale
    )


def _totals(team: Team, squad: SquadFigures, games: float) -> dict[str, float]:
    """The team's totals. Where only some players have a figure, the rest count as they play now."""
    stats = [person.real for person in team.roster()]
    found = totals.team_totals({"games": games}, stats, [])
    for key in list(found):
        given = [key in player.real for player in team.players if player.sht]
        if key in _ADDED_UP and any(key in player.real for player in team.players):
            found[key] = float(getattr(squad, key).sum()) if found[key] else 0
        elif not all(given) and key not in ("saves", "goals_against"):
            del found[key]
    return found | team.real


def _as_it_plays(team: Team, scoring: GoalShares, counts: Floats) -> SquadFigures:
    def spread(key: str, count: Count) -> Floats:
        spread: Floats = shares(column(team, key)) * counts[count]
        return spread

    def rating(key: str, trait: Trait) -> Floats:
        return np.where(column(team, key) > 0, column(team, key), USUAL[trait])

    fixed, near, far = scoring.parts(team)
    touch, face_offs = column(team, "sht_pct"), column(team, "fo_pct")
    goals = fixed + (near + far) * touch
    faced, sv = np.array([(goalie.faced, goalie.sv) for goalie in team.goalies], float).T
    return SquadFigures(
        goals=goals,
        two_point_goals=far * touch,
        shots=spread("sht", Count.SHOTS),
        assists=assists_given(shares(column(team, "a")), goals) * counts[Count.ASSISTS],
        ground_balls=spread("gb", Count.GROUND_BALLS),
        penalties=spread("p", Count.PENALTIES),
        faceoffs=shares(column(team, "fo"), among=face_offs > 0) * 2 * counts[Count.FACEOFFS_WON],
        sog_pct=rating("sog_pct", Trait.ON_GOAL),
        sht_pct=rating("sht_pct", Trait.FINISH),
        fo_pct=rating("fo_pct", Trait.FACE_OFF),
        faced=shares(faced) * 2 * counts[Count.GOALS],
        sv=np.where(sv > 0, sv, USUAL[Trait.SAVE]),
        least_sv=np.minimum(sv, LEAST[Trait.SAVE]),
        most_sv=np.maximum(sv, MOST[Trait.SAVE]),
    )
