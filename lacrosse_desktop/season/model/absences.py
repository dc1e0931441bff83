"""Who is injured or banned for a fixture, worked out from the results before it."""

from bisect import bisect_left
from collections import Counter

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.league import Ban
from lacrosse_desktop.reports.tally import Absence
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season


class Sidelines:
    """A walk forward through each team's games, so ask about fixtures in playing order.

    A game that is still to be played will be missed. One that has been played counts as missed
    only if he did miss it, so a ban added by a late correction is served all the same. A player
    who changes teams takes his injury, ban and bookings with him.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._walked = [0] * len(plan.teams)
        """For each team, how much of the playing order has been taken into account."""
        self._out: list[dict[int, Ban]] = [{} for _ in plan.teams]
        self._so_far: list[dict[int, Counter[str]]] = [{} for _ in plan.teams]
        self._clubs: dict[int, set[int]] = {}
        """For each team, the teams that its present players have been on."""

    def out(self, season: Season, team: int, fixture: int) -> dict[int, Ban]:
        """By player id, each with the games that he still has to miss, this one included."""
        rosters = self._plan.rosters
        players = rosters.of(team).people
        if team not in self._clubs:
            self._clubs[team] = {club for player in players for club in rosters.teams_of[player]}
        passed, at = [], self._plan.position.__getitem__
        for club in self._clubs[team]:
            own = season.fixtures_of(club)
            first, last = (bisect_left(own, n, key=at) for n in (self._walked[team], at(fixture)))
            passed += [(at(earlier), earlier, club) for earlier in own[first:last]]
        for position, earlier, club in sorted(passed):
            if (game := season.results.get(earlier)) or club == team:
                self._pass(team, club, game)
            self._walked[team] = position + 1
        return {player: ban for player, ban in self._out[team].items() if player in players}

    def absent(self, season: Season, fixture: int) -> tuple[list[str], list[str]]:
        """The keys of those who are out, on the two teams' present cards."""
        absent = []
        for team in season.sides(fixture):
            out, ids = self.out(season, team, fixture), self._plan.rosters.of(team).ids
            absent.append([key for key, player in ids.items() if player in out])
        return absent[HOME], absent[AWAY]

    def _pass(self, team: int, club: int, game: Outcome | None) -> None:
        """Takes a game of `club` into account for the players of `team`."""
        out, missed = self._out[team], list(self._out[team])
        incurred = []
        if game:
            side = game.teams.index(club)
            ids = game.revision(self._plan, side).ids
            missed = [ids[key] for key in game.absent[side] if ids.get(key) in out]
            incurred = self._incurred(team, game, side)
        for player in set(missed):
            out[player] = Ban(out[player].games - 1, out[player].reason)
            if not out[player].games:
                del out[player]
        for player, ban in incurred:
            if player not in out or ban.games > out[player].games:
                out[player] = ban

    def _incurred(self, team: int, game: Outcome, side: int) -> list[tuple[int, Ban]]:
        plan = self._plan
        new = [
            (game.revision(plan, side).players[absence.player], Ban(absence.games, absence.reason))
            for absence in served(plan, game)
            if absence.side == side and absence.games > 0
        ]
        if not plan.terms.carry_over:
            return new
        unkept = dict.fromkeys(game.unkept(plan), 0)
        for player, figures in game.players(side).items():
            figures |= unkept
            if player != NOBODY and plan.league.demerits(figures):
                so_far = self._so_far[team].setdefault(player, Counter())
                so_far.update(figures)
                if ban := plan.league.ban(figures, so_far, plan.terms.cup):
                    new.append((player, ban))
        return new


def served(plan: Plan, game: Outcome) -> list[Absence]:
    """A game's absences that outlast it. Those typed from paper do so even without carry-over."""
    return game.result.absences if plan.terms.carry_over or game.how == "paper" else []


def absent_from(season: Season, fixture: int) -> tuple[list[str], list[str]]:
    return Sidelines(season.plan).absent(season, fixture)
