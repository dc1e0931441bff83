"""Fitting lacrosse cards to real figures.

`plays` and `chain` work out what any two cards should give, `solver` finds the team traits that
give the real figures, and `players` turns those into ratings. `fitting` sets the order.
`real_life` does the same for the Real life game, with `people`, `schedule`, `scores` and `terms`.
"""

from collections.abc import Sequence

from lacrosse_desktop.cards.figures import Rated, Rater, SeasonFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Progress
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.rating import building, refitting
from lacrosse_desktop.sports.lacrosse.rating.plays import Fouls
from lacrosse_desktop.sports.lacrosse.rating.terms import known_leagues


class LacrosseRater(Rater[Team, LacrosseCharts]):
    def rate(
        self, season: SeasonFigures, charts: LacrosseCharts, progress: Progress
    ) -> Rated[Team]:
        return building.rate(season, Fouls.of(charts), progress)

    def leagues(self) -> dict[str, str]:
        return {key: known.name for key, known in known_leagues().items()}

    def add_real_life(
        self,
        cards: Sequence[Team],
        season: SeasonFigures,
        charts: LacrosseCharts,
        progress: Progress,
        league: str = "",
    ) -> Rated[Team]:
        return building.add_real_life(cards, season, Fouls.of(charts), progress, league)

    def refit(
        self,
        team: Team,
        opponents: Sequence[Team],
        charts: LacrosseCharts,
        progress: Progress,
        games: Sequence[RealGame] = (),
    ) -> Team:
        return refitting.refit(team, opponents, Fouls.of(charts), progress, games)
