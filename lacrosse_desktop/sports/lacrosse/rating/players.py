"""Sharing a team's traits out among its players, as the whole numbers on its card."""

from collections.abc import Callable
from typing import Final

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.sports.lacrosse.cards import Team, is_goalie
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, shares, tops
from lacrosse_desktop.sports.lacrosse.rating.plays import BANDS, Count
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures
from lacrosse_desktop.sports.lacrosse.rating.traits import TEAM_RATINGS, TINY, Trait, column, mean

_FINISH_LEEWAY: Final = 12
"""How far a SHT% may be moved to make up for the rounding of its SHT range."""
_LUCKLESS: Final = 0.25
"""The part of his real share of the shots that goes to a player who never scored."""


class GoalShares:
    """How a team's goals in a game fall to its players."""

    def __init__(self, counts: Floats, scorer_odds: Floats) -> None:
        self.goals, self.far = counts[Count.GOALS], counts[Count.TWO_POINT_GOALS]
        self.first, self.later = counts[Count.FIRST_ACTION_GOALS], counts[Count.LATER_ACTION_GOALS]
        self.man_up = max(self.goals - self.far - self.first - self.later, 0)
        self.odds = np.repeat(scorer_odds, 100 // BANDS) / 100

    def yields(self, near: Floats, aim: Floats, touch: Floats) -> tuple[Floats, Floats]:
        """One-point goals for each unit of a player's SHT share: a part that his SHT% does not
        touch, and a part for each point of it."""
        fixed = self.later / (near.sum() + TINY) + self.man_up * aim / (near @ aim + TINY)
        return fixed, self.first * aim / (near @ (aim * touch) + TINY)

    def parts(self, team: Team) -> tuple[Floats, Floats, Floats]:
        """Each player's goals apart from SHT%, and his one- and two-pointers for a point of it."""
        aim, touch = column(team, "sog_pct"), column(team, "sht_pct")
        near = shares(column(team, "sht"), odds=self.odds)
        far = shares(column(team, "two_ptg"), topmost=True, odds=self.odds) * aim
        fixed, a_point = self.yields(near, aim, touch)
        return near * fixed, near * a_point, self.far * far / (far @ touch + TINY)


def with_ratings(team: Team, squad: SquadFigures, traits: Floats, scoring: GoalShares) -> Team:
    """The whole card, with traits as near to those given as whole numbers allow."""
    goals = _shared_out(squad.goals, scoring.goals)
    field = np.array([not is_goalie(player) for player in team.players], float)
    anyone = _first_of(goals, squad.shots * field, field, 1 - field)
    far = _shared_out(_first_of(squad.two_point_goals, anyone), scoring.far)
    near_goals = np.maximum(goals - far, 0) * (squad.goals > squad.two_point_goals)
    luckless = _shared_out(squad.shots, _LUCKLESS) * (near_goals == 0) * field
    near = _first_of(_shared_out(near_goals, 1) + luckless, anyone)
    for _ in range(3):
        aim = _scaled(squad.sog_pct, near, traits[Trait.ON_GOAL])
        touch = _scaled(squad.sht_pct, near * aim, traits[Trait.FINISH])
        fixed, a_point = scoring.yields(near / near.sum(), aim, touch)
        near = _first_of(_shared_out(near_goals / (fixed + a_point * touch), 1) + luckless, near)
    sht = tops(near)
    two_ptg = tops(far / (aim * touch) * (traits[Trait.TWO_POINT] > 0), sharing=False)
    shoots = (sht + two_ptg) > 0
    fo = tops(_first_of(squad.faceoffs, anyone), sharing=False)
    columns = {
        "sht": sht,
        "sog_pct": _scaled(aim, shares(sht), traits[Trait.ON_GOAL]) * shoots,
        "sht_pct": _scaled(touch, shares(sht) * aim, traits[Trait.FINISH]) * shoots,
        "two_ptg": two_ptg,
        "a": tops(_assist_shares(squad.assists * field, _shared_out(goals, 1))),
        "p": tops(squad.penalties),
        "gb": tops(squad.ground_balls),
        "fo": fo,
        "fo_pct": _shifted(squad.fo_pct, shares(fo), traits[Trait.FACE_OFF], 1, 99) * (fo > 0),
    }
    faced = faced_column(squad)
    sv = _shifted(squad.sv, shares(faced), traits[Trait.SAVE], squad.least_sv, squad.most_sv)
    goalies = [
        replace(goalie, faced=int(top), sv=int(saves))
        for goalie, top, saves in zip(team.goalies, faced, sv, strict=True)
    ]
    return with_team_ratings(replace(_with_columns(team, **columns), goalies=goalies), traits)


def with_team_ratings(team: Team, traits: Floats) -> Team:
    ratings = {trait.name.lower(): round(traits[trait]) for trait in TEAM_RATINGS}
    return replace(team, real_life=round(traits[Trait.QUARTER]), **ratings)


def faced_column(squad: SquadFigures) -> Floats:
    return tops(_first_of(squad.faced, np.ones(len(squad.faced))), sharing=False)


def with_true_scorers(team: Team, squad: SquadFigures, scoring: GoalShares, total: float) -> Team:
    """Moves each SHT% until the player has his own goals, and the team has `total` a game."""
    touch = column(team, "sht_pct")
    fixed, near, far = scoring.parts(team)
    a_point = near + far
    least, most = np.maximum(touch - _FINISH_LEEWAY, 1), np.minimum(touch + _FINISH_LEEWAY, 95)
    wanted = _shared_out(squad.goals, total)

    def finishing(extra: float) -> Floats:
        return np.clip((wanted + extra - fixed) / (a_point + TINY), least, most)

    extra = _root(lambda extra: (fixed + a_point * finishing(extra)).sum() - total, total)
    return _with_columns(
        team, sht_pct=_rounded(finishing(extra), a_point, least, most) * (touch > 0)
    )


def assists_given(assist_shares: Floats, goals: Floats) -> Floats:
    """The share of the assists that each player gets, since none can assist himself."""
    passed_over = goals / np.maximum(1 - assist_shares, 0.01)
    return _shared_out(assist_shares * (passed_over.sum() - passed_over), 1)


def _assist_shares(assists: Floats, goals: Floats) -> Floats:
    wanted = assist_shares = _shared_out(assists, 1)
    for _ in range(4):
        short = (wanted + TINY) / (assists_given(assist_shares, goals) + TINY)
        assist_shares = _shared_out(assist_shares * short.clip(0.8, 1.25), 1)
    return assist_shares


def _with_columns(team: Team, **columns: Floats) -> Team:
    players = [
        replace(player, **{key: round(values[row]) for key, values in columns.items()})
        for row, player in enumerate(team.players)
    ]
    return replace(team, players=players)


def _first_of(*weights: Floats) -> Floats:
    """The first of these weightings that is not all 0."""
    return next((weight for weight in weights if weight.any()), weights[-1])


def _shared_out(weights: Floats, total: float) -> Floats:
    shared: Floats = weights * total / (weights.sum() + TINY)
    return shared


def _scaled(ratings: Floats, weights: Floats, average: float) -> Floats:
    return np.clip(ratings * average / max(mean(ratings, weights), 1), 2, 95)


def _shifted(
    ratings: Floats, weights: Floats, average: float, least: Floats | int, most: Floats | int
) -> Floats:
    """Whole ratings, all moved alike as far as their bounds allow, with this average."""
    shift = _root(lambda by: mean(np.clip(ratings + by, least, most), weights) - average, 100)
    return _rounded(np.clip(ratings + shift, least, most), weights, least, most)


def _rounded(ratings: Floats, weights: Floats, least: Floats | int, most: Floats | int) -> Floats:
    """Rounds the weightiest first, and lets each of the rest make up for those before."""
    whole, owed = ratings.round(), 0.0
    low, high = np.maximum(np.floor(ratings), least), np.minimum(np.ceil(ratings), most)
    for row in np.argsort(-weights.round(9), kind="stable"):
        if weights[row] > 0:
            whole[row] = np.clip(round(ratings[row] + owed / weights[row]), low[row], high[row])
            owed += (ratings[row] - whole[row]) * weights[row]
    return whole


def _root(rising: Callable[[float], float], reach: float) -> float:
    """Where a rising function crosses 0, or comes nearest, within `reach` of 0."""
    low, high = -reach, reach
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return (low + high) / 2
