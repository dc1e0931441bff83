"""An open season: its banner, its tabs and its menus."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports.listing import Link
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import action, column, panel
from lacrosse_desktop.ui.season.banner import SeasonBanner
from lacrosse_desktop.ui.season.chance_tabs import RealTab, WhatIfTab
from lacrosse_desktop.ui.season.commands import SeasonCommands
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.figure_tabs import LeadersTab, PlayersTab, RecordsTab, TeamsTab
from lacrosse_desktop.ui.season.fixture_tabs import BracketTab, OverviewTab, ScheduleTab
from lacrosse_desktop.ui.season.history_tab import HistoryTab
from lacrosse_desktop.ui.season.news_tabs import AwardsTab, NewsTab
from lacrosse_desktop.ui.season.next_season_dialog import start_next_season
from lacrosse_desktop.ui.season.race import RaceTab
from lacrosse_desktop.ui.season.rosters_tab import RostersTab
from lacrosse_desktop.ui.season.tab import SeasonTab
from lacrosse_desktop.ui.season.terms_form import SettingsDialog
from lacrosse_desktop.ui.shell import Shell

_HAILED_MS = 4500
T = TypeVar("T", bound=SeasonTab)
_TITLES: dict[type[SeasonTab], str] = {
    OverviewTab: "Standings",
    BracketTab: "Bracket",
    ScheduleTab: "Schedule",
    NewsTab: "News",
    LeadersTab: "Leaders",
    TeamsTab: "Teams",
    PlayersTab: "Players",
    RostersTab: "Rosters",
    RaceTab: "Race",
    RecordsTab: "Records",
    AwardsTab: "Awards",
    HistoryTab: "History",
    RealTab: "Against Real",
    WhatIfTab: "What If",
}


class SeasonView(QWidget):
    """The open season's banner and tabs. A tab is made when it is first shown."""

    def __init__(self, file: SeasonFile, shell: Shell, leave: Callable[[], None]) -> None:
        super().__init__()
        self.controller = SeasonController(file, shell, self)
        self.commands = SeasonCommands(self.controller, self)
        self.banner = SeasonBanner(self.controller, self.commands, leave)
        plan = self.controller.plan
        lacking = [] if plan.league_games else [OverviewTab, RaceTab]
        self._kinds = [
            k for k in _TITLES if k not in lacking and (plan.knockouts or k is not BracketTab)
        ]
        self._made: dict[type[SeasonTab], SeasonTab] = {}
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The season")
        for kind in self._kinds:
            self.tabs.addTab(panel(column(), ""), _TITLES[kind])
        self.tabs.currentChanged.connect(self._front)
        self.setLayout(column(self.banner, self.tabs, spacing=2))
        self.book = action(self, "Season &Book…", self._print_book, "Ctrl+Shift+B")
        self.settings = action(self, "Se&ttings…", self._edit_settings, "Ctrl+,")
        self.rosters = action(
            self, "Trades and &Draft", lambda: self.show_tab(RostersTab), "Ctrl+D"
        )
        self.next = action(self, "Ne&xt Season…", lambda: start_next_season(self, self.controller))
        self.share = share_menu(self, lambda: self._front().grids())
        self.share.setTitle("&Share This Tab")
        self.controller.opened.connect(self._open)
        self._champion = self.controller.season.champion
        self.controller.changed.connect(self._hail_champions)
        if file.draft:
            self.show_tab(RostersTab)
        self._front()

    def show_tab(self, kind: type[T]) -> T:
        self.tabs.setCurrentIndex(self._kinds.index(kind))
        return cast(T, self._front())

    def wind_up(self) -> None:
        """Stops all work in the background."""
        self.controller.stop()
        for runner in self.findChildren(TaskRunner):
            runner.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._hail_champions()

    def _hail_champions(self) -> None:
        """A banner over the tabs for a few seconds, once a new title can be seen."""
        champion, plan = self.controller.season.champion, self.controller.plan
        if not self.isVisible() or champion == self._champion:
            return
        self._champion = champion
        if champion != NOBODY:
            from lacrosse_desktop.ui.table.celebration import Celebration

            team = plan.teams[champion]
            banner = Celebration(self, (team, team))
            banner.show_title(team.name, not self.controller.shell.settings.reduced_motion)
            self.tabs.currentChanged.connect(banner.hide)
            QTimer.singleShot(_HAILED_MS, banner, banner.deleteLater)

    def _front(self) -> SeasonTab:
        kind = self._kinds[self.tabs.currentIndex()]
        if kind not in self._made and (layout := self.tabs.currentWidget().layout()):
            self._made[kind] = kind(self.controller)
            layout.addWidget(self._made[kind])
            self._made[kind].show()
        return self._made[kind]

    def _open(self, link: Link) -> None:
        controller = self.controller
        if link.kind == "team":
            self.show_tab(TeamsTab).teams.setCurrentRow(link.number + 1)
        elif link.kind == "player":
            from lacrosse_desktop.ui.season.details import PlayerDialog

            dialogs.run(PlayerDialog(self, controller, link.player))
        elif link.number in controller.season.results:
            self.commands.show_game(link.number)
        else:
            controller.choose(link.number)
            self.banner.main.setFocus()

    def _edit_settings(self) -> None:
        dialogs.run(SettingsDialog(self, self.controller))

    def _print_book(self) -> None:
        from lacrosse_desktop.ui.printing.dialog import PrintDialog
        from lacrosse_desktop.ui.season.book import BookChoices, SeasonBook

        real, season = self.findChild(RealTab), self.controller.season
        whole = SeasonBook(season, real.luck_for(season) if real else None)
        choices = BookChoices(whole, self.controller.shell.settings.remembered)
        dialogs.run(PrintDialog(self, "Print the season book", choices))
