"""One fixture's result, with the box score that every table of a season is added up from."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct, field

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Log
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.reports.tally import BoxScore, Result, Tally, new_tally, side_score
from lacrosse_desktop.season.model import figures
from lacrosse_desktop.season.model.figures import Kept
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Revision

How = Literal["auto", "table", "paper", "real"]


class Outcome(Struct, omit_defaults=True):
    teams: tuple[int, int]
    result: Result
    cards: tuple[int, int] = (NOBODY, NOBODY)
    """The numbers of the revisions that it was played with. A bare score has none."""
    kept: Kept = ()
    """Any other statistic is not kept: left out on paper, or added to the sport since."""
    lines: tuple[bytes, bytes] = (b"", b"")
    """Each side's counts by player id, from `figures.pack`."""
    how: How = "auto"
    absent: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    """The keys, on those cards, of those who sat it out, injured or banned."""

    def __post_init__(self) -> None:
        self.kept = _shared(self.kept)

    @property
    def through(self) -> int:
        """The side that goes on from a knockout game. If nothing parted them, the hosts."""
        return HOME if self.result.winner == NOBODY else self.result.winner

    def revision(self, plan: Plan, side: int) -> Revision[TeamCard]:
        return plan.rosters.revisions[self.cards[side]]

    def unkept(self, plan: Plan) -> list[str]:
        return [key for key in plan.keys if key not in self.kept]

    def players(self, side: int) -> dict[int, dict[str, int]]:
        """The kept figures of everyone who did something, by id; the team's own under NOBODY."""
        lines = figures.split(self.kept, self.lines[side])
        return {player: figures.named(self.kept, counts) for player, counts in lines}

    def totals(self, plan: Plan, side: int) -> dict[str, int]:
        """A side's sum of every statistic, to which one that is not kept adds nothing."""
        counts = b"".join([own for _, own in figures.split(self.kept, self.lines[side])])
        return dict.fromkeys(plan.keys, 0) | figures.added(self.kept, counts)

    def tally(self, plan: Plan, side: int, keys: Sequence[str]) -> Tally:
        """A side's counts of these statistics, in its card's order."""
        lines, rows = self.players(side), (*self.revision(plan, side).players, NOBODY)
        return [[lines.get(player, {}).get(key, 0) for key in keys] for player in rows]

    def box_score(self, plan: Plan, blank_is_nought: bool = False) -> BoxScore:
        """The box score, without the statistics that are not kept unless they are wanted as 0."""
        stats = [stat for stat in plan.sport.stats if blank_is_nought or stat.key in self.kept]
        keys = [stat.key for stat in stats]
        home, away = (
            side_score(self.revision(plan, side).card, self.tally(plan, side, keys), stats)
            for side in (HOME, AWAY)
        )
        return BoxScore((home, away), self.result, plan.sport.overtime)

    def fits(self, plan: Plan) -> bool:
        """Whether the result speaks only of its teams' cards in this season, and their players."""
        result = self.result
        return (
            self._side_fits(plan, HOME)
            and self._side_fits(plan, AWAY)
            and result.winner in (HOME, AWAY, NOBODY)
            and min(result.score) >= 0
            and all(len(period) == 2 for period in result.periods)
            and all(
                out.side in (HOME, AWAY)
                and 0 <= out.player < len(self.revision(plan, out.side).players)
                for out in result.absences
            )
        )

    def _side_fits(self, plan: Plan, side: int) -> bool:
        if not 0 <= self.cards[side] < len(plan.rosters.revisions):
            return False
        revision = self.revision(plan, side)
        known = figures.fit(self.kept, self.lines[side], {NOBODY, *revision.players})
        return known and revision.team == self.teams[side]


def outcome_of(
    plan: Plan, setup: AnySetup, cards: tuple[int, int], log: Log, how: How = "auto"
) -> Outcome:
    """The result of a game that was played with these revisions."""
    home, away = (new_tally(team, plan.sport.stats) for team in setup.teams)
    result = plan.sport.count(log, home, away)
    kept = tuple(plan.keys)
    return tallied(plan, cards, result, kept, (home, away), how, setup.conditions.absent)


def tallied(
    plan: Plan,
    cards: tuple[int, int],
    result: Result,
    kept: Kept,
    tallies: Sequence[Tally],
    how: How,
    absent: tuple[list[str], list[str]],
) -> Outcome:
    """A result from two tallies whose columns are the statistics `kept`."""
    home, away = (plan.rosters.revisions[card] for card in cards)
    lines = (
        figures.pack(kept, zip((*home.players, NOBODY), tallies[HOME], strict=True)),
        figures.pack(kept, zip((*away.players, NOBODY), tallies[AWAY], strict=True)),
    )
    return Outcome((home.team, away.team), result, cards, kept, lines, how, absent)


@cache
def _shared(kept: Kept) -> Kept:
    """One copy of the keys for all the results that have them."""
    return kept
