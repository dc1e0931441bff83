"""Playing fixtures many times over, and adding up what each team did."""

from collections.abc import Sequence
from itertools import permutations
from operator import add

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import Charts, RealGame, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.options import Rules
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Conditions, Setup
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.reports.tally import SideScore, Tally, new_tally, side_score
from lacrosse_desktop.simulation.workers import cores, run_jobs
from lacrosse_desktop.storage.cardfile import sport_of

_GAMES_A_JOB = 1000
_WORTH_A_POOL = 4000
"""Fewer games than this are over before worker processes have started."""


class Pairing(Struct):
    """Two teams, by their places in a list."""

    home: int
    away: int
    conditions: Conditions


class TeamMeans(Struct):
    """One team's mean figures for one time through the pairings."""

    side: SideScore
    games: int
    wins: float
    draws: float
    """A shoot-out counts as a draw."""

    def standing(self, sport: AnySport) -> float:
        return self.wins * sport.standing.win + self.draws * sport.standing.draw


class Bulk(Struct):
    teams: list[TeamMeans]
    outcomes: list[float]
    """The shares of home wins, away wins and draws: [HOME], [AWAY], [NOBODY]."""


class _Run(Struct):
    pairing: int
    setup: AnySetup
    times: tuple[int, int]


def pairings_of(teams: Sequence[TeamCard], games: Sequence[RealGame]) -> list[Pairing]:
    """The real games between these teams, or failing any, a double round robin."""
    place = {team.name: index for index, team in enumerate(teams)}
    real = [
        Pairing(place[g.home], place[g.away], Conditions(g.neutral, g.knockout, lineups=g.lineups))
        for g in (sport_of(teams[0]).real_games(teams, games) if teams else ())
        if g.home in place and g.away in place
    ]
    return real or [Pairing(*pair, Conditions()) for pair in permutations(range(len(teams)), 2)]


def play_many(
    sport: AnySport,
    teams: Sequence[TeamCard],
    pairings: Sequence[Pairing],
    charts: Charts,
    rules: Rules,
    times: int,
    seed: int,
    progress: Progress = no_progress,
    workers: int | None = None,
) -> Bulk:
    """Every game has its own seed, so the number of workers changes nothing."""
    runs = [
        _Run(
            index,
            Setup((teams[pair.home], teams[pair.away]), charts, rules, pair.conditions),
            (first, min(first + _GAMES_A_JOB, times)),
        )
        for index, pair in enumerate(pairings)
        for first in range(0, times, _GAMES_A_JOB)
    ]
    size = max(1, min(_GAMES_A_JOB // times, 100))
    jobs = [(sport.key, seed, runs[start : start + size]) for start in range(0, len(runs), size)]
    workers = workers or (cores() if len(pairings) * times >= _WORTH_A_POOL else 1)

    tallies = [new_tally(team, sport.stats) for team in teams]
    wins, draws, outcomes = [0] * len(teams), [0] * len(teams), [0, 0, 0]
    for done, results in enumerate(run_jobs(_play_runs, jobs, workers), 1):
        for index, counted, winners in results:
            for side, team in enumerate((pairings[index].home, pairings[index].away)):
                rows = zip(tallies[team], counted[side], strict=True)
                tallies[team] = [list(map(add, old, new)) for old, new in rows]
                wins[team] += winners[side]
                draws[team] += winners[NOBODY]
            outcomes = list(map(add, outcomes, winners))
        progress(done / len(jobs), "Playing")
    played = [
        TeamMeans(
            side_score(team, tallies[index], sport.stats, times),
            sum((pair.home == index) + (pair.away == index) for pair in pairings),
            wins[index] / times,
            draws[index] / times,
        )
        for index, team in enumerate(teams)
    ]
    return Bulk(played, [count / max(sum(outcomes), 1) for count in outcomes])


def _play_runs(job: tuple[str, int, list[_Run]]) -> list[tuple[int, list[Tally], list[int]]]:
    key, seed, runs = job
    sport = sports.sport(key)
    results = []
    for run in runs:
        play = sport.prepare(run.setup)
        counted = [new_tally(team, sport.stats) for team in run.setup.teams]
        winners = [0, 0, 0]
        first_seed = seed_for(seed, run.pairing)
        for time in range(*run.times):
            table = Table(first_seed + time)
            play(table)
            result = sport.count(table.log, counted[HOME], counted[AWAY])
            winners[NOBODY if result.shootout else result.winner] += 1
        results.append((run.pairing, counted, winners))
    return results
