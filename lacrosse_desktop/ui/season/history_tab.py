"""The History tab: the champions, club records and careers of this season and those before it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from lacrosse_desktop.reports.article import Shared
from lacrosse_desktop.reports.grid import Grid, one_line
from lacrosse_desktop.season.history import years
from lacrosse_desktop.season.history.tables import History
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, panel, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, ListingView
from lacrosse_desktop.ui.season.next_season_dialog import start_next_season
from lacrosse_desktop.ui.season.player_list import PlayerList
from lacrosse_desktop.ui.season.tab import SeasonTab
from lacrosse_desktop.words import counted


class HistoryTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.history: History | None = None
        self.runner, self._by_club = TaskRunner(self), TaskRunner(self)
        self.note = label("Adding up the seasons…", "muted")
        self.runner.failed.connect(self.note.setText)
        self.club = combo("Club")
        self.club.setMinimumWidth(220)
        self.next = button("Next Season…", lambda: start_next_season(self, controller), "primary")
        self.champions, self.clubs, self.records, self.awards = (
            Board(ListingView(controller)) for _ in range(4)
        )
        self.clubs.view.dispensable = ("best", "conceded", "scored")
        self.list = PlayerList(controller)
        self.list.dispensable = ()
        self.careers = Board(self.list, self.list.search)
        self.pages = QTabWidget()
        self.pages.setAccessibleName("History")
        lower = row(self.clubs, self.records, spacing=10, shares=(4, 5))
        honours = column(self.champions, lower, spacing=10, shares=(0, 1))
        for name, layout in (
            ("Champions and Records", honours),
            ("Careers", column(self.careers)),
            ("Awards", column(self.awards)),
        ):
            layout.setContentsMargins(0, 8, 0, 0)
            self.pages.addTab(panel(layout, ""), name)
        self.pages.setCornerWidget(panel(row(self.note, self.club, self.next), ""))
        self.setLayout(column(self.pages, margin=10))
        self.club.activated.connect(self._show_club)
        self.clubs.view.opened.connect(self._open_club)
        self.list.opened.connect(self._open_career)

    def refresh(self) -> None:
        self.runner.start(lambda _: self._added_up(), self._show)

    def grids(self) -> Sequence[Shared]:
        if self.runner.busy:
            self.runner.cancel()
            self._show(self._added_up())
        return super().grids()

    def _added_up(self) -> History:
        return History(self.controller.plan, years.linked(self.controller.file).years)

    def _show(self, history: History) -> None:
        self.history, chosen = history, self.club.currentData()
        champions = history.champions()
        self.champions.show_grid(champions)
        self.champions.fit(6)
        self.note.setText(counted(len(champions.rows), "season"))
        clubs, self._clubs = history.club_table()
        self.clubs.show_grid(clubs)
        self.club.clear()
        self.club.addItem("All clubs")
        for club, name in sorted(history.clubs.items(), key=lambda pair: pair[1]):
            self.club.addItem(one_line(name), club)
        self.club.setCurrentIndex(max(self.club.findData(chosen), 0))
        self._show_club()

    def _show_club(self) -> None:
        if history := self.history:
            club = self.club.currentData()
            self.awards.show_grid(history.awards(club))
            self._by_club.start(
                lambda _: (history.records(club), *history.careers(club)), self._fill
            )

    def _fill(self, made: tuple[Grid, Grid, list[int]]) -> None:
        records, careers, ids = made
        self.records.show_grid(records)
        self.careers.title.setText(careers.title)
        self.list.show_players(
            careers.title, careers.columns, dict(zip(ids, careers.rows, strict=True))
        )

    def _open_club(self, place: int) -> None:
        self.club.setCurrentIndex(self.club.findData(self._clubs[place]))
        self._show_club()

    def _open_career(self) -> None:
        if self.history and (career := self.list.player()) is not None:
            dialogs.run(CareerDialog(self, self.controller, self.history.career(career)))


class CareerDialog(QDialog):
    def __init__(self, parent: QWidget, controller: SeasonController, career: Grid) -> None:
        super().__init__(parent)
        self.setWindowTitle(career.title)
        self.board = Board(ListingView(controller))
        self.board.show_grid(career)
        self.resize(1260, self.board.view.height_for(min(len(career.rows), 20) + 1) + 130)
        self.setLayout(column(self.board, row(STRETCH, button("Close", self.reject)), margin=12))
