"""The innermost loop of every simulation: one setup, played many times and only counted."""

from collections.abc import Iterable, Iterator, Sequence

from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.reports.tally import Result, Tally, new_tally


class MatchUp:
    """A setup that is prepared once, however often it is played."""

    def __init__(self, sport: AnySport, setup: AnySetup) -> None:
        self.sport, self.setup = sport, setup
        self.play = sport.prepare(setup)

    def new_tallies(self) -> list[Tally]:
        return [new_tally(team, self.sport.stats) for team in self.setup.teams]

    def results(self, tables: Iterable[Table], tallies: Sequence[Tally]) -> Iterator[Result]:
        """The result of a game at each table, whose figures are added to the sides' tallies."""
        play, count, (home, away) = self.play, self.sport.count, tallies
        for table in tables:
            play(table)
            yield count(table.log, home, away)
