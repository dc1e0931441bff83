"""What soccer prints."""

from functools import partial

from lacrosse_desktop.printing.document import Paper, Section
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.soccer.guide import chart_pages, how_to_play
from lacrosse_desktop.printing.soccer.player_cards import player_cards
from lacrosse_desktop.printing.soccer.sheet import sheet_pages
from lacrosse_desktop.printing.sport_pages import ScoreSheet, SportPages
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.charts import SoccerCharts


class SoccerPages(SportPages[Team, SoccerCharts]):
    def sheet(self, sheet: ScoreSheet[Team, SoccerCharts], paper: Paper) -> list[Drawing]:
        return sheet_pages(sheet, paper)

    def cards(self, team: Team, paper: Paper) -> list[Drawing]:
        return player_cards(team, paper)

    def kit(self, charts: SoccerCharts, backs: bool) -> list[Section]:
        return [how_to_play, partial(chart_pages, charts)]
