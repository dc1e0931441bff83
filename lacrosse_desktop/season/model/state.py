"""A season as it stands: its plan and results, and who therefore meets whom."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import AnySetup, Conditions, Setup
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.season.model import ties
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan, Slot, Tie
from lacrosse_desktop.season.model.standings import Standings

Changes = Mapping[int, Outcome | None]
"""New results by fixture; None takes one away."""
Pairing = tuple[int, int, int]
"""A fixture and its two teams, whichever of them is at home."""


class Season:
    """A plan with its results. Immutable, so a background job and the window can share one.

    A later stage's result is left out if its teams no longer belong in the fixture, or if its tie
    does not need the game.
    """

    def __init__(self, plan: Plan, results: dict[int, Outcome]) -> None:
        self.plan = plan
        self.results = results
        self.lapsed: list[int] = []
        """The fixtures whose results were left out."""
        self.not_needed: set[int] = set()
        """The games of ties that were decided without them."""
        self._on_hold: set[int] = set()
        """The games that are not needed, or not yet known to be."""
        self._sides: dict[int, tuple[int, int]] = {}
        self._tables: dict[str, list[int]] = {}
        for fixture in plan.later_games:
            self._settle(fixture)

    def changed(self, changes: Changes) -> "Season":
        results = self.results.copy()
        for fixture, outcome in changes.items():
            if outcome:
                results[fixture] = outcome
            else:
                results.pop(fixture, None)
        return Season(self.plan, results)

    def sides(self, fixture: int) -> tuple[int, int]:
        """Home and away; NOBODY for a place that is still to be won."""
        home, away = self.plan.fixtures[fixture].slots
        return self._sides.get(fixture) or (home.number, away.number)

    def pairing(self, fixture: int) -> Pairing:
        home, away = (NOBODY, NOBODY) if fixture in self._on_hold else self.sides(fixture)
        return fixture, min(home, away), max(home, away)

    def ready(self, fixture: int) -> bool:
        return fixture not in self._on_hold and NOBODY not in self.sides(fixture)

    def unplayed(self) -> list[int]:
        return [f for f in self.plan.order if f not in self.results and f not in self.not_needed]

    def games(self) -> list[int]:
        """The fixtures that have been played or still may be, in playing order."""
        return [fixture for fixture in self.plan.order if fixture not in self.not_needed]

    def next_fixture(self) -> int | None:
        return next(filter(self.ready, self.unplayed()), None)

    def fixtures_of(self, team: int) -> Sequence[int]:
        later = [
            f for f, sides in self._sides.items() if team in sides and f not in self.not_needed
        ]
        league = self.plan.league_games_of[team]
        return league + later if later else league

    @cached_property
    def league_over(self) -> bool:
        return self._played(self.plan.league_games)

    @cached_property
    def standings(self) -> Standings:
        return self.standings_after(self.plan.league_games)

    def standings_after(self, fixtures: Iterable[int]) -> Standings:
        plan = self.plan

        def lots(team: int) -> float:
            """Until a team has played all its games, list order is less puzzling than lots."""
            done = self._played(plan.league_games_of[team])
            return seed_for(plan.terms.seed, "lots", team) if done else -team

        return Standings(
            len(plan.teams),
            self.results_of(fixtures),
            plan.terms.scoring,
            lambda game, side: plan.league.demerits(game.totals(plan, side)),
            lots,
        )

    def groups(self) -> list[str]:
        """The tables that have games, and whose teams are known."""
        opening = self.plan.members if self.plan.league_games else {}
        return [*opening, *(g for g in self.plan.later_groups if NOBODY not in self.members(g))]

    def members(self, group: str) -> list[int]:
        if stage := self.plan.later_groups.get(group):
            return [self.filling(slot) for slot in stage.groups[group]]
        return self.plan.members[group]

    def standings_of(self, group: str) -> Standings:
        stage = self.plan.later_groups.get(group)
        return self.standings_after(stage.fixtures) if stage else self.standings

    def table(self, group: str) -> list[int]:
        if group not in self._tables:
            self._tables[group] = self.standings_of(group).ranked(self.members(group))
        return self._tables[group]

    @cached_property
    def seeds(self) -> list[int]:
        """Every team, best first, by the opening tables and the plan's own seeding rule."""
        plan, first = self.plan, self.plan.seeding.places_first
        place = {team: at for group in plan.members for at, team in enumerate(self.table(group))}
        everyone = self.standings.ranked(range(len(plan.teams)))
        return sorted(everyone, key=lambda team: min(place[team], first))

    @property
    def champion(self) -> int:
        """The winner of the final, or without one, of the last table."""
        plan = self.plan
        if plan.final is not None:
            return self.filling(Slot("winner", plan.final))
        last = next(reversed(plan.later_groups), None)
        return self.filling(Slot("seed", 1) if last is None else Slot("place", 1, last))

    def filling(self, slot: Slot) -> int:
        """The team that a slot stands for, or NOBODY while that is still to be decided."""
        if slot.kind == "team":
            return slot.number
        if slot.kind == "seed":
            return self.seeds[slot.number - 1] if self.league_over else NOBODY
        if slot.kind == "place":
            return self.table(slot.group)[slot.number - 1] if self._over(slot.group) else NOBODY
        tie = self.plan.tie_of[slot.number]
        winner = ties.winner(tie, self.results_of(tie.games))
        if winner == NOBODY or slot.kind == "winner":
            return winner
        return next(team for team in self.sides(slot.number) if team != winner)

    def results_of(self, fixtures: Iterable[int]) -> list[Outcome]:
        return [self.results[fixture] for fixture in fixtures if fixture in self.results]

    def real_game(self, fixture: int) -> RealGame | None:
        """The real game, if the same teams have reached it, whichever of them is at home."""
        real = self.plan.fixtures[fixture].real
        names = {self.plan.teams[team].name for team in self.sides(fixture) if team != NOBODY}
        return real if real and names == {real.home, real.away} else None

    def setup(self, fixture: int, absent: tuple[list[str], list[str]]) -> AnySetup:
        plan, game = self.plan, self.plan.fixtures[fixture]
        home, away = self.sides(fixture)
        lineups = plan.lineup(fixture, home), plan.lineup(fixture, away)
        conditions = Conditions(
            game.neutral, plan.needs_winner(fixture), absent, lineups if any(lineups) else None
        )
        return Setup(
            (plan.teams[home], plan.teams[away]), plan.charts, plan.terms.rules, conditions
        )

    def _played(self, fixtures: Sequence[int]) -> bool:
        return all(map(self.results.__contains__, reversed(fixtures)))

    def _over(self, group: str) -> bool:
        plan = self.plan
        if stage := plan.later_groups.get(group):
            slots = set(stage.groups[group])
            return self._played([f for f in stage.fixtures if slots & {*plan.fixtures[f].slots}])
        return all(self._played(plan.league_games_of[team]) for team in plan.members[group])

    def _settle(self, fixture: int) -> None:
        plan, slots = self.plan, self.plan.fixtures[fixture].slots
        sides = self.filling(slots[HOME]), self.filling(slots[AWAY])
        if tie := plan.tie_of.get(fixture):
            if fixture != tie.games[0]:
                self._hold(tie, fixture)
            if tie.stage.seeds_host and NOBODY not in sides:
                better, worse = sorted(sides, key=self.seeds.index)
                as_last = slots == plan.fixtures[tie.games[-1]].slots
                sides = (better, worse) if as_last else (worse, better)
        if played := self.results.get(fixture):
            if set(played.teams) == set(sides) and fixture not in self._on_hold:
                sides = played.teams
            else:
                self.lapsed.append(fixture)
                self.results = {f: kept for f, kept in self.results.items() if f != fixture}
        self._sides[fixture] = sides

    def _hold(self, tie: Tie, fixture: int) -> None:
        """Holds a game that may not be needed, until those before it leave the tie undecided."""
        before = tie.games[: tie.games.index(fixture)]
        if len(before) >= tie.fewest_games:
            if ties.winner(tie, self.results_of(before)) != NOBODY:
                self.not_needed.add(fixture)
            if fixture in self.not_needed or not self._played(before):
                self._on_hold.add(fixture)
