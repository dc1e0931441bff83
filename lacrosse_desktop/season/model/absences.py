"""Who is injured or banned for a fixture, worked out from the results before it."""

from collections import Counter

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.league import Ban
from lacrosse_desktop.reports.tally import Absence
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season


class Sidelines:
    """Walks forward through each team's games, so ask about fixtures in playing order.

    A game that is still to be played will be missed. One that has been played counts as missed
    only if he did miss it, so a ban added by a late correction is served all the same.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._walked = [0] * len(plan.teams)
        self._out: list[dict[int, Ban]] = [{} for _ in plan.teams]
        self._so_far: list[dict[int, Counter[str]]] = [{} for _ in plan.teams]
        self._keys = [[person.key for person in team.roster()] for team in plan.teams]

    def out(self, season: Season, team: int, fixture: int) -> dict[int, Ban]:
        """By roster row, each with the games that he still has to miss, this one included."""
        for earlier in season.fixtures_of(team)[self._walked[team] :]:
            if earlier >= fixture:
                break
            self._pass(team, season.results.get(earlier))
            self._walked[team] += 1
        return self._out[team]

    def absent(self, season: Season, fixture: int) -> tuple[list[str], list[str]]:
        home, away = (
            [self._keys[team][row] for row in sorted(self.out(season, team, fixture))]
            for team in season.sides(fixture)
        )
        return home, away

    def _pass(self, team: int, game: Outcome | None) -> None:
        side = game.teams.index(team) if game else NOBODY
        out = {}
        for row, ban in self._out[team].items():
            missed = game is None or self._keys[team][row] in game.absent[side]
            if ban.games > missed:
                out[row] = Ban(ban.games - missed, ban.reason)
        for row, ban in self._incurred(team, game, side) if game else ():
            if row not in out or ban.games > out[row].games:
                out[row] = ban
        self._out[team] = out

    def _incurred(self, team: int, game: Outcome, side: int) -> list[tuple[int, Ban]]:
        plan = self._plan
        new = [
            (absence.player, Ban(absence.games, absence.reason))
            for absence in served(plan, game)
            if absence.side == side and absence.games > 0
        ]
        if not plan.terms.carry_over:
            return new
        for row, line in game.lines[side].items():
            figures = dict(zip(plan.keys, line, strict=True))
            if row != NOBODY and plan.league.demerits(figures):
                so_far = self._so_far[team].setdefault(row, Counter())
                so_far.update(figures)
                if ban := plan.league.ban(figures, so_far, plan.terms.cup):
                    new.append((row, ban))
        return new


def served(plan: Plan, game: Outcome) -> list[Absence]:
    """A game's absences that outlast it. Those typed from paper do so even without carry-over."""
    return game.result.absences if plan.terms.carry_over or game.how == "paper" else []


def absent_from(season: Season, fixture: int) -> tuple[list[str], list[str]]:
    return Sidelines(season.plan).absent(season, fixture)
