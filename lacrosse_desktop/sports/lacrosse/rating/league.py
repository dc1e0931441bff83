"""What each team's traits should give over its schedule, and how that moves when they change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.sports.lacrosse.rating.chain import ExpectedCounts, expect
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY

Rows = NDArray[np.intp]
MOST_OPPONENTS: Final = 100
"""In a larger round robin, this many stand for the rest."""
_NUDGE: Final = 0.25


class AimedFigure(NamedTuple):
    """A figure that the fit aims at. A smaller slack makes it matter more."""

    key: str
    slack: float
    """The miss that is tolerable for one team, as a share of the figure."""
    league_slack: float
    """The miss that is tolerable for the league's total."""


FIGURES: Final = (
    AimedFigure("goals", 0.002, 1),
    AimedFigure("goals_against", 0.005, 1),
    AimedFigure("shots", 0.03, 0.003),
    AimedFigure("assists", 0.01, 0.002),
    AimedFigure("ground_balls", 0.04, 0.003),
    AimedFigure("two_point_goals", 0.06, 0.01),
    AimedFigure("shots_on_goal", 0.08, 0.015),
    AimedFigure("saves", 0.15, 0.03),
    AimedFigure("faceoff_share", 0.04, 1),
    AimedFigure("penalties", 0.12, 0.02),
    AimedFigure("turnovers", 0.12, 0.02),
    AimedFigure("man_up_goals", 0.15, 0.025),
    AimedFigure("man_down_goals_against", 0.25, 1),
)
KEYS: Final = tuple(figure.key for figure in FIGURES)
SLACK, LEAGUE_SLACK = np.array([figure[1:] for figure in FIGURES]).T


def figures_of(counts: Floats) -> Floats:
    """[..., figure] for the first side, from [..., side, Count]."""
    ours, theirs = np.moveaxis(counts, (-2, -1), (0, 1))
    won = ours[Count.FACEOFFS_WON]
    named = {count.name.lower(): ours[count] for count in Count} | {
        "goals_against": theirs[Count.GOALS],
        "saves": theirs[Count.SHOTS_ON_GOAL] - theirs[Count.GOALS],
        "faceoff_share": won / (won + theirs[Count.FACEOFFS_WON] + TINY),
        "man_down_goals_against": theirs[Count.MAN_UP_GOALS],
    }
    return np.stack([named[key] for key in KEYS], axis=-1)


def meetings(names: Sequence[str], games: Sequence[RealGame]) -> Floats:
    """[team, opponent]: the real games, and a round robin for any team that has none."""
    place = {name: index for index, name in enumerate(names)}
    played = np.zeros((len(names), len(names)))
    for game in games:
        if game.home in place and game.away in place:
            played[place[game.home], place[game.away]] += 1
    played += played.T.copy()
    everyone = np.zeros_like(played)
    for pair in round_robin.home_and_away(len(names), MOST_OPPONENTS):
        everyone[pair] = 1
    return np.where(played.any(axis=1, keepdims=True), played, everyone)


class Outlook(NamedTuple):
    """Some teams' means for a game of their schedules."""

    counts: Floats
    """[team, side, Count]"""
    scorer_odds: Floats
    """[team, band]"""


@dataclass
class FittedLeague:
    traits: Floats
    """[team, trait]"""
    meetings: Floats
    fouls: Fouls

    def expect(self, first: Floats, second: Floats) -> ExpectedCounts:
        return expect(first, second, self.fouls)

    def opponents(self, teams: Rows) -> Floats:
        """[team, opponent]: the share of each team's games."""
        shares: Floats = self.meetings[teams] / self.meetings[teams].sum(axis=1, keepdims=True)
        return shares

    def outlook(self, teams: Rows) -> Outlook:
        opponents = self.opponents(teams)
        rows, rivals = np.nonzero(opponents)
        pairs = np.stack([teams[rows], rivals], axis=1)
        distinct, which = np.unique(np.sort(pairs), axis=0, return_inverse=True)
        counts, odds = self.expect(self.traits[distinct[:, 0]], self.traits[distinct[:, 1]])
        sides = (pairs > pairs[:, ::-1]).astype(int)
        which, weight = which.reshape(-1, 1), opponents[rows, rivals].reshape(-1, 1, 1)
        firsts = np.searchsorted(rows, np.arange(len(teams)))
        counts, odds = (np.add.reduceat(a[which, sides] * weight, firsts) for a in (counts, odds))
        return Outlook(counts, odds[:, 0])

    def slopes(self, teams: Rows, traits: Rows) -> Floats:
        """[team, figure, team, trait], taken against each team's average opponent."""
        opponents = self.opponents(teams)
        nudges = _NUDGE * np.eye(self.traits.shape[1])[traits]
        still = np.zeros_like(nudges)
        centre = np.maximum(self.traits, _NUDGE)  # nothing moves below 0
        ours = centre[teams, None] - np.concatenate([still[:1], nudges, still])
        theirs = (opponents @ centre)[:, None] - np.concatenate([still[:1], still, nudges])
        counts = self.expect(np.concatenate(ours), np.concatenate(theirs)).counts
        figures = figures_of(counts).reshape(len(teams), -1, len(FIGURES))
        own, rivals = np.split((figures[:, :1] - figures[:, 1:]) / _NUDGE, 2, axis=1)
        slopes: Floats = np.einsum("tkf,tu->tfuk", own, np.eye(len(teams)))
        slopes += np.einsum("tkf,tu->tfuk", rivals, opponents[:, teams])
        return slopes
