"""Counting what happened: running tallies, a game's result, and its box score."""

from collections.abc import Sequence

from msgspec import Struct

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY


class Stat(Struct, frozen=True):
    key: str
    heading: str
    label: str
    team_only: bool = False
    in_goal: bool = False
    """Whether only goalies and keepers have the stat."""
    season_only: bool = False
    """Whether the stat is left off a score sheet."""
    real_life: bool = False
    """Whether a rule of the Real life game can credit players with a stat that is `team_only`."""


Tally = list[list[int]]
"""One team's counts as [player][stat]. The last row, [NOBODY], is what only the team is given.

Any number of games can be added to one tally, which is what keeps bulk play quick.
"""


def new_tally(team: TeamCard, stats: Sequence[Stat]) -> Tally:
    return [[0] * len(stats) for _ in range(len(team.roster()) + 1)]


class Absence(Struct, frozen=True):
    """An injury or ban that outlasts the game."""

    side: int
    player: int
    games: int
    reason: str


class Result(Struct, omit_defaults=True):
    score: tuple[int, int]
    periods: list[list[int]] = []
    """[home, away] for each period begun."""
    finished: bool = False
    winner: int = NOBODY
    overtime: bool = False
    shootout: tuple[int, int] | None = None
    abandoned: bool = False
    absences: list[Absence] = []


class PlayerLine(Struct):
    key: str
    name: str
    pos: str
    stats: dict[str, float]


class SideScore(Struct):
    name: str
    totals: dict[str, float]
    players: list[PlayerLine]


class BoxScore(Struct):
    sides: tuple[SideScore, SideScore]
    result: Result
    overtime: str
    """The sport's word for overtime."""


def side_score(team: TeamCard, tally: Tally, stats: Sequence[Stat], times: int = 1) -> SideScore:
    """A tally under names: whole counts for one game, or the mean of `times` games or seasons."""

    def mean(count: int) -> float:
        return count if times == 1 else count / times

    personal = [
        (index, stat.key)
        for index, stat in enumerate(stats)
        if not stat.team_only or (stat.real_life and any(row[index] for row in tally[:NOBODY]))
    ]
    players = [
        PlayerLine(person.key, person.name, person.pos, {k: mean(row[i]) for i, k in personal})
        for person, row in zip(team.roster(), tally, strict=False)
    ]
    sums = map(sum, zip(*tally, strict=True))
    totals = {stat.key: mean(total) for stat, total in zip(stats, sums, strict=True)}
    return SideScore(team.name, totals, players)
