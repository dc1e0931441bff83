"""What one sequence's shots come to on average, through all their rebounds and retakes.

Arrays run by side, then spell, then shot rank; `[::-1]` is therefore the other side's.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.sports.soccer.charts import KickRow, SoccerCharts, by_face
from lacrosse_desktop.sports.soccer.rating.odds import UNASSISTED, CardChances, Floats
from lacrosse_desktop.sports.soccer.rating.spells import Spells

_LINKS: Final = 4
"""Each link of a chain is about a twentieth as likely as the one before."""


class Yield(NamedTuple):
    """Figures for one sequence. A "look" is one reading of a column of the player's card."""

    outfield: dict[str, Floats]
    keepers: dict[str, Floats]
    sides: dict[str, Floats]


class _Attempts(NamedTuple):
    """The shots of one sequence, by shooter."""

    first: Floats
    rebounds: Floats
    kicks: Floats
    marked: Floats
    """The shots that read a Defense column; likewise the unmarked chart and the other columns."""
    unmarked: Floats
    offense: Floats
    tests: Floats


class Marking(NamedTuple):
    """The shares of a side's first shots that meet a defender's card, and that are unmarked."""

    marked: Floats | float = 1.0
    unmarked: Floats | float = 0.0


class Chain:
    def __init__(
        self,
        spells: Spells,
        charts: SoccerCharts,
        odds: CardChances,
        present: Floats,
        shares: Floats,
        taker: Floats,
        cover: Marking,
    ) -> None:
        self.spells, self.charts, self.odds, self.cover = spells, charts, odds, cover
        self.taker = taker
        self.defenders = present / _total(present)
        self.shooters = shares / _total(shares)
        self.marking = charts.marked_up_to / 6
        self.unmarked = _kick(charts.unmarked)
        kicks = np.array([_kick(charts.penalty_home), _kick(charts.penalty_away)])
        self.penalty = np.moveaxis(kicks[spells.away], -1, 0)[..., None]
        self.to_shooter, self.to_keeper = self._defence("SHOOTER"), self._defence("GK")

    def follow(self, chances: Floats, penalties: Floats) -> Yield:
        """One sequence's yield, from each side's first shots and its penalties won on appeal."""
        attempts = self._attempts(chances[..., None] * self.shooters, penalties[..., None])
        outfield, keepers = self._outfield(attempts), self._keepers(attempts)
        gifts = (outfield["own_goals"].sum(-1) + keepers["own_goals"])[::-1]
        score = outfield["goals"].sum(-1) + gifts
        sides = {
            "score": score,
            "goals_against": score[::-1],
            "shots_against": outfield["shots"].sum(-1)[::-1],
            "penalties_conceded": attempts.kicks.sum(-1)[::-1],
        }
        return Yield(outfield, keepers, sides)

    def _attempts(self, first: Floats, appeals: Floats) -> _Attempts:
        blocked_back = self._defence("BLK + REB", "CLR + REB")
        shot_back = self._shooter("SAVED + REB", "HWK + REB")
        parried, fouls = self._keeper("SAVE + REBOUND"), self._keeper("X")
        same = self.charts.same_shooter_up_to / 20
        _, open_keeper, open_shooter = self.unmarked
        _, spot_keeper, spot_shooter = self.penalty
        follow_ups, retakes = np.zeros_like(first), np.zeros_like(appeals)
        for _ in range(_LINKS):
            rebounds, kicks = follow_ups, (appeals + retakes) * self.taker
            marked = first * self.cover.marked + self.marking * rebounds
            unmarked = first * self.cover.unmarked + (1 - self.marking) * rebounds
            offense = marked * self.to_shooter + unmarked * open_shooter + kicks * spot_shooter
            tests = marked * self.to_keeper + unmarked * open_keeper + kicks * spot_keeper
            loose = marked * blocked_back + offense * shot_back + tests * parried
            follow_ups = same * loose + (1 - same) * _total(loose) * self.shooters
            retakes = _total(tests) * fouls
        return _Attempts(first, rebounds, kicks, marked, unmarked, offense, tests)

    def _outfield(self, attempts: _Attempts) -> dict[str, Floats]:
        first, rebounds, kicks, marked, unmarked, offense, tests = attempts
        finish, beaten = self._shooter("GOAL"), self._keeper("GOAL", "POOR GK GOAL")
        outright = unmarked * self.unmarked[0] + kicks * self.penalty[0]
        first_goals = first * (self.to_shooter * finish + self.to_keeper * beaten)
        first_goals *= self.cover.marked
        first_goals += first * self.cover.unmarked * self.unmarked[0]
        unassisted = self.odds.any_of("shot_type", *UNASSISTED)[self.spells.outfield]
        defended = _total(marked)[::-1] * self.defenders
        return {
            "goals": offense * finish + tests * beaten + outright,
            "shots": first + rebounds + kicks,
            "own_goals": defended * self.odds.cells["defense"]["BLK + OG"][self.spells.outfield],
            "penalties_taken": kicks,
            "assisted_goals": first_goals * (1 - unassisted),
            "offense_looks": offense,
            "defense_looks": defended,
            "shot_type_looks": first_goals,
        }

    def _keepers(self, attempts: _Attempts) -> dict[str, Floats]:
        saves = attempts.offense * self._shooter("SAVED", "SAVED + REB")
        saves += attempts.tests * self._keeper("SAVE", "FANTASTIC SAVE", "SAVE + REBOUND")
        fumbles = attempts.tests * self._keeper("SAVE + OG")
        return {"saves": saves.sum(-1)[::-1], "own_goals": fumbles.sum(-1)[::-1]}

    def _shooter(self, *words: str) -> Floats:
        return self.odds.any_of("offense", *words)[self.spells.outfield]

    def _defence(self, *words: str) -> Floats:
        chances = self.odds.any_of("defense", *words)[self.spells.outfield]
        return _total(chances * self.defenders)[::-1]

    def _keeper(self, *words: str) -> Floats:
        return self.odds.any_of("goalkeeping", *words)[self.spells.keeper][::-1, :, None]


def _total(values: Floats) -> Floats:
    return np.asarray(values.sum(-1, keepdims=True))


def _kick(chart: Sequence[KickRow]) -> Floats:
    faces = by_face(chart)
    return np.array([faces.count(result) / 20 for result in ("GOAL", "GK", "SHOOTER")])
