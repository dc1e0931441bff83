"""The wizard's last pages: the build under way, and what came of it."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QProgressBar,
    QTabWidget,
    QWidget,
)

from lacrosse_desktop.errors import Progress
from lacrosse_desktop.importer import builder
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, panel, row
from lacrosse_desktop.words import counted

FITTING = 0.6
"""The share of the progress bar that comes before the replays."""


class BuildReport(NamedTuple):
    built: builder.Built
    times: int
    grids: list[Grid]


def report_on(built: builder.Built, progress: Progress) -> BuildReport:
    def replaying(done: float, _: str) -> None:
        progress(FITTING + done * (1 - FITTING), "Replaying the season")

    return BuildReport(built, *builder.replay_report(built, replaying))


class ProgressPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bar, self._doing = QProgressBar(), label(role="muted")
        self.bar.setAccessibleName("Progress")
        self.bar.setRange(0, 1000)
        self.bar.setFixedWidth(460)
        middle = column(
            STRETCH, label("Building the cards", "heading"), self.bar, self._doing, STRETCH
        )
        self.setLayout(column(panel(row(STRETCH, middle, STRETCH))))

    def show_progress(self, done: float, doing: str) -> None:
        self.bar.setValue(round(done * 1000))
        self._doing.setText(doing[:70])


class ReportPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.summary = label(role="heading", wrap=True), label(role="muted")
        self.teams, self.notes = QListWidget(), QPlainTextEdit(readOnly=True)
        self.teams.setAccessibleName("Teams")
        self.teams.setIconSize(QSize(22, 22))
        self.teams.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.notes.setAccessibleName("Notes and estimates")
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(110)
        self.heading, self.tabs = label(role="heading"), QTabWidget()
        self.tabs.setAccessibleName("Replay against real")
        self._alone = label("The editor can test drive a card against any set.", "muted")
        self._alone.setAlignment(Qt.AlignmentFlag.AlignCenter)
        left = panel(column(self.name, self.summary, self.teams, margin=12))
        left.setFixedWidth(280)
        notes = label("Notes and estimates", "heading")
        right = column(self.heading, self.tabs, self._alone, notes, self.notes)
        right.setStretch(1, 1)
        right.setStretch(2, 1)
        self.setLayout(row(left, right, spacing=12))

    def show_report(self, report: BuildReport) -> None:
        built = report.built
        self.name.setText(built.info.name)
        self.summary.setText(builder.summary(built))
        self.teams.clear()
        for team in sorted(built.teams, key=lambda team: team.name.casefold()):
            self.teams.addItem(QListWidgetItem(emblem_icon(team), team.name))
        self.notes.setPlainText("\n".join(built.info.notes) or "Nothing had to be estimated.")
        replayed = f"Replay against real, over {counted(report.times, 'season')}"
        self.heading.setText(replayed if report.grids else "This set was not replayed")
        while old := self.tabs.widget(0):
            self.tabs.removeTab(0)
            old.deleteLater()
        for grid in report.grids:
            self.tabs.addTab(GridView(grid), grid.title)
        self.tabs.setVisible(bool(report.grids))
        self._alone.setVisible(not report.grids)
