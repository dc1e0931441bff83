"""A season as it stands: its plan and results, and who therefore meets whom."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import AnySetup, Conditions, Setup
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.standings import Standings

Changes = Mapping[int, Outcome | None]
"""New results by fixture; None takes one away."""
Pairing = tuple[int, int, int]
"""A fixture and its two teams, whichever of them is at home."""


class Season:
    """Never changes, so a background job and the window can both hold one.

    A knockout result between teams that no longer belong in its fixture is left out.
    """

    def __init__(self, plan: Plan, results: dict[int, Outcome]) -> None:
        self.plan = plan
        self.results = results
        self.lapsed: list[int] = []
        """The fixtures whose results were left out."""
        self._sides: dict[int, tuple[int, int]] = {}
        self._tables: dict[str, list[int]] = {}
        for fixture in plan.knockouts:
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
        home, away = self.sides(fixture)
        return fixture, min(home, away), max(home, away)

    def ready(self, fixture: int) -> bool:
        return NOBODY not in self.sides(fixture)

    def unplayed(self) -> list[int]:
        return [index for index in range(len(self.plan.fixtures)) if index not in self.results]

    def next_fixture(self) -> int | None:
        return next(filter(self.ready, self.unplayed()), None)

    def fixtures_of(self, team: int) -> Sequence[int]:
        knockouts = [fixture for fixture, sides in self._sides.items() if team in sides]
        league = self.plan.league_games_of[team]
        return sorted(league + knockouts) if knockouts else league

    @cached_property
    def league_over(self) -> bool:
        return all(fixture in self.results for fixture in reversed(self.plan.league_games))

    @cached_property
    def standings(self) -> Standings:
        return self.standings_after(self.plan.league_games)

    def standings_after(self, fixtures: Iterable[int]) -> Standings:
        plan = self.plan

        def lots(team: int) -> float:
            """Until a team has played all its games, list order is less puzzling than lots."""
            done = all(game in self.results for game in reversed(plan.league_games_of[team]))
            return seed_for(plan.terms.seed, "lots", team) if done else -team

        return Standings(
            len(plan.teams),
            [self.results[fixture] for fixture in fixtures if fixture in self.results],
            plan.terms.scoring,
            lambda game, side: plan.league.demerits(game.totals(plan, side)),
            lots,
        )

    def table(self, group: str) -> list[int]:
        if group not in self._tables:
            self._tables[group] = self.standings.ranked(self.plan.members[group])
        return self._tables[group]

    @cached_property
    def seeds(self) -> list[int]:
        """Division winners, then the rest by record. In a cup, runners-up come before thirds."""
        plan = self.plan
        place = {team: at for group in plan.members for at, team in enumerate(self.table(group))}
        everyone = self.standings.ranked(range(len(plan.teams)))
        return sorted(everyone, key=lambda t: place[t] if plan.terms.cup else min(place[t], 1))

    @property
    def champion(self) -> int:
        if self.plan.final is None:
            return self.seeds[0] if self.league_over else NOBODY
        return self.filling(Slot("winner", self.plan.final))

    def filling(self, slot: Slot) -> int:
        if slot.kind == "team":
            return slot.number
        if slot.kind == "seed":
            return self.seeds[slot.number - 1] if self.league_over else NOBODY
        if slot.kind == "place":
            games = (self.plan.league_games_of[team] for team in self.plan.members[slot.group])
            over = all(fixture in self.results for own in games for fixture in reversed(own))
            return self.table(slot.group)[slot.number - 1] if over else NOBODY
        game = self.results.get(slot.number)
        if game is None:
            return NOBODY
        return game.teams[game.through if slot.kind == "winner" else 1 - game.through]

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
            game.neutral, game.knockout, absent, lineups if any(lineups) else None
        )
        return Setup(
            (plan.teams[home], plan.teams[away]), plan.charts, plan.terms.rules, conditions
        )

    def _settle(self, fixture: int) -> None:
        plan, game = self.plan, self.plan.fixtures[fixture]
        sides = self.filling(game.slots[HOME]), self.filling(game.slots[AWAY])
        seeded = plan.league_games and not (plan.terms.cup or game.real)
        if seeded and NOBODY not in sides:
            home, away = sorted(sides, key=self.seeds.index)
            sides = home, away
        if played := self.results.get(fixture):
            if set(played.teams) == set(sides):
                sides = played.teams
            else:
                self.lapsed.append(fixture)
                self.results = {f: kept for f, kept in self.results.items() if f != fixture}
        self._sides[fixture] = sides
