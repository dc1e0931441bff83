"""The tabs that play games over and over: the replay against real life, and what if."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QProgressBar

from lacrosse_desktop.errors import Progress
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import titles
from lacrosse_desktop.season.reports.listing import Listing
from lacrosse_desktop.simulation import luck, odds
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.grid_view import EMPTY
from lacrosse_desktop.ui.kit.pickers import combo
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import Board, ListingView
from lacrosse_desktop.ui.season.schedule_dialogs import team_box
from lacrosse_desktop.ui.season.tab import SeasonTab

_TIMES = (200, 1000, 5000, 20_000)


class WorkingTab(SeasonTab):
    """A tab with a background task, its bar and a Stop button. The task goes on out of sight."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.runner = TaskRunner(self)
        self.bar = QProgressBar(maximum=1000)
        self.stop_button = button("Stop", lambda: self.runner.cancel())
        self.bar.setAccessibleName("Progress")
        self.bar.setFixedWidth(160)
        # If a click gave it the focus, hiding it would pass that on to the season's Back button.
        self.stop_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget in (self.bar, self.stop_button):
            widget.hide()
            self.runner.ended.connect(widget.hide)
        self.runner.progressed.connect(lambda share, _: self.bar.setValue(round(share * 1000)))
        self.runner.failed.connect(lambda message: dialogs.tell(self, message))

    def catch_up(self) -> None:
        if self.shown is not self.controller.season:
            self.runner.cancel()
        super().catch_up()

    def start(self, work: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
        self.runner.start(work, done)
        self.bar.setValue(0)
        self.bar.show()
        self.stop_button.show()


class RealTab(WorkingTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.luck: luck.Luck | None = None
        self._subjects = [luck.subjects(controller.plan, players) for players in (False, True)]
        self.choices = combo("The teams' figure"), combo("The players' figure")
        self.boards = [Board(ListingView(controller), choice) for choice in self.choices]
        for board, key in zip(self.boards, ("verdict", "team"), strict=True):
            board.view.dispensable = ("cards", key)
        self._note = label(role="muted", wrap=True)
        for choice, subjects in zip(self.choices, self._subjects, strict=True):
            for key, words in subjects.items():
                choice.addItem(words, key)
            choice.currentIndexChanged.connect(self._show)
        foot, both = row(self.bar, self.stop_button), row(spacing=10)
        foot.insertWidget(0, self._note, 1)
        for board, share in zip(self.boards, (5, 6), strict=True):
            both.addWidget(board, share)
        self.setLayout(column(both, foot, margin=10))
        if self._subjects[1] and not self._subjects[0]:  # such as teams that were drafted
            self.boards[0].hide()

    def refresh(self) -> None:
        self.luck = None
        self._show()
        self._measure()

    def luck_for(self, season: Season) -> luck.Luck | None:
        return self.luck if self.shown is season else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._measure()

    def _measure(self) -> None:
        season = self.controller.season
        if not self.luck and not self.runner.busy and luck.compared(season) and any(self._subjects):
            self.start(lambda progress: luck.measure(season, progress), self._measured)

    def _measured(self, found: luck.Luck) -> None:
        self.luck = found
        self._show()

    def _fill(self, grids: dict[Board, Listing]) -> None:
        note = titles.compared_note(self.controller.season)
        for board, grid in grids.items():
            board.show_grid(replace(grid, title=grid.title + note))

    def _show(self) -> None:
        season, found = self.controller.season, self.luck
        keys = [choice.currentData() for choice in self.choices]
        makers = luck.teams_beside_real, luck.players_beside_real
        wanted = zip(self.boards, makers, keys, strict=True)
        self.work_out(lambda: {b: make(season, k, found) for b, make, k in wanted if k}, self._fill)
        note = "Real is scaled to the games played. "
        if not any(self._subjects):
            note = "These cards hold no real figures to compare with."
        elif self.luck:
            note += (
                f"Cards is the average of {self.luck.times} more replays. Outside the luck range, "
                "a replay (the dot) is a fluke, and a real figure (the stroke) points to the card."
            )
        elif luck.compared(season):
            note += "The luck ranges take a few seconds: the same games are played over and over."
        self._note.setText(note)


class WhatIfTab(WorkingTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self._so_far: list[odds.Odds] = []
        """The latest odds, which the task replaces as it plays on."""
        self.runner.progressed.connect(self._show_odds)
        self.times = combo("How many times")
        self.times.addItems([f"{times:,} times" for times in _TIMES])
        self.times.setCurrentIndex(1)
        self.rest_button = button("Play Out the Rest", self._play_the_rest, "primary")
        self.match_button = button("Play This Match-up", self._play_match_up)
        self.home, self.away = team_box(controller, "Home team"), team_box(controller, "Away team")
        self.away.setCurrentIndex(1)
        for box in (self.home, self.away):
            box.setMinimumContentsLength(8)
        self.neutral = QCheckBox("Neutral ground")
        self.odds = Board(ListingView(controller), self.rest_button)
        self.match = Board(ListingView(controller), self.match_button)
        teams = row(label("v"), self.neutral, margin=4)
        teams.insertWidget(0, self.home, 1)
        teams.insertWidget(2, self.away, 1)
        self.match.box.insertLayout(1, teams)
        both = row(spacing=10)
        both.addWidget(self.odds, 6)
        both.addWidget(self.match, 5)
        note = label("Every game is played in full, on all cores. Nothing is recorded.", "muted")
        foot = row(self.times, note, STRETCH, self.bar, self.stop_button)
        self.setLayout(column(both, foot, margin=10))
        self.odds.view.dispensable = ("place",)
        self.odds.view.if_empty = "Every game has been played."
        self.match.view.if_empty = "Choose two teams to see how they would fare."
        self.match.show_grid(replace(EMPTY, title="One match-up"))

    def refresh(self) -> None:
        """Takes down odds that were worked out for an earlier day."""
        season = self.controller.season
        blank, left = odds.odds_table(season, None), bool(season.unplayed())
        self.rest_button.setEnabled(left)
        self.odds.show_grid(blank if left else replace(EMPTY, title=blank.title))

    def _play_the_rest(self) -> None:
        season, times = self.controller.season, _TIMES[self.times.currentIndex()]
        so_far: list[odds.Odds] = []
        self._so_far = so_far

        def work(progress: Progress) -> None:
            for found in odds.odds(season, times):
                so_far[:] = [found]
                progress(found.times / times, "")

        self.start(work, self._show_odds)

    def _show_odds(self, *_: object) -> None:
        if self._so_far:
            self.odds.show_grid(odds.odds_table(self.controller.season, self._so_far[0]))

    def _play_match_up(self) -> None:
        teams = self.home.currentIndex(), self.away.currentIndex()
        plan, times = self.controller.plan, _TIMES[self.times.currentIndex()]
        neutral, self._so_far = self.neutral.isChecked(), []
        work = partial(odds.match_up, plan, teams, neutral, times)
        self.start(work, self.match.show_grid)
