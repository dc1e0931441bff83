"""A snake draft: who may be picked, whom the computer picks, and the teams that come of it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec.structs import replace

from lacrosse_desktop.cards.model import MOST_PLAYERS, TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.assembly import Recruit
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.draft import SnakeDraft
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Origins, Revision
from lacrosse_desktop.season.rosters.moves import prospects_of, source_of, with_squad

MOST_IN_THE_POOL = 10_000
NOTE = "The draft"
_RESERVES, _SMALLEST_USUAL_SQUAD = 4, 18
_GOALIES = 2


def rounds_open(plan: Plan, pool: Origins) -> tuple[int, int, int]:
    """The fewest rounds, the usual number and the most that these players can fill."""
    assembler, teams, players = plan.assembler, len(plan.teams), len(pool)
    if players > MOST_IN_THE_POOL:
        raise UserError(f"A draft is from at most {MOST_IN_THE_POOL:,} players, not {players:,}.")
    goalies = sum(
        assembler.in_goal(Recruit(own.card, own.players.index(p))) for p, own in pool.items()
    )
    fewest, most = assembler.fewest_in_the_field + 1, min(players // teams, MOST_PLAYERS)
    if goalies < teams or players - goalies < teams * (fewest - 1):
        raise UserError(
            f"{teams} teams need {teams} {assembler.goalie}s and {teams * (fewest - 1)} others. "
            f"These sets have {goalies} and {players - goalies}."
        )
    usual = sum(role.places for role in assembler.roles(plan.teams[0])) + _RESERVES
    return fewest, min(max(usual, _SMALLEST_USUAL_SQUAD), most), most


def pool_of(plan: Plan, cards: Sequence[TeamCard]) -> Origins:
    origins, sources = plan.rosters.origins, (source_of(plan, card) for card in cards)
    return {player: origins.get(player, source) for source in sources for player in source.players}


def drawn_order(plan: Plan) -> list[int]:
    return sorted(range(len(plan.teams)), key=lambda t: seed_for(plan.terms.seed, "draft", t))


def begin(
    file: SeasonFile,
    pool: Origins,
    rounds: int,
    people: Collection[int] = (),
    order: Sequence[int] = (),
) -> None:
    """Starts a draft of these players. The teams keep their own until its last pick."""
    plan = file.season.plan
    if file.season.results:
        raise UserError("A draft is held before a season's first game.")
    fewest, _, most = rounds_open(plan, pool)
    if not fewest <= rounds <= most:
        raise UserError(f"This draft can have from {fewest} to {most} rounds, not {rounds}.")
    new = {id(source): source for p, source in pool.items() if p not in plan.rosters.origins}
    draft = SnakeDraft(tuple(pool), tuple(order or drawn_order(plan)), rounds, tuple(people))
    file.set_draft(draft, list(new.values()))


class DraftRoom:
    """The draft that a season's file has under way. Every pick is saved as it is made."""

    def __init__(self, file: SeasonFile) -> None:
        assert file.draft is not None
        self._file, self.plan, self.draft = file, file.season.plan, file.draft
        self.roles = self.plan.assembler.roles(self.plan.teams[0])
        self.origins = {player: self.plan.rosters.origins[player] for player in self.draft.pool}
        self.prospects = prospects_of(self.plan, self.origins)

    def left(self) -> list[int]:
        """Those who have not been picked, the most valuable first."""
        picked = set(self.draft.picks)
        return [player for player in self._ranked if player not in picked]

    def squad(self, team: int) -> list[int]:
        return [p for pick, p in enumerate(self.draft.picks) if self.draft.team_of(pick) == team]

    def refusal(self, player: int) -> str:
        """Why the team on the clock may not pick him; empty if it may."""
        team, assembler = self.draft.on_the_clock, self.plan.assembler
        if team == NOBODY or player not in self.prospects or player in self.draft.picks:
            return "He cannot be picked."
        kinds = {True: f"a {assembler.goalie}", False: f"players besides a {assembler.goalie}"}
        needs = {True: 1, False: assembler.fewest_in_the_field}
        had = Counter(
            (self.draft.team_of(n), self._in_goal(p)) for n, p in enumerate(self.draft.picks)
        )
        kind = self._in_goal(player)
        had[team, kind] += 1
        to_come = self.draft.rounds - had[team, True] - had[team, False]
        if needs[not kind] - had[team, not kind] > to_come:
            return f"{self.plan.teams[team].name} still need {kinds[not kind]}."
        supply = self._supply[kind] - sum(had[other, kind] for other in self.draft.order)
        if sum(max(needs[kind] - had[other, kind], 0) for other in self.draft.order) > supply:
            return f"Other teams still need {kinds[kind]}, and there are none to spare."
        return ""

    def advice(self) -> int:
        """The computer's pick: the starter who is furthest ahead of the last that his role needs.

        With a whole line-up it takes a second goalie, and then reserves where it is thinnest.
        """
        team, teams = self.draft.on_the_clock, self.draft.order
        had = Counter(
            (self.draft.team_of(pick), self.prospects[player].role)
            for pick, player in enumerate(self.draft.picks)
        )
        by_role: dict[int, list[int]] = {}
        for player in self.left():
            by_role.setdefault(self.prospects[player].role, []).append(player)

        def claim(role: int) -> tuple[int, float]:
            players, (_, places, in_goal) = by_role[role], self.roles[role]
            if had[team, role] < places:
                wanted = sum(max(places - had[other, role], 0) for other in teams)
                last = players[min(wanted, len(players)) - 1]
                return 3, self._value(players[0]) - self._value(last)
            if in_goal and had[team, role] < _GOALIES:
                return 2, 0
            return places > 1, -had[team, role] / places

        best = (by_role[role][0] for role in sorted(by_role, key=claim, reverse=True))
        return next(player for player in best if not self.refusal(player))

    def pick(self, player: int) -> None:
        """The last pick gives every team its new card, and ends the draft."""
        if why := self.refusal(player):
            raise UserError(why)
        before, self.draft = self.draft, replace(self.draft, picks=(*self.draft.picks, player))
        try:
            if self.draft.on_the_clock == NOBODY:
                self._file.set_draft(None, self._teams())
            else:
                self._file.set_draft(self.draft)
        except UserError:
            self.draft = before
            raise

    def last_by_a_person(self) -> int | None:
        picks = reversed(range(len(self.draft.picks)))
        return next((pick for pick in picks if self.draft.team_of(pick) in self.draft.people), None)

    def take_back(self) -> None:
        """Undoes a person's last pick, and the computer's since."""
        if (pick := self.last_by_a_person()) is not None:
            earlier = replace(self.draft, picks=self.draft.picks[:pick])
            self._file.set_draft(earlier)
            self.draft = earlier

    @cached_property
    def _ranked(self) -> list[int]:
        return sorted(self.prospects, key=lambda player: -self._value(player))

    @cached_property
    def _supply(self) -> Counter[bool]:
        return Counter(map(self._in_goal, self.prospects))

    def _value(self, player: int) -> float:
        """A man who seldom played is worth less than his games suggest."""
        _, worth, plays = self.prospects[player]
        return min(worth, worth * plays**0.5)

    def _in_goal(self, player: int) -> bool:
        return self.roles[self.prospects[player].role].in_goal

    def _teams(self) -> list[Revision[TeamCard]]:
        return [
            replace(with_squad(self.plan, team, self.squad(team), drafted=True), note=NOTE)
            for team in range(len(self.plan.teams))
        ]
