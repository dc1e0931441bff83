"""The tabs that games are chosen from: the overview, the schedule and the bracket."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.season import at_table
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables, titles, totals
from lacrosse_desktop.season.reports.listing import game_text
from lacrosse_desktop.season.scheduling import changes
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import button, column, panel, row
from lacrosse_desktop.ui.season.bracket import Bracket
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, Boards, FixtureView, ListingView
from lacrosse_desktop.ui.season.race import RacePlot
from lacrosse_desktop.ui.season.schedule_dialogs import DeductionDialog, FixtureDialog, team_box
from lacrosse_desktop.ui.season.tab import SeasonTab

_MOST_GAMES_SHOWN, _MOST_SIDELINED_SHOWN, _LEADERS = 10, 4, 25
_LOWEST_RACE, _ROOM_FOR_TWO_TABLES = 220, 1100


class _Overview:
    def __init__(self, season: Season) -> None:
        plan = season.plan
        self.tables = tables.every_table(season)
        self.cuts = [plan.going_on(group) for group in season.groups()]
        self.sidelined = tables.sidelined(season, range(len(plan.teams)))
        best = totals.board(totals.Totals.of(season), plan.league.leaders[0], _LEADERS)
        title = f"Leaders: {best.title.lower()}{titles.stage_note(season)}"
        self.leaders = replace(best, title=title)
        self.race = tables.race(season, plan.groups[0], "pace") if len(plan.members) == 1 else {}


class OverviewTab(SeasonTab):
    """The standings, beside the round that has just been played in, or else the current one."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.tables, self.games = Boards(controller, 2), FixtureView(controller)
        self.tables.tight = controller.plan.terms.cup
        self._round = next(iter(controller.plan.rounds))
        self.earlier = button("‹ Earlier", lambda: self._turn(-1), "link")
        self.later = button("Later ›", lambda: self._turn(1), "link")
        self.earlier.setAccessibleName("The round before")
        self.later.setAccessibleName("The round after")
        self._round_board = Board(self.games, self.earlier, self.later)
        self._sidelined, self._leaders = (
            Board(ListingView(controller)),
            Board(ListingView(controller)),
        )
        self._leaders.setMinimumHeight(112)
        left, right = column(self.tables, spacing=10), column(spacing=10)
        right.addWidget(self._round_board, 100)
        right.addWidget(self._sidelined, 100)
        right.addWidget(self._leaders, 1)
        self._race = RacePlot(controller)
        self._race_sheet = panel(column(self._race, margin=6))
        self._race_sheet.hide()
        left.addWidget(self._race_sheet, 1)
        left.setStretch(0, 100)
        layout = self._columns = row(spacing=10, margin=10)
        layout.addLayout(left, 5)
        layout.addLayout(right, 4)
        self.setLayout(layout)
        controller.chosen.connect(self._follow_controller)

    def refresh(self) -> None:
        self.work_out(partial(_Overview, self.controller.season), self._show)

    def _show(self, made: _Overview) -> None:
        self.tables.show_grids(made.tables)
        for view, cut in zip(self.tables.views, made.cuts, strict=False):
            view.cut = cut
        self._sidelined.show_grid(made.sidelined)
        self._sidelined.fit(_MOST_SIDELINED_SHOWN)
        self._sidelined.setVisible(bool(made.sidelined.rows))
        self._leaders.show_grid(made.leaders)
        self._race.show_race("pace", made.race)
        self._fit_race()
        self._follow_controller()

    def grids(self) -> list[Grid]:
        return [*self.tables.grids(), self.games.sorted_grid()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        many = len(self.controller.plan.members) >= 4 and self.width() >= _ROOM_FOR_TWO_TABLES
        self._columns.setStretch(0, 9 if many else 5)
        self._fit_race()

    def _fit_race(self) -> None:
        """Has the race chart fill whatever room a single table leaves below it."""
        plan = self.controller.plan
        table = self.games.height_for(len(plan.teams)) + 40
        fits = len(plan.members) == 1 and self.height() - table > _LOWEST_RACE
        self._race_sheet.setVisible(fits)
        self.tables.setMaximumHeight(table if fits else self.maximumHeight())

    def _follow_controller(self) -> None:
        controller, names = self.controller, list(self.controller.plan.rounds)
        shown = controller.fixture_or_last if controller.latest is None else controller.latest
        self._round = controller.plan.fixtures[shown].round
        games = controller.plan.rounds[self._round]
        self._round_board.show_grid(
            tables.results(controller.season, games, self._round, brief=True)
        )
        self._round_board.fit(_MOST_GAMES_SHOWN)
        self.games.follow_controller()
        self.earlier.setEnabled(self._round != names[0])
        self.later.setEnabled(self._round != names[-1])

    def _turn(self, step: int) -> None:
        rounds = self.controller.plan.rounds
        self.controller.choose(list(rounds.values())[list(rounds).index(self._round) + step][0])


class ScheduleTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.games, self.team = (
            FixtureView(controller),
            team_box(controller, "Whose games", "All teams"),
        )
        self.add = button("Add a Game…", lambda: self._edit(None), "link")
        self.shift = button("Move…", lambda: self._edit(controller.fixture), "link")
        self.remove = button("Remove…", self._remove, "link")
        self.deduct = button("Deduction…", self._deduct, "link")
        links = self.add, self.shift, self.remove, self.deduct
        self._board = Board(self.games, *links, self.team)
        for link in links if not controller.plan.league_games else ():
            link.hide()
        controller.chosen.connect(self._enable)
        self.team.currentIndexChanged.connect(self.refresh)
        self.setLayout(column(self._board, margin=10))

    def refresh(self) -> None:
        season, team = self.controller.season, self.team.currentIndex() - 1
        fixtures = season.fixtures_of(team) if team >= 0 else season.games()
        self.work_out(partial(tables.results, season, fixtures, "Schedule and results"), self._show)

    def _show(self, games: Grid) -> None:
        self._board.show_grid(games)
        self.games.follow_controller()
        self._enable()

    def _enable(self) -> None:
        season, fixture = self.controller.season, self.controller.fixture
        for link in (self.shift, self.remove):
            link.setEnabled(fixture is not None and changes.can_change(season, fixture))

    def _edit(self, fixture: int | None) -> None:
        dialogs.run(FixtureDialog(self, self.controller, fixture))

    def _remove(self) -> None:
        controller, fixture = self.controller, self.controller.fixture_or_last
        question = f"Remove {game_text(controller.season, fixture)} from the schedule?"
        if at_table.begun(controller.file, fixture):
            question += (
                "\n\nYou have begun it at the table. That game stays saved, but will not count."
            )
        if dialogs.ask(self, question, "Remove It"):
            controller.reschedule(lambda season: changes.removed(season, fixture))

    def _deduct(self) -> None:
        dialogs.run(DeductionDialog(self, self.controller))


class BracketTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.bracket = Bracket(controller)
        self.setLayout(column(self.bracket, margin=4))

    def refresh(self) -> None:
        self.bracket.sheet.update()

    def grids(self) -> list[Grid]:
        season = self.controller.season
        games = tables.results(season, season.plan.knockouts, "Knockout rounds")
        return [titles.shared(games, season)]
