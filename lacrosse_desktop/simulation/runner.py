"""The runner of many games: trials spread over the cores, and the sums of what each team did."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from operator import add, itemgetter
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from lacrosse_desktop.cards.model import Charts, RealGame, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Input
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.options import Rules
from lacrosse_desktop.engine.replaying import ContinuingTable
from lacrosse_desktop.engine.round_robin import home_and_away
from lacrosse_desktop.engine.sport import AnySetup, AnySport, Conditions, Setup
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.reports.tally import Result, SideScore, Tally, new_tally, side_score
from lacrosse_desktop.simulation.workers import cores, run_jobs
from lacrosse_desktop.storage.cardfile import sport_of

J = TypeVar("J")
R = TypeVar("R")
_GAMES_A_JOB, _TRIALS_A_JOB = 1000, 100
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


class GameLine(NamedTuple):
    """One game in brief. Each pair is home, then away."""

    time: int
    teams: tuple[int, int]
    score: tuple[int, int]
    overtime: bool
    goalies: tuple[int, int]
    players: tuple[int, int]
    """How many took part."""


class Averages(Struct):
    teams: list[TeamMeans]
    outcomes: list[float]
    """The shares of home wins, away wins and draws: [HOME], [AWAY], [NOBODY]."""
    games: list[GameLine] = []
    """Every game in playing order, if that was asked for."""


def run_trials(
    play: Callable[[J], R], trials: Sequence[J], games: int, workers: int | None = None
) -> Iterator[list[R]]:
    """The answers of `play` to trials of `games` games in all: in order, a batch at a time.

    Every game has a seed of its own, so the number of workers changes nothing.
    """
    size = min(max(_GAMES_A_JOB * len(trials) // max(games, 1), 1), _TRIALS_A_JOB)
    batches = [trials[start : start + size] for start in range(0, len(trials), size)]
    workers = min(workers or (cores() if games >= _WORTH_A_POOL else 1), len(batches))
    if workers <= 1:
        return (list(map(play, batch)) for batch in batches)
    return run_jobs(partial(_play_batch, pickle.dumps(play)), batches, workers)


_unpickled = lru_cache(maxsize=1)(pickle.loads)
"""A worker unpickles `play` once, and so keeps the match-ups that it has prepared."""


def _play_batch(play: bytes, batch: Sequence[Any]) -> list[Any]:
    return list(map(_unpickled(play), batch))


def winner_in_play(result: Result) -> int:
    """The winning side as real figures count it: a shoot-out is a draw."""
    return NOBODY if result.shootout else result.winner


def pairings_of(
    teams: Sequence[TeamCard], games: Sequence[RealGame], real_life: bool = False
) -> list[Pairing]:
    """The real games between these teams, or failing any, a double round robin."""
    place = {team.name: index for index, team in enumerate(teams)}
    if not any(game.home in place and game.away in place for game in games):
        if not real_life:
            return [Pairing(*pair, Conditions()) for pair in home_and_away(len(teams))]
        games = [RealGame(teams[h].name, teams[a].name) for h, a in home_and_away(len(teams))]
    return [
        Pairing(place[g.home], place[g.away], Conditions(g.neutral, g.knockout, lineups=g.lineups))
        for g in (sport_of(teams[0]).real_games(teams, games, real_life) if teams else ())
        if g.home in place and g.away in place
    ]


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
    list_games: bool = False,
) -> Averages:
    """The means of playing all the pairings `times` times."""
    trials = [
        (
            index,
            (pair.home, pair.away),
            Setup((teams[pair.home], teams[pair.away]), charts, rules, pair.conditions),
            range(first, min(first + _GAMES_A_JOB, times)),
        )
        for index, pair in enumerate(pairings)
        for first in range(0, times, _GAMES_A_JOB)
    ]
    tallies = [new_tally(team, sport.stats) for team in teams]
    wins, draws, outcomes = [0] * len(teams), [0] * len(teams), Counter[int]()
    games, listed = len(pairings) * times, list[GameLine]()
    play = partial(_play_pairing, sport, seed, list_games)
    for batch in run_trials(play, trials, games, workers):
        for sides, counted, winners, lines in batch:
            listed += lines
            for side, team in enumerate(sides):
                tallies[team] = _added(tallies[team], counted[side])
                wins[team] += winners[side]
                draws[team] += winners[NOBODY]
            outcomes.update(winners)
        progress(outcomes.total() / games, "Playing")
    played = [
        TeamMeans(
            side_score(team, tallies[index], sport.stats, times),
            sum((pair.home == index) + (pair.away == index) for pair in pairings),
            wins[index] / times,
            draws[index] / times,
        )
        for index, team in enumerate(teams)
    ]
    return Averages(played, _shares(outcomes), sorted(listed, key=lambda game: game.time))


def _play_pairing(
    sport: AnySport,
    seed: int,
    list_games: bool,
    trial: tuple[int, tuple[int, int], AnySetup, range],
) -> tuple[tuple[int, int], list[Tally], Counter[int], list[GameLine]]:
    pairing, sides, setup, times = trial
    match_up, first_seed = MatchUp(sport, setup), seed_for(seed, pairing)
    tallies, tables = match_up.new_tallies(), (Table(first_seed + time) for time in times)
    if not list_games:
        return sides, tallies, Counter(map(winner_in_play, match_up.results(tables, tallies))), []
    winners, lines = Counter[int](), []
    in_goal = itemgetter(*(index for index, stat in enumerate(sport.stats) if stat.in_goal))
    for time, table in zip(times, tables, strict=True):
        home, away = own = match_up.new_tallies()
        (result,) = match_up.results([table], own)
        winners[winner_in_play(result)] += 1
        goalies = _credited(map(in_goal, home[:NOBODY])), _credited(map(in_goal, away[:NOBODY]))
        players = _credited(home[:NOBODY]), _credited(away[:NOBODY])
        lines.append(GameLine(time, sides, result.score, result.overtime, goalies, players))
        tallies = list(map(_added, tallies, own))
    return sides, tallies, winners, lines


def _credited(rows: Iterable[Sequence[int]]) -> int:
    """How many have any figure. Where there are line-ups, taking part is one."""
    return sum(map(any, rows))


def _added(tally: Tally, more: Tally) -> Tally:
    rows = zip(tally, more, strict=True)
    return [list(map(add, old, new)) if any(new) else old for old, new in rows]


def chances(sport: AnySport, setup: AnySetup, inputs: list[Input], games: int = 600) -> list[float]:
    """The shares of home wins, away wins and ties after `inputs`, blind to the game's own seed."""
    match_up = MatchUp(sport, setup)
    tables = (ContinuingTable(seed_for(number, "chances"), inputs) for number in range(games))
    return _shares(
        Counter(game.winner for game in match_up.results(tables, match_up.new_tallies()))
    )


def _shares(winners: Counter[int]) -> list[float]:
    return [winners[side] / max(winners.total(), 1) for side in (HOME, AWAY, NOBODY)]
