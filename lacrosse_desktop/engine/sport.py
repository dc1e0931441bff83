"""The Sport interface: all that shared code knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from lacrosse_desktop.cards.faults import Fault
from lacrosse_desktop.cards.model import Appearance, Charts, RealGame, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.coaching import COMPUTER, Tactic
from lacrosse_desktop.engine.log import Entry, Event, Log
from lacrosse_desktop.engine.narrator import Narrator
from lacrosse_desktop.engine.options import RuleChanges, Rules
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.reports.derived import Shown
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import BoxScore, Result, Stat, Tally, new_tally, side_score

T = TypeVar("T", bound=TeamCard)
C = TypeVar("C", bound=Charts)
R = TypeVar("R", bound=Rules)


class OldReadings(Struct):
    """The mark of a game begun under 1.0.0, which goes on by that release's readings of the rules.

    In it, naming a lacrosse goalie does not put the others on the bench.
    """

    positions: tuple[list[str], list[str]]
    """Each side's players' positions, as they were read then."""


class Conditions(Struct, omit_defaults=True):
    """What the occasion, and not the cards or the rules, settles. Players go by their keys."""

    neutral: bool = False
    knockout: bool = False
    absent: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    lineups: tuple[list[Appearance], list[Appearance]] | None = None
    """Starters and planned substitutions; an empty list leaves a side to its coach."""
    coaches: tuple[str, str] = (COMPUTER, COMPUTER)
    """Who makes each side's decisions: one of `coaching`'s words, or a tactic's key."""
    old_readings: OldReadings | None = None
    first_leg: tuple[int, int] | None = None
    """In a second leg, the goals that this game's home and away sides bring to it."""
    away_goals: bool = False

    def aggregate(self, home: int, away: int) -> tuple[int, int]:
        home_before, away_before = self.first_leg or (0, 0)
        return home + home_before, away + away_before

    def lead(self, home: int, away: int) -> int:
        """The home side's at this score: in a second leg on aggregate, or one for away goals."""
        ours, theirs = self.aggregate(home, away)
        if ours == theirs and self.away_goals and self.first_leg:
            return (self.first_leg[HOME] > away) - (self.first_leg[HOME] < away)
        return ours - theirs

    def level(self, home: int, away: int) -> bool:
        """Whether this score leaves a knockout game, or the tie that it ends, undecided."""
        return self.knockout and not self.lead(home, away)

    def on_aggregate(self, home: int, away: int) -> tuple[int, str] | None:
        """Who is ahead after a second leg, and how: "3-2 on aggregate". None if nobody is."""
        if not self.first_leg or not (lead := self.lead(home, away)):
            return None
        most, fewest = sorted(self.aggregate(home, away), reverse=True)
        how = f"{most}-{fewest} on aggregate" if most > fewest else "on away goals"
        return HOME if lead > 0 else AWAY, how


class Setup(Struct, Generic[T, C, R]):
    """Everything that is fixed before the first card or roll."""

    teams: tuple[T, T]
    charts: C
    rules: R
    conditions: Conditions = field(default_factory=Conditions)

    def teams_as_read(self) -> tuple[T, T]:
        """The cards that the rules go by: in a game of old readings, with the old positions."""
        old = self.conditions.old_readings
        if old is None:
            return self.teams
        home, away = map(_with_positions, self.teams, old.positions)
        return home, away


def _with_positions(team: Any, positions: list[str]) -> Any:
    players = zip(team.players, positions, strict=True)
    return replace(team, players=[replace(player, pos=pos) for player, pos in players])


class GameDay(Struct, Generic[T], frozen=True):
    """A side's card for one game. It has the season card's roster rows."""

    card: T
    dressed: frozenset[int]
    starters: frozenset[int]
    """Those of the dressed who are not on the bench."""


class OwnRating(Struct, frozen=True):
    """A rating that a player carries for the Real life game, as the editor shows it."""

    key: str
    heading: str
    meaning: str
    least: float = 0
    most: float = 100
    decimals: int = 1
    in_goal: bool = False
    """Whether only goalies and keepers have it."""


class Stride(Struct, frozen=True):
    """A distance that the game can be advanced by."""

    key: str
    label: str
    ends_at: Callable[[Entry], bool]
    finishes_play: bool = True


class Standing(Struct, frozen=True):
    """What a league table is ranked by, and what a win and a draw add to it."""

    key: str
    label: str
    win: int
    draw: int


Play = Callable[[Table], None]
"""Plays one whole game at a table. Can be called any number of times."""


class Sport(ABC, Generic[T, C, R]):
    key: str
    title: str
    team_type: type[T]
    charts_type: type[C]
    rules_type: type[R]
    version: int
    """Of its team and chart files."""
    events: tuple[type[Event], ...]
    stats: tuple[Stat, ...]
    """Includes `score`, `goals` and `goals_against`."""
    shown: Shown
    strides: tuple[Stride, ...]
    """From one card or roll up to the whole game."""
    standing: Standing
    regular_periods: int
    overtime: str
    """What it calls the periods after those."""
    goals_for: str
    """The stat that counts all of a side's goals, as `goals_against` does for the other side."""
    own_ratings: tuple[OwnRating, ...] = ()

    @abstractmethod
    def team_faults(self, team: T) -> Iterable[Fault]:
        """What is wrong beyond single values' types and bounds. Must cope with blanks."""

    @abstractmethod
    def chart_faults(self, charts: C) -> Iterable[Fault]: ...

    @abstractmethod
    def prepare(self, setup: Setup[T, C, R]) -> Play:
        """Does the work that games between these teams can share. May raise UserError."""

    @abstractmethod
    def count(self, log: Log, home: Tally, away: Tally) -> Result:
        """Adds a game's events, finished or not, to each side's tally."""

    @abstractmethod
    def narrator(self, setup: Setup[T, C, R], seed: int) -> Narrator: ...

    @abstractmethod
    def card_grids(self, team: T) -> list[Grid]:
        """The team's card as it is printed."""

    @abstractmethod
    def chart_grids(self, charts: C) -> list[Grid]: ...

    @abstractmethod
    def period_name(self, index: int) -> str:
        """The line score's heading for a period, counted from 0."""

    @abstractmethod
    def replay_rules(self, teams: Sequence[T]) -> RuleChanges:
        """The options that differ from their defaults in a Rulebook replay of these teams."""

    def real_life_rules(self, teams: Sequence[T]) -> RuleChanges:
        """The options that differ from their defaults in these teams' Real life game."""
        return self.replay_rules(teams)

    def is_real_life(self, rules: R) -> bool:
        """Whether any rule of ours is added to the Rulebook's."""
        return False

    def real_games(
        self, teams: Sequence[T], games: Sequence[RealGame], real_life: bool = False
    ) -> Sequence[RealGame]:
        """A whole schedule as these cards would play it, whose squads may have changed.

        For the Real life game, a side with no real line-up is given its turn of a rotation.
        """
        return games

    def game_day(self, setup: Setup[T, C, R]) -> tuple[GameDay[T], GameDay[T]]:
        """The cards that the game is played with: in a Rulebook game, the season's."""
        days = []
        for team, absent in zip(setup.teams, setup.conditions.absent, strict=True):
            fit = frozenset(i for i, person in enumerate(team.roster()) if person.key not in absent)
            days.append(GameDay(team, fit, fit))
        return days[0], days[1]

    def usual_lineup(self, team: T, absent: Collection[str] = ()) -> list[Appearance]:
        """The computer's choice. Those who have not `started` are on the bench."""
        return []

    def lineup_faults(self, team: T, lineup: Sequence[Appearance]) -> list[str]:
        """Why a person's choice is not legal, in sentences."""
        return []

    def tactics(self, setup: Setup[T, C, R]) -> Sequence[Tactic]:
        """Those that can be chosen in this game, with its numbers."""
        return ()

    def usual_tactics(self) -> Sequence[Tactic]:
        """Every tactic, with the numbers of a usual league."""
        return ()

    def worth(self, team: T) -> list[float]:
        """By roster row: the goals a game that each is worth over a reserve in his place."""
        return [0.0] * len(team.roster())

    def ratings_of(self, team: T) -> list[dict[str, float]]:
        """By roster row: the `own_ratings` that are played, which follow edits of printed ones."""
        return [{} for _ in team.roster()]

    def with_ratings(self, team: T, ratings: Sequence[Mapping[str, float]]) -> T:
        """The card with these as its players' own ratings, whatever its printed ones now are."""
        return team

    @property
    def team_format(self) -> str:
        return f"{self.key}-team"

    @property
    def charts_format(self) -> str:
        return f"{self.key}-charts"

    def rules(self, *changes: RuleChanges) -> R:
        """Every option at its default, then changed by each mapping in turn."""
        return self.rules_type().changed(*changes)

    def box_score(self, teams: tuple[T, T], log: Log) -> BoxScore:
        home, away = (new_tally(team, self.stats) for team in teams)
        result = self.count(log, home, away)
        sides = side_score(teams[0], home, self.stats), side_score(teams[1], away, self.stats)
        return BoxScore(sides, result, self.overtime)


AnySport = Sport[Any, Any, Any]
AnySetup = Setup[Any, Any, Any]
