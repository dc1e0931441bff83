"""A season's plan: its teams, stages and fixtures, and the terms that it is played on.

A plan is a list of stages. The first is always `Tables`, with no games in a straight knockout;
each later one is more `Tables` or a `Knockout` round. A stage lists its fixtures by id, in playing
order. A fixture names its sides by `Slot`s, which `state.Season` fills as results come in. The
fixtures of a knockout round that have the same two slots are one `Tie`.

Stored results depend on what these types mean, so a meaning never changes. A new way to qualify is
a new field of `Seeding` or kind of `Slot`, whose default is today's behaviour. A bye is a slot that
first appears in a later round.

A fixture's id is its place in `Plan.fixtures`; results, saved games and seeds refer to it. It says
nothing of playing order, which is `Plan.order`. A fixture that no stage lists has been removed.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Final, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.competition import Count, Decider
from lacrosse_desktop.cards.model import MOST_TEAMS, Appearance, Charts, Name, RealGame, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.assembly import Assembler
from lacrosse_desktop.engine.league import League, Scoring
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Stat
from lacrosse_desktop.season.model import lineups
from lacrosse_desktop.season.model.rosters import Revision, Rosters, first_revisions

MOST_FIXTURES: Final = 20_000
LEGS: Final = 2


class Slot(Struct, frozen=True, array_like=True):
    """Who fills one side of a fixture."""

    kind: Literal["team", "seed", "place", "wild", "winner", "loser"]
    number: int
    """A team or an earlier tie, counted from 0; or a seed, place or wild card, counted from 1.

    The wild cards are the best seeds that do not go on by their places."""
    group: str = ""

    @property
    def groups(self) -> list[str]:
        """The tables that a wild card may come from. With none, it goes by its number."""
        return self.group.split(" or ") if self.group else []

    @property
    def follows(self) -> bool:
        """Whether an earlier tie fills the slot."""
        return self.kind in ("winner", "loser")


class Fixture(Struct, omit_defaults=True):
    slots: tuple[Slot, Slot]
    round: str
    neutral: bool = False
    knockout: bool = False
    """Whether its stage is a knockout round."""
    real: RealGame | None = None
    """The game that was played, or scheduled, in real life."""


class Seeding(Struct, frozen=True, omit_defaults=True):
    """The rule that ranks the teams of all the opening tables together."""

    places_first: int
    """This many places of every table lead, place by place. Records rank the rest."""
    as_tables: bool = False
    """Whether two teams of one table are always seeded in its order."""
    apart: bool = False
    """Whether seeds change places so as not to meet their own table's at once."""
    placed: tuple[int, ...] = ()
    """The real order of some level teams, which holds while all the tables' results are real."""


class Tables(Struct, tag="tables", omit_defaults=True):
    """A stage of league games: one league, conferences, or a cup's groups."""

    fixtures: list[int]
    seeding: Seeding = Seeding(0)
    groups: dict[str, list[Slot]] = {}
    """A later stage's tables, each named as no other is. The opening ones are `Plan.groups`."""


class Knockout(Struct, tag="knockout", omit_defaults=True):
    """A stage that is one round of ties."""

    fixtures: list[int]
    seeds_host: bool = False
    """Whether the better seed takes the slot that is at home in a tie's last game."""
    decided_by: Decider = "wins"
    """Most of an odd number of games; or goals over two legs, then extra time or a third game."""
    reseeded: bool = False
    """Whether the round's teams are paired afresh, the best seed with the worst."""
    short_decider: bool = False


class Tie(NamedTuple):
    """One game, two legs or a series. A tie's id is that of its first fixture."""

    stage: Knockout
    games: list[int]

    @property
    def fewest_games(self) -> int:
        """How many are always played. The rest are played only if needed."""
        return len(self.games) // 2 + 1


class Terms(Struct, kw_only=True):
    name: Name
    sport: str
    seed: int
    rules: Any
    """The sport's own `Rules`."""
    scoring: Scoring
    cup: bool = False
    """Whether the knockout rounds are a cup's, and not playoffs after a league."""
    carry_over: bool = False
    """Injuries and bans outlast the game."""
    real_lineups: bool = False
    my_team: int = NOBODY
    deductions: dict[int, Count] = {}
    """By team, the points taken from it in the opening tables."""


class Plan(Struct, dict=True):
    """All that is settled when a season starts. Teams go by their places in the list."""

    terms: Terms
    charts: Charts
    teams: list[TeamCard]
    groups: list[str]
    """Each team's division or group; empty where there is one table."""
    fixtures: list[Fixture]
    stages: list[Tables | Knockout]
    revisions: list[Revision[TeamCard]] = []
    """Every card that a team has had; `teams` are the latest. Empty for a season not yet begun."""

    @cached_property
    def rosters(self) -> Rosters:
        return Rosters(self.revisions or first_revisions(self.teams, self.terms.seed))

    def revised(self, new: Sequence[Revision[TeamCard]]) -> "Plan":
        rosters = self.rosters.revised(new)
        return replace(self, teams=rosters.latest(), revisions=rosters.revisions)

    def as_of(self, revision: int) -> "Plan":
        """The plan as it was when this revision was the newest."""
        then = Rosters(self.rosters.revisions[: max(revision + 1, self._founded)])
        return replace(self, teams=then.latest(), revisions=then.revisions)

    @cached_property
    def assembler(self) -> Assembler[Any]:
        return sports.MANIFESTS[self.terms.sport].assembler()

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
        """The stats that mean something when added up for a team."""
        return [stat for stat in self.sport.stats if stat.key not in self.league.selection]

    @cached_property
    def members(self) -> dict[str, list[int]]:
        return members_of(self.groups)

    @cached_property
    def order(self) -> list[int]:
        """Every fixture, in playing order."""
        return [fixture for stage in self.stages for fixture in stage.fixtures]

    @cached_property
    def position(self) -> dict[int, int]:
        """Each fixture's place in the playing order."""
        return {fixture: at for at, fixture in enumerate(self.order)}

    @property
    def league_games(self) -> list[int]:
        """The opening stage's fixtures, whose teams are known from the start."""
        return self.stages[0].fixtures

    @cached_property
    def later_games(self) -> list[int]:
        """The fixtures whose teams may depend on results."""
        return self.order[len(self.league_games) :]

    @cached_property
    def knockouts(self) -> list[int]:
        return [fixture for fixture in self.later_games if fixture in self.tie_of]

    @cached_property
    def tie_of(self) -> dict[int, Tie]:
        """Each knockout fixture's tie."""
        rounds = (stage for stage in self.stages if isinstance(stage, Knockout))
        return {f: tie for s in rounds for tie in ties_of(s, self.fixtures) for f in tie.games}

    @cached_property
    def stage_of(self) -> dict[int, Tables | Knockout]:
        """The stage of each fixture after the opening one."""
        return {fixture: stage for stage in self.stages[1:] for fixture in stage.fixtures}

    @cached_property
    def later_groups(self) -> dict[str, Tables]:
        """The stage of each table after the opening ones."""
        return {group: s for s in self.stages if isinstance(s, Tables) for group in s.groups}

    @property
    def seeding(self) -> Seeding:
        assert isinstance(self.stages[0], Tables)
        return self.stages[0].seeding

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
        for fixture in self.order:
            rounds.setdefault(self.fixtures[fixture].round, []).append(fixture)
        return rounds

    @cached_property
    def final(self) -> int | None:
        """The tie that decides the title."""
        last = final_of(self.fixtures)
        return None if last is None else self.tie_of[last].games[0]

    def needs_winner(self, fixture: int) -> bool:
        """Whether a game cannot end level. League games and the two legs of a tie can."""
        tie = self.tie_of.get(fixture)
        return tie is not None and (tie.stage.decided_by == "wins" or fixture in tie.games[LEGS:])

    def first_leg(self, fixture: int) -> int | None:
        """The game before a second leg that has extra time if the tie is level."""
        tie = self.tie_of.get(fixture)
        return tie.games[0] if tie and tie.games[1:] == [fixture] else None

    def going_on(self, group: str) -> int:
        """How many of a table reach the next stage, where its places alone decide that."""
        by_place = sum(slot.kind == "place" and slot.group == group for slot in self.entries)
        return by_place or (self.seeded if len(self.members) == 1 else 0)

    @property
    def seeded(self) -> int:
        """How many teams go on by their records across all the tables."""
        return sum(slot.kind == "seed" for slot in self.entries)

    @cached_property
    def real_life(self) -> bool:
        return self.sport.is_real_life(self.terms.rules)

    def lineup(self, fixture: int, team: int) -> list[Appearance]:
        """The team's real line-up, or else in a Real life league game its turn of a rotation."""
        if team not in self._rotations:
            self._rotations[team] = self._rotation(team)
        if fixture in self._rotations[team]:
            return self._rotations[team][fixture]
        return self._real_lineup(fixture, team)

    def check(self) -> None:
        if not 2 <= len(self.teams) <= MOST_TEAMS or len(self.groups) != len(self.teams):
            raise UserError(f"A season needs from 2 to {MOST_TEAMS} teams.")
        check_size(len(self.fixtures))
        if not NOBODY <= self.terms.my_team < len(self.teams):
            raise UserError("My team is not in the season.")
        if not all(0 <= t < len(self.teams) for t in (*self.terms.deductions, *self._placed)):
            raise UserError("A deduction or a placing is for a team that is not in the season.")
        once = len(self.position) == len(self.order) > 0
        listed = once and min(self.order) >= 0 and max(self.order) < len(self.fixtures)
        dropped = (game for f, game in enumerate(self.fixtures) if f not in self.position)
        if (
            not listed
            or any(game.knockout for game in dropped)
            or not isinstance(self.stages[0], Tables)
            or self.stages[0].groups
        ):
            raise UserError("The stages do not hold the games of the schedule.")
        sizes = {group: len(teams) for group, teams in self.members.items()}
        for stage in self.stages:
            groups = stage.groups if isinstance(stage, Tables) else {}
            entrants = {slot for slots in groups.values() for slot in slots}
            if sizes.keys() & groups or len(entrants) != sum(map(len, groups.values())):
                raise UserError("Two tables have the same name, or share a team.")
            games = self.fixtures
            firsts = {(games[f].slots, games[f].knockout): f for f in reversed(stage.fixtures)}
            for fixture in sorted(firsts.values()):
                self._check_fixture(fixture, stage, sizes)
            if groups and entrants != {slot for slots, _ in firsts for slot in slots}:
                raise UserError("A table's teams are not those of its games.")
            sizes |= {group: len(slots) for group, slots in groups.items()}
        direct = (s for s in self.entries if s.kind == "place" and s.group in self.members)
        if len([*direct, *(s for s in self.entries if s.kind == "wild")]) > len(self.teams):
            raise UserError("More teams go on from the tables than are in them.")

    @property
    def _placed(self) -> tuple[int, ...]:
        return self.seeding.placed if self.stages and isinstance(self.stages[0], Tables) else ()

    @cached_property
    def _rotations(self) -> dict[int, lineups.Lineups]:
        """By team and fixture. A team's is worked out when it is first wanted."""
        return {}

    @property
    def _founded(self) -> int:
        """How many revisions come before the first that changes a team."""
        later = enumerate(self.rosters.revisions[len(self.teams) :], len(self.teams))
        return next((n for n, r in later if r.team != NOBODY), len(self.rosters.revisions))

    def _rotation(self, team: int) -> lineups.Lineups:
        rosters, card = self.rosters, self.teams[team]
        real = {f: self._real_lineup(f, team) for f in self.league_games_of[team]}
        if rosters.is_as_it_came(rosters.of(team)):
            return lineups.filled(self.sport, card, real, True) if self.real_life else {}
        real |= {f: own for f in self.later_games if (own := self._real_lineup(f, team))}
        came = rosters.revisions[team]
        arrivals = [k for k, p in rosters.of(team).ids.items() if rosters.origins[p] is not came]
        games = [rosters.origins[p].card.real.get("games", 0) for p in rosters.of(team).players]
        return lineups.after_moves(
            self.sport, self.assembler, card, arrivals, games, real, self.real_life
        )

    def _real_lineup(self, fixture: int, team: int) -> list[Appearance]:
        """Empty unless those are in use and the team really played this fixture."""
        real, name = self.fixtures[fixture].real, self.teams[team].name
        if self.terms.real_lineups and real and real.lineups and name in (real.home, real.away):
            return real.lineups[name == real.away]
        return []

    @cached_property
    def entries(self) -> set[Slot]:
        return {slot for fixture in self.later_games for slot in self.fixtures[fixture].slots}

    def _check_fixture(self, fixture: int, stage: Tables | Knockout, sizes: dict[str, int]) -> None:
        """`sizes` are those of the tables that can send teams to the stage."""
        game, tie = self.fixtures[fixture], self.tie_of.get(fixture)
        home, away = game.slots
        known = stage is not self.stages[0] or home.kind == away.kind == "team"
        fits = self._fits(home, fixture, sizes) and self._fits(away, fixture, sizes)
        if home == away or not (known and fits) or game.knockout != (tie is not None):
            raise UserError(f"Game {fixture + 1} of the schedule does not have two teams.")
        if tie and tie.stage.decided_by == "wins" and len(tie.games) % 2 == 0:
            raise UserError(f"{game.round}: a series needs an odd number of games.")
        legs = (LEGS, LEGS + 1) if self.league.draws else (LEGS + 1,)
        if tie and tie.stage.decided_by != "wins" and len(tie.games) not in legs:
            raise UserError(f"{game.round}: a tie on goals needs two legs and a tie-break game.")

    def _fits(self, slot: Slot, fixture: int, sizes: dict[str, int]) -> bool:
        if slot.follows:
            tie = self.tie_of.get(slot.number)
            if tie is None or tie.games[0] != slot.number:
                return False
            same_draw = tie.stage.reseeded and tie.stage is self.stage_of.get(fixture)
            return self.position[tie.games[-1]] < self.position[fixture] and not same_draw
        if slot.kind == "team":
            return 0 <= slot.number < len(self.teams)
        among = sizes.get(slot.group, 0) if slot.kind == "place" else len(self.teams)
        return 1 <= slot.number <= among


def league_of(sport: AnySport) -> League:
    return sports.MANIFESTS[sport.key].league()


def members_of(groups: Sequence[str]) -> dict[str, list[int]]:
    members: dict[str, list[int]] = {group: [] for group in sorted(set(groups), key=_short_first)}
    for team, group in enumerate(groups):
        members[group].append(team)
    return members


def ties_of(stage: Knockout, fixtures: Sequence[Fixture] | Mapping[int, Fixture]) -> list[Tie]:
    ties: dict[frozenset[Slot], Tie] = {}
    for fixture in stage.fixtures:
        ties.setdefault(frozenset(fixtures[fixture].slots), Tie(stage, [])).games.append(fixture)
    return list(ties.values())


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
    """A sort key that puts Group 10 after Group 9."""
    return len(group) if group[-1:].isdigit() else 0, group
