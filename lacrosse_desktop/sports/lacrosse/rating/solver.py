"""Finding the traits that give the real figures: bounded least squares, then whole numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, Rows
from lacrosse_desktop.sports.lacrosse.rating.league import (
    LEAGUE_SLACK,
    SLACK,
    FittedLeague,
    figures_of,
)
from lacrosse_desktop.sports.lacrosse.rating.traits import SPREAD, Trait

_MOST_TOGETHER: Final = 100
"""A larger league is solved this many teams at a time, since the work grows with the cube."""
_DAMPING: Final = 2
_LONGEST_STEP: Final = 2.0
"""In units of each trait's SPREAD."""
_OUT_OF_REACH: Final = np.maximum(4 * SLACK, 0.04)
"""A figure missed by much more than this counts for less, so that it cannot spoil the rest."""


@dataclass
class Aims:
    """What is wanted of the first teams of a league. Any others are only opponents."""

    figures: Floats
    """[team, figure], for one game."""
    doubt: Floats
    """[team, figure]: 1 for a real figure, more for an estimate."""
    games: Floats
    likely: Floats
    """[team, trait]: where each trait would be if no figure pulled it away."""
    least: Floats
    most: Floats

    def hold(self, traits: Floats, held: Sequence[Trait]) -> None:
        """Fixes these traits at the values given, for all later steps."""
        for bound in (self.least, self.most):
            bound[:, held] = traits[: len(bound), held]


def improve(league: FittedLeague, aims: Aims, whole: Sequence[Trait] = ()) -> None:
    """One Gauss-Newton step, after which the `whole` traits are whole numbers, and held."""
    count = len(aims.games)
    league.traits[:count] = np.clip(league.traits[:count], aims.least, aims.most)
    for teams in np.array_split(np.arange(count), -(-count // _MOST_TOGETHER)):
        free = np.flatnonzero((aims.least[teams] < aims.most[teams]).any(axis=0))
        cells = np.ix_(teams, free)
        now, least, most = (a[cells].ravel() for a in (league.traits, aims.least, aims.most))
        step = _Step(now, least, most, *_linearise(league, aims, teams, free))
        step.shorten(np.tile(SPREAD[free], len(teams)) * _LONGEST_STEP)
        for trait in whole:
            step.round(np.flatnonzero(np.tile(free, len(teams)) == trait))
        league.traits[cells] = step.values.reshape(len(teams), -1)
    aims.hold(league.traits, whole)


def _linearise(league: FittedLeague, aims: Aims, teams: Rows, free: Rows) -> tuple[Floats, Floats]:
    """The curvature of the weighted misses in the free traits, and the way downhill."""
    wanted, doubt = aims.figures[teams], aims.doubt[teams]
    misses = wanted - figures_of(league.outlook(teams).counts)
    slopes = league.slopes(teams, free).reshape(*misses.shape, -1)
    usual = np.maximum(aims.figures.mean(axis=0), 0.2)
    size = np.maximum(wanted, usual / 2)
    slack = SLACK * size * doubt * np.hypot(1, misses / size / _OUT_OF_REACH) ** 0.5
    rows, gaps = [np.concatenate(slopes / slack[..., None])], [(misses / slack).ravel()]
    if len(teams) > 1:
        share = aims.games[teams] / aims.games[teams].sum()
        league_slack = LEAGUE_SLACK * usual * (share @ doubt)
        rows.append(np.tensordot(share, slopes, 1) / league_slack[:, None])
        gaps.append(share @ misses / league_slack)
    weighted, gap = np.concatenate(rows), np.concatenate(gaps)
    pull = np.tile(SPREAD[free], len(teams)) ** -2
    astray = (aims.likely[teams] - league.traits[teams])[:, free].ravel()
    return weighted.T @ weighted + np.diag(_DAMPING * pull), weighted.T @ gap + pull * astray


class _Step:
    """The best values of a quadratic model, kept up to date as they are pinned one at a time."""

    def __init__(
        self, now: Floats, least: Floats, most: Floats, curvature: Floats, downhill: Floats
    ) -> None:
        self.now, self.least, self.most = now, least, most
        self.loose = least < most
        block = np.ix_(self.loose, self.loose)
        self.give = np.zeros_like(curvature)
        """How the best values move when one of them is pushed."""
        self.give[block] = np.linalg.inv(curvature[block])
        self.values: Floats = now + self.give @ downhill
        self._keep_in_bounds()

    def shorten(self, longest: Floats) -> None:
        step = self.values - self.now
        self.values = self.now + step / max(1, (abs(step) / longest).max())

    def round(self, places: Rows) -> None:
        """Rounds values nearest first, so that the rest can make up for each before their turn."""
        while len(places := places[self.loose[places]]):
            nearest = self.values[places].round()
            index = abs(self.values[places] - nearest).round(6).argmin()
            self._pin(places[index], nearest[index])
            self._keep_in_bounds()

    def _keep_in_bounds(self) -> None:
        while True:
            allowed = np.clip(self.values, self.least, self.most)
            beyond = abs(self.values - allowed) * self.loose
            if not beyond.any():
                return
            place = int(beyond.argmax())
            self._pin(place, allowed[place])

    def _pin(self, place: int, value: float) -> None:
        follow = self.give[place] * self.loose / self.give[place, place]
        self.values += follow * (value - self.values[place])
        self.give -= np.outer(follow, self.give[place])
        self.values[place], self.loose[place] = value, False
