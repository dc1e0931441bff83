"""One fixture's result, with the box score that every table of a season is added up from."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Log
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.reports.tally import BoxScore, Result, Tally, new_tally, side_score
from lacrosse_desktop.season.model.plan import Plan

Lines = dict[int, tuple[Annotated[int, Meta(ge=0, le=10**9)], ...]]
"""A tally without its empty rows. Tuples, which the garbage collector soon stops looking at."""
How = Literal["auto", "table", "paper"]


class Outcome(Struct, omit_defaults=True):
    teams: tuple[int, int]
    result: Result
    lines: tuple[Lines, Lines] = field(default_factory=lambda: ({}, {}))
    how: How = "auto"
    absent: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    """The keys of those who sat it out, injured or banned."""
    unknown: list[str] = []
    """The stats that a game on paper left out."""

    @property
    def through(self) -> int:
        """The side that goes on from a knockout game. If nothing parted them, the hosts."""
        return HOME if self.result.winner == NOBODY else self.result.winner

    def totals(self, plan: Plan, side: int) -> dict[str, int]:
        return added(plan, self.lines[side].values())

    def box_score(self, plan: Plan) -> BoxScore:
        sides = []
        for team, lines in zip(self.teams, self.lines, strict=True):
            tally = new_tally(plan.teams[team], plan.sport.stats)
            for row, line in lines.items():
                tally[row] = list(line)
            sides.append(side_score(plan.teams[team], tally, plan.sport.stats))
        return BoxScore((sides[HOME], sides[AWAY]), self.result, plan.sport.overtime)

    def fits(self, plan: Plan, sizes: list[int]) -> bool:
        """Whether it speaks only of this season's teams, given the sizes of their rosters."""
        if not all(0 <= team < len(sizes) for team in self.teams):
            return False
        rosters, width = [sizes[team] for team in self.teams], len(plan.keys)
        return (
            self.result.winner in (HOME, AWAY, NOBODY)
            and min(self.result.score) >= 0
            and all(len(period) == 2 for period in self.result.periods)
            and all(
                out.side in (HOME, AWAY) and 0 <= out.player < rosters[out.side]
                for out in self.result.absences
            )
            and all(
                NOBODY <= row < size and len(line) == width
                for size, lines in zip(rosters, self.lines, strict=True)
                for row, line in lines.items()
            )
        )


def outcome_of(
    sport: AnySport, setup: AnySetup, teams: tuple[int, int], log: Log, how: How = "auto"
) -> Outcome:
    home, away = (new_tally(team, sport.stats) for team in setup.teams)
    result = sport.count(log, home, away)
    return Outcome(teams, result, (lines_of(home), lines_of(away)), how, setup.conditions.absent)


def lines_of(tally: Tally) -> Lines:
    rows = (*range(len(tally) - 1), NOBODY)
    return {row: tuple(line) for row, line in zip(rows, tally, strict=True) if any(line)}


def added(plan: Plan, lines: Iterable[Sequence[int]]) -> dict[str, int]:
    sums = map(sum, zip([0] * len(plan.keys), *lines, strict=True))
    return dict(zip(plan.keys, sums, strict=True))
