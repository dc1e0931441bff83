"""A season as it stands: its plan and results, and who therefore meets whom."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import AnySetup, Conditions, Setup
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.season.model import seeding, ties
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan, Slot, Tie, ties_of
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
        self._drawn: dict[int, tuple[int, int]] = {}
        """The teams of the reseeded ties."""
        self._tables: dict[str, list[int]] = {}
        for fixture in plan.later_games:
            self._settle(fixture)

    def __reduce__(self) -> tuple[type["Season"], tuple[Plan, dict[int, Outcome]]]:
        """A worker is sent none of what has been worked out, since standings cannot be pickled."""
        return Season, (self.plan, self.results)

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
        due = fixture in self.plan.position and fixture not in self._on_hold
        return due and NOBODY not in self.sides(fixture)

    def played(self) -> list[int]:
        return [fixture for fixture in self.plan.order if fixture in self.results]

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

    @cached_property
    def as_in_real_life(self) -> bool:
        """Whether the opening tables are complete, and made of real results alone."""
        games = self.plan.league_games
        return self.league_over and all(game.how == "real" for game in self.results_of(games))

    def standings_after(self, fixtures: Iterable[int], opening: bool = True) -> Standings:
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
            plan.terms.deductions if opening else {},
            plan.seeding.placed if opening and self.as_in_real_life else (),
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
        return self.standings_after(stage.fixtures, opening=False) if stage else self.standings

    def table(self, group: str) -> list[int]:
        if group not in self._tables:
            self._tables[group] = self.standings_of(group).ranked(self.members(group))
        return self._tables[group]

    @cached_property
    def seeds(self) -> list[int]:
        """Every team, best first, by the opening tables and the plan's own seeding rule."""
        everyone = self.standings.ranked(range(len(self.plan.teams)))
        return seeding.seeds(everyone, map(self.table, self.plan.members), self.plan.seeding)

    @cached_property
    def qualifiers(self) -> dict[Slot, int]:
        """Who fills each slot for a seed or a wild card, as the opening tables stand."""
        plan = self.plan
        slots = sorted(plan.entries, key=lambda slot: (slot.number, slot.group))
        filled = {slot: self.seeds[slot.number - 1] for slot in slots if slot.kind == "seed"}
        if plan.seeding.apart:
            pairs = (plan.fixtures[tie.games[0]].slots for tie in plan.tie_of.values())
            direct = [pair for pair in dict.fromkeys(pairs) if filled.keys() >= {*pair}]
            filled = seeding.kept_apart(filled, direct, plan.groups)
        if wild := [slot for slot in slots if slot.kind == "wild"]:
            places = (s for s in slots if s.kind == "place" and s.group in plan.members)
            taken = {*filled.values(), *(self.table(s.group)[s.number - 1] for s in places)}
            rest = [team for team in self.seeds if team not in taken]
            filled |= seeding.wild_cards(wild, rest, plan.groups)
        return filled

    @property
    def champion(self) -> int:
        """The winner of the final, or without one, of the last table."""
        plan = self.plan
        if plan.final is not None:
            return self.filling(Slot("winner", plan.final))
        if last := next(reversed(plan.later_groups), None):
            return self.filling(Slot("place", 1, last))
        return self.seeds[0] if self.league_over else NOBODY

    def filling(self, slot: Slot) -> int:
        """The team that a slot stands for, or NOBODY while that is still to be decided."""
        if slot.kind == "team":
            return slot.number
        if slot.kind in ("seed", "wild"):
            return self.qualifiers.get(slot, NOBODY) if self.league_over else NOBODY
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
        """The real game, if the same teams have reached its stage, whichever is at home."""
        plan = self.plan
        if fixture not in plan.stage_of:
            return plan.fixtures[fixture].real
        teams, games = set(self.sides(fixture)), plan.stage_of[fixture].fixtures
        names = {plan.teams[team].name for team in teams if team != NOBODY}
        reals = (plan.fixtures[f].real for f in games)
        met = [real for real in reals if real and names == {real.home, real.away}]
        before = sum(set(self.sides(f)) == teams for f in games[: games.index(fixture)] if met)
        return met[before] if before < len(met) else None

    def occasion(self, fixture: int) -> Conditions:
        """A fixture's ground, and whether it must settle a tie."""
        plan = self.plan
        conditions = Conditions(plan.fixtures[fixture].neutral, plan.needs_winner(fixture))
        if (leg := plan.first_leg(fixture)) is not None and (first := self.results.get(leg)):
            home, away = (first.result.score[first.teams.index(t)] for t in self.sides(fixture))
            conditions.knockout, conditions.first_leg = True, (home, away)
            conditions.away_goals = plan.tie_of[leg].stage.decided_by == "away_goals"
        return conditions

    def setup(self, fixture: int, absent: tuple[list[str], list[str]]) -> AnySetup:
        plan, conditions = self.plan, self.occasion(fixture)
        home, away = self.sides(fixture)
        lineups = plan.lineup(fixture, home), plan.lineup(fixture, away)
        conditions.absent, conditions.lineups = absent, lineups if any(lineups) else None
        rules, tie = plan.terms.rules, plan.tie_of.get(fixture)
        if tie and tie.stage.short_decider and fixture == tie.games[-1]:
            rules = plan.league.short_game(rules)
        return Setup((plan.teams[home], plan.teams[away]), plan.charts, rules, conditions)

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
            if tie.stage.reseeded:
                sides = self._reseeded(tie, sides)
            if (tie.stage.seeds_host or tie.stage.reseeded) and NOBODY not in sides:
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

    def _reseeded(self, tie: Tie, sides: tuple[int, int]) -> tuple[int, int]:
        """A tie's teams, once all in its round are known. Until then only a bye is."""
        plan = self.plan
        if tie.games[0] == tie.stage.fixtures[0]:
            firsts = [own.games[0] for own in ties_of(tie.stage, plan.fixtures)]
            slots = (plan.fixtures[first].slots for first in firsts)
            pairs = [(self.filling(home), self.filling(away)) for home, away in slots]
            if not any(NOBODY in pair for pair in pairs):
                self._drawn |= zip(firsts, seeding.reseeded(pairs, self.seeds), strict=True)
        byes = [self.filling(s) for s in plan.fixtures[tie.games[0]].slots if not s.follows]
        home, away = (team if byes == [team] else NOBODY for team in sides)
        return self._drawn.get(tie.games[0], (home, away))

    def _hold(self, tie: Tie, fixture: int) -> None:
        """Holds a game that may not be needed, until those before it leave the tie undecided."""
        before = tie.games[: tie.games.index(fixture)]
        if self.plan.first_leg(fixture) is not None and not self._played(before):
            self._on_hold.add(fixture)
        elif len(before) >= tie.fewest_games:
            if ties.winner(tie, self.results_of(before)) != NOBODY:
                self.not_needed.add(fixture)
            if fixture in self.not_needed or not self._played(before):
                self._on_hold.add(fixture)
