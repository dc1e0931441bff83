"""A season's fixtures as trials play them: again and again, without recording anything."""

from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.season.model.state import Season


class TrialFixtures:
    """The match-ups of a season, each prepared when it is first played."""

    def __init__(self, season: Season, absent: dict[int, tuple[list[str], list[str]]]) -> None:
        self.season, self._absent = season, absent
        self._ready: dict[object, MatchUp] = {}

    def game(self, now: Season, fixture: int, time: int) -> tuple[MatchUp, Table]:
        """The teams that have reached a fixture by `now`, and their table in one trial."""
        leg = now.plan.first_leg(fixture)
        key = fixture, now.sides(fixture), leg is None or now.results[leg].result.score
        if key not in self._ready:
            setup = now.setup(fixture, self._absent.get(fixture, ([], [])))
            self._ready[key] = MatchUp(now.plan.sport, setup)
        return self._ready[key], Table(seed_for(now.plan.terms.seed, "trial", fixture, time))
