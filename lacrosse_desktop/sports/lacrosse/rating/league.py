"""What each team's traits should give over its schedule, and how that moves when they change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.engine.short_schedule import LARGEST_ROUND_ROBIN
from lacrosse_desktop.sports.lacrosse.rating.chain import ExpectedCounts, expect
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats, Rows
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY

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
    keep_slopes: bool = False
    """Set once the traits are near their answer, where the slopes hardly change."""
    _slopes: dict[bytes, tuple[Rows, Floats]] = field(default_factory=dict)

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

    def take_stock(self) -> None:
        """Marks the traits as near their answer, for a league whose outlook is an estimate."""

    def slopes(self, teams: Rows, traits: Rows) -> Floats:
        """[team, figure, team, trait], taken against each team's average opponent."""
        known = self._slopes.get(teams.tobytes()) if self.keep_slopes else None
        if known is None or not np.isin(traits, known[0]).all():
            known = self._slopes[teams.tobytes()] = traits, self._fresh_slopes(teams, traits)
        return known[1][..., np.searchsorted(known[0], traits)]

    def _fresh_slopes(self, teams: Rows, traits: Rows) -> Floats:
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


class CrowdedLeague(FittedLeague):
    """A league of too many match-ups to work out at every step.

    Each team meets its average opponent, and is corrected by how far that was from meeting them
    all when `take_stock` was last called.
    """

    _correction: Outlook | None = None

    def take_stock(self) -> None:
        teams, self.keep_slopes = np.arange(len(self.meetings)), True
        exact, rough = super().outlook(teams), self._against_the_average(teams)
        self._correction = Outlook(
            (exact.counts + TINY) / (rough.counts + TINY), exact.scorer_odds / rough.scorer_odds
        )

    def outlook(self, teams: Rows) -> Outlook:
        rough, by = self._against_the_average(teams), self._correction
        if by is None:
            return rough
        return Outlook(rough.counts * by.counts[teams], rough.scorer_odds * by.scorer_odds[teams])

    def _against_the_average(self, teams: Rows) -> Outlook:
        counts, odds = self.expect(self.traits[teams], self.opponents(teams) @ self.traits)
        return Outlook(counts, odds[:, 0])


def league_of(traits: Floats, meetings: Floats, fouls: Fouls) -> FittedLeague:
    crowded = np.count_nonzero(meetings) >= LARGEST_ROUND_ROBIN * len(meetings)
    return (CrowdedLeague if crowded else FittedLeague)(traits, meetings, fouls)
