"""Playing a season's games many times over, on every core, without recording anything."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from lacrosse_desktop.engine.log import Log
from lacrosse_desktop.engine.sport import AnySetup, Play
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.simulation.workers import cores, run_jobs

R = TypeVar("R")
Absent = dict[int, tuple[list[str], list[str]]]
_GAMES_A_JOB = 600
_WORTH_A_POOL = 2000


class Rehearsal:
    """A season whose match-ups are each prepared once, however often they are played."""

    def __init__(self, season: Season, absent: Absent) -> None:
        self.season = season
        self._absent = absent
        self._ready: dict[tuple[int, tuple[int, int]], tuple[AnySetup, Play]] = {}

    def play(self, now: Season, fixture: int, time: int) -> tuple[AnySetup, Log]:
        """`now` says who has reached the fixture."""
        key = fixture, now.sides(fixture)
        if key not in self._ready:
            setup = now.setup(fixture, self._absent.get(fixture, ([], [])))
            self._ready[key] = setup, now.plan.sport.prepare(setup)
        setup, play = self._ready[key]
        table = Table(seed_for(now.plan.terms.seed, "trial", fixture, time))
        play(table)
        return setup, table.log


def run_trials(
    trial: Callable[[Rehearsal, int], R],
    season: Season,
    absent: Absent,
    games: int,
    times: int,
    workers: int | None,
) -> Iterator[Sequence[R]]:
    """`trial(rehearsal, time)` for each time, a few at once. Each plays about `games` games."""
    # Pickled once, and unpickled once in each worker. It never leaves this program's processes.
    packed = pickle.dumps((season.plan, season.results, absent))
    size = max(_GAMES_A_JOB // max(games, 1), 1)
    jobs = [(trial, packed, range(at, min(at + size, times))) for at in range(0, times, size)]
    workers = workers or (cores() if games * times >= _WORTH_A_POOL else 1)
    try:
        yield from run_jobs(_run, jobs, workers)
    finally:
        _rehearsal.cache_clear()


def _run(job: tuple[Callable[[Rehearsal, int], Any], bytes, range]) -> list[Any]:
    trial, packed, times = job
    return [trial(_rehearsal(packed), time) for time in times]


@lru_cache(maxsize=1)
def _rehearsal(packed: bytes) -> Rehearsal:
    plan, results, absent = pickle.loads(packed)
    return Rehearsal(Season(plan, results), absent)
