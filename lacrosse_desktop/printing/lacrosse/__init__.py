"""What lacrosse prints."""

from functools import partial

from lacrosse_desktop.printing.document import Paper, Section
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lacrosse.deck import deck_pages
from lacrosse_desktop.printing.lacrosse.guide import chart_pages, how_to_play
from lacrosse_desktop.printing.lacrosse.sheet import LacrosseSheet, sheet_pages
from lacrosse_desktop.printing.lacrosse.team_card import team_card
from lacrosse_desktop.printing.sport_pages import SportPages
from lacrosse_desktop.sports.lacrosse.cards import Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts


class LacrossePages(SportPages[Team, LacrosseCharts]):
    has_deck = True

    def sheet(self, sheet: LacrosseSheet, paper: Paper) -> list[Drawing]:
        return sheet_pages(sheet, paper)

    def cards(self, team: Team, paper: Paper) -> list[Drawing]:
        return team_card(team, paper)

    def kit(self, charts: LacrosseCharts, backs: bool) -> list[Section]:
        def reading(paper: Paper) -> list[Drawing]:
            pages = [*how_to_play(paper), *chart_pages(charts, paper)]
            # Printed on both sides, the deck has to start on the front of a sheet.
            return pages + [paper.page()] * (backs and len(pages) % 2)

        return [reading, partial(deck_pages, charts, backs)]
