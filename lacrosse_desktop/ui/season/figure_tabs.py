"""The tabs of figures: leaders, teams, players and records."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QStackedWidget

from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import records, tables, titles, totals
from lacrosse_desktop.season.reports.listing import Listing
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, panel, row
from lacrosse_desktop.ui.season.bands import Band
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, Boards, ListingView
from lacrosse_desktop.ui.season.tab import SeasonTab
from lacrosse_desktop.words import fold


class _StagedTab(SeasonTab):
    """A tab of figures for the whole season, or only its league or its knockout games."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        plan = controller.plan
        self.stage = combo("Which games")
        for stage, name in titles.stage_names(plan).items():
            self.stage.addItem(name, stage)
        self.stage.currentIndexChanged.connect(self.refresh)
        if not (plan.league_games and plan.knockouts):
            self.stage.hide()

    def add_up(
        self,
        make: Callable[[totals.Totals], list[Listing]],
        show: Callable[[list[Listing]], object],
    ) -> None:
        """Shows what is made of the chosen games' totals, with their name in each title."""
        season, stage = self.controller.season, self.stage.currentData()

        def work() -> list[Listing]:
            made = make(totals.Totals.of(season, stage))
            return [titles.staged(listing, season, stage) for listing in made]

        self.work_out(work, show)


def _part_box(tab: _StagedTab) -> QComboBox:
    box = combo("Which players")
    box.addItem("Players", "field")
    box.addItem(tab.controller.plan.sport.shown.in_goal, "goal")
    box.currentIndexChanged.connect(tab.refresh)
    return box


class LeadersTab(_StagedTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.boards = Boards(controller, 3)
        self.setLayout(column(row(STRETCH, self.stage), self.boards, margin=10))

    def refresh(self) -> None:
        self.add_up(totals.leaders, self.boards.show_grids)


class PlayersTab(_StagedTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.search = QLineEdit(placeholderText="Find a player or team", clearButtonEnabled=True)
        self.search.setAccessibleName("Find a player or team")
        self.search.setFixedWidth(240)
        self.search.textChanged.connect(self._filter)
        self.part = _part_box(self)
        self._everyone = Listing(title="", columns=[], rows=[])
        self.board = Board(ListingView(controller), self.search, self.part, self.stage)
        self.setLayout(column(self.board, margin=10))

    def refresh(self) -> None:
        teams = range(len(self.controller.plan.teams))
        title, part = self.part.currentText(), self.part.currentData()
        self.add_up(lambda sums: [totals.players(sums, teams, title, part)], self._show)

    def _show(self, made: list[Listing]) -> None:
        [self._everyone] = made
        self._filter()

    def _filter(self) -> None:
        every, wanted = self._everyone, fold(self.search.text())
        lines = enumerate(every.rows)
        kept = [at for at, line in lines if not wanted or wanted in fold(f"{line[0]} {line[1]}")]
        rows, links = [every.rows[at] for at in kept], [every.links[at] for at in kept]
        self.board.show_grid(replace(every, rows=rows, links=links))


class TeamsTab(_StagedTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.teams = QListWidget()
        self.teams.setAccessibleName("Teams")
        self.teams.setFixedWidth(205)
        self.teams.setSpacing(2)
        self.teams.addItem("All teams")
        for name in controller.cards:
            self.teams.addItem(QListWidgetItem(controller.icon(name), name))
        self.teams.setCurrentRow(controller.plan.terms.my_team + 1)
        self.teams.currentRowChanged.connect(self.refresh)
        self.band = Band()
        self.part = _part_box(self)
        self.every, self.games = (Board(ListingView(controller)) for _ in range(2))
        self.players = Board(ListingView(controller), self.part)
        own = column(self.band, spacing=10)
        own.addWidget(self.players, 3)
        own.addWidget(self.games, 2)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.every)
        self._pages.addWidget(panel(own, ""))
        self.setLayout(row(column(self.teams, self.stage), self._pages, spacing=10, margin=10))

    def refresh(self) -> None:
        season, team = self.controller.season, self.teams.currentRow() - 1
        self._pages.setCurrentIndex(team >= 0)
        if team < 0:
            self.add_up(lambda sums: [totals.teams(sums)], lambda made: self.every.show_grid(*made))
            return
        card = season.plan.teams[team]
        title, part = f"{card.name}: {self.part.currentText().lower()}", self.part.currentData()

        def show(made: list[Listing]) -> None:
            champions = team == season.champion
            self.band.show_team(card, card.full_name, _standing(season, team), champions)
            self.players.show_grid(*made)
            self.games.show_grid(tables.team_games(season, team))

        self.add_up(lambda sums: [totals.players(sums, [team], title, part)], show)


class RecordsTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.boards = Boards(controller, 2)
        self.setLayout(column(self.boards, margin=10))

    def refresh(self) -> None:
        season = self.controller.season
        self.work_out(
            lambda: [titles.staged(grid, season) for grid in records.records(season)],
            self.boards.show_grids,
        )


def _standing(season: Season, team: int) -> str:
    plan, line = season.plan, season.standings_after(season.fixtures_of(team)).lines[team]
    drawn = f", drawn {line.draws}" if plan.league.draws else ""
    parts = [f"Won {line.wins}{drawn}, lost {line.losses}"]
    parts.append(f"scored {line.scored}, conceded {line.conceded}")
    if plan.league_games:
        group = plan.groups[team]
        table = season.table(group)
        parts.append(f"{table.index(team) + 1} of {len(table)} in {group or 'the table'}")
    return "  ·  ".join(parts)
