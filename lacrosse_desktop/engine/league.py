"""What a season needs to know of a sport: its table, its bans, and when a box score adds up."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Final

from msgspec import Struct

from lacrosse_desktop.cards.competition import Points, TieBreak
from lacrosse_desktop.engine.options import Rules
from lacrosse_desktop.engine.reporter import Reporter
from lacrosse_desktop.reports.derived import Figures
from lacrosse_desktop.reports.tally import Result, SideScore

TIE_BREAKS: Final[dict[TieBreak, str]] = {
    "difference": "Score difference",
    "scored": "Most scored",
    "conceded": "Fewest conceded",
    "wins": "Most wins",
    "away_scored": "Most scored away",
    "head_to_head": "Head to head: results",
    "head_to_head_difference": "Head to head: difference",
    "head_to_head_scored": "Head to head: most scored",
    "fair_play": "Fair play",
}


class Scoring(Struct, frozen=True, kw_only=True):
    """How a table is ranked."""

    win: Points
    draw: Points
    loss: Points = 0
    overtime_loss: Points = 0
    by_share: bool = False
    """By the share of the possible points, which is fair to teams that play fewer games."""
    tie_breaks: tuple[TieBreak, ...]

    def merit(self, points: int, games: int) -> float:
        """What a table is ranked by, before any tie-break."""
        return points / (max(self.win, 1) * games or 1) if self.by_share else points


class Line(Struct, frozen=True):
    """One part of an all-league team."""

    key: str
    name: str
    places: int
    defence: float = 0
    """The merit of each goal fewer that a player's team lets in than an average one."""
    in_goal: bool = False


class Ban(Struct, frozen=True):
    games: int
    reason: str


class League(ABC):
    scoring: Scoring
    cup_scoring: Scoring
    draws: bool
    """League games may end level, and knockout games go on to a shoot-out."""
    overtime_mark: str
    score_headings: tuple[str, str]
    leaders: tuple[str, ...]
    """The keys, of stats or derived figures, that have leader boards."""
    feats: tuple[str, ...]
    """The keys for which the best single games are kept as records."""
    milestones: Mapping[str, int]
    """The keys of which a recap marks every so many in a season."""
    reporter: type[Reporter]
    rout: int
    """The margin from which a win is a wide one."""
    titles: Mapping[str, str]
    """By key, the award for having the most."""
    lines: tuple[Line, ...]
    optional: tuple[str, ...]
    """Stats that a paper box score may leave out. Any other that is empty means none."""
    selection: tuple[str, ...] = ()
    """Stats that the coach decides: not set against real life, and meaningless as a team's sum."""

    def short_game(self, rules: Rules) -> Rules:
        """The rules of a short tie-break game, in a sport that has them."""
        return rules

    @abstractmethod
    def line_of(self, position: str) -> str:
        """The key of the line that a position on a card belongs to; empty if it names none."""

    @abstractmethod
    def playoff_teams(self, teams: int) -> int:
        """How many of a league of this size usually go on to playoffs."""

    @abstractmethod
    def demerits(self, totals: Figures) -> float:
        """For the fair-play tie-break: the fewer the better."""

    @abstractmethod
    def ban(self, game: Figures, so_far: Figures, cup: bool) -> Ban | None:
        """What a game with demerits costs a player. `so_far` adds up all such, this one too."""

    def assists_a_goal(self, teams: Sequence[Any]) -> int:
        """The most that a goal can have in these teams' league."""
        return 1

    @abstractmethod
    def paper_faults(
        self, side: SideScore, other: SideScore, result: Result, unknown: list[str], assists: int
    ) -> Iterator[str]:
        """Where one side's half of a box score does not add up, but for the `unknown` stats.

        A goal may have as many as `assists`.
        """


def exceeding(side: SideScore, part: str, whole: str, words: str) -> Iterator[str]:
    """A fault for each player who has more of one stat than of another that includes it."""
    for line in side.players:
        if line.stats[part] > line.stats[whole]:
            yield f"{line.name} ({side.name}) has more {words}."


def goalkeeping_faults(
    side: SideScore, other: SideScore, conceded: float, unknown: list[str]
) -> Iterator[str]:
    """What both sports ask of the figures in goal."""
    against, saves = side.totals["goals_against"], side.totals["saves"]
    if "goals_against" not in unknown and against != conceded:
        yield f"{side.name}: goals against add up to {against}, but {conceded} went in."
    stopped = other.totals["shots_on_goal"] - other.totals["goals"]
    if not {"saves", "shots_on_goal"} & set(unknown) and saves != stopped:
        yield (
            f"{side.name}: saves add up to {saves}, but {stopped} of the shots on goal "
            f"by {other.name} did not score."
        )


def shooting_faults(side: SideScore, unknown: list[str], assists: int) -> Iterator[str]:
    """What both sports ask of goals, assists and shots."""
    goals = side.totals["goals"]
    if side.totals["assists"] > assists * goals:
        yield f"{side.name}: {side.totals['assists']} assists are too many for {goals} goals."
    else:
        for line in side.players:
            if line.stats["assists"] > goals - line.stats["goals"]:
                yield f"{line.name} ({side.name}) has more assists than his team-mates have goals."
    chain = [key for key in ("goals", "shots_on_goal", "shots") if key not in unknown]
    for part, whole in pairwise(chain):
        yield from exceeding(side, part, whole, f"{part} than {whole}".replace("_", " "))
