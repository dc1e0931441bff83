"""What is settled when a season starts: its teams, its fixtures and the terms it is played on."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Final, Literal

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, Appearance, Charts, Name, RealGame, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.league import League, Scoring
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Stat
from lacrosse_desktop.season.model.rosters import Revision, Rosters, first_revisions

MOST_FIXTURES: Final = 20_000


class Slot(Struct, frozen=True, array_like=True):
    """Who fills one side of a fixture."""

    kind: Literal["team", "seed", "place", "winner", "loser"]
    number: int
    """A team or an earlier fixture, counted from 0; or a seed or a place, counted from 1."""
    group: str = ""

    @property
    def follows(self) -> bool:
        """It is filled from an earlier fixture."""
        return self.kind in ("winner", "loser")


class Fixture(Struct, omit_defaults=True):
    slots: tuple[Slot, Slot]
    round: str
    neutral: bool = False
    knockout: bool = False
    real: RealGame | None = None
    """The game that was played, or scheduled, in real life."""


class Terms(Struct, kw_only=True):
    name: Name
    sport: str
    seed: int
    rules: Any
    """The sport's own `Rules`."""
    scoring: Scoring
    cup: bool = False
    """Its knockout rounds are the heart of it, and not playoffs after a league."""
    carry_over: bool = False
    """Injuries and bans outlast the game."""
    real_lineups: bool = False
    my_team: int = NOBODY


class Plan(Struct, dict=True):
    """Teams and fixtures go by their places in these lists, and fixtures are in playing order."""

    terms: Terms
    charts: Charts
    teams: list[TeamCard]
    groups: list[str]
    """Each team's division or group; empty where there is one table."""
    fixtures: list[Fixture]
    revisions: list[Revision[TeamCard]] = []
    """Every card that a team has had; `teams` are the latest. Empty for a season not yet begun."""

    @cached_property
    def rosters(self) -> Rosters:
        return Rosters(self.revisions or first_revisions(self.teams, self.terms.seed))

    @property
    def sport(self) -> AnySport:
        return sports.sport(self.terms.sport)

    @cached_property
    def league(self) -> League:
        return league_of(self.sport)

    @cached_property
    def keys(self) -> list[str]:
        """The stats, in the order of a tally's columns."""
        return [stat.key for stat in self.sport.stats]

    @cached_property
    def team_stats(self) -> list[Stat]:
        """Those that mean something when added up for a team."""
        return [stat for stat in self.sport.stats if stat.key not in self.league.selection]

    @cached_property
    def members(self) -> dict[str, list[int]]:
        return members_of(self.groups)

    @cached_property
    def league_games(self) -> list[int]:
        return [index for index, fixture in enumerate(self.fixtures) if not fixture.knockout]

    @cached_property
    def knockouts(self) -> list[int]:
        return [index for index, fixture in enumerate(self.fixtures) if fixture.knockout]

    @cached_property
    def league_games_of(self) -> list[list[int]]:
        games: list[list[int]] = [[] for _ in self.teams]
        for index in self.league_games:
            for slot in self.fixtures[index].slots:
                games[slot.number].append(index)
        return games

    @cached_property
    def rounds(self) -> dict[str, list[int]]:
        rounds: dict[str, list[int]] = {}
        for index, fixture in enumerate(self.fixtures):
            rounds.setdefault(fixture.round, []).append(index)
        return rounds

    @cached_property
    def final(self) -> int | None:
        return final_of(self.fixtures)

    def going_on(self, group: str) -> int:
        """How many of a table reach the knockout rounds, where its places alone decide that."""
        by_place = sum(slot.kind == "place" and slot.group == group for slot in self._entries())
        return by_place or (self.seeded if len(self.members) == 1 else 0)

    @property
    def seeded(self) -> int:
        """How many teams go on by their records across all the tables."""
        return sum(slot.kind == "seed" for slot in self._entries())

    def lineup(self, fixture: int, team: int) -> list[Appearance]:
        """The team's real line-up, if those are in use and it really played this fixture."""
        real, name = self.fixtures[fixture].real, self.teams[team].name
        if self.terms.real_lineups and real and real.lineups and name in (real.home, real.away):
            return real.lineups[name == real.away]
        return []

    def check(self) -> None:
        if not 2 <= len(self.teams) <= MOST_TEAMS or len(self.groups) != len(self.teams):
            raise UserError(f"A season needs from 2 to {MOST_TEAMS} teams.")
        check_size(len(self.fixtures))
        if not NOBODY <= self.terms.my_team < len(self.teams):
            raise UserError("My team is not in the season.")
        for index, fixture in enumerate(self.fixtures):
            home, away = fixture.slots
            known = fixture.knockout or home.kind == away.kind == "team"
            if home == away or not (known and self._fits(home, index) and self._fits(away, index)):
                raise UserError(f"Game {index + 1} of the schedule does not have two teams.")

    def _entries(self) -> list[Slot]:
        return [slot for fixture in self.knockouts for slot in self.fixtures[fixture].slots]

    def _fits(self, slot: Slot, fixture: int) -> bool:
        if slot.follows:
            return 0 <= slot.number < fixture and self.fixtures[slot.number].knockout
        if slot.kind == "team":
            return 0 <= slot.number < len(self.teams)
        among = self.members.get(slot.group, []) if slot.kind == "place" else self.teams
        return 1 <= slot.number <= len(among)


@cache
def league_of(sport: AnySport) -> League:
    return sports.MANIFESTS[sport.key].league()


def members_of(groups: Sequence[str]) -> dict[str, list[int]]:
    members: dict[str, list[int]] = {group: [] for group in sorted(set(groups), key=_short_first)}
    for team, group in enumerate(groups):
        members[group].append(team)
    return members


def final_of(fixtures: Sequence[Fixture]) -> int | None:
    """The last knockout game that is not between losers."""
    deciding = (
        index
        for index in reversed(range(len(fixtures)))
        if fixtures[index].knockout and any(slot.kind != "loser" for slot in fixtures[index].slots)
    )
    return next(deciding, None)


def check_size(fixtures: int) -> None:
    if not 1 <= fixtures <= MOST_FIXTURES:
        raise UserError(f"A season holds from 1 to {MOST_FIXTURES:,} games, not {fixtures:,}.")


def _short_first(group: str) -> tuple[int, str]:
    """So that Group 10 comes after Group 9."""
    return len(group) if group[-1:].isdigit() else 0, group
