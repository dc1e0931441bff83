"""What the tabs of an open season have in common."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.reports.article import Shared
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.ui.kit.waiting import prompt_runner
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.listing_view import ListingView

R = TypeVar("R")


class SeasonTab(QWidget):
    """A tab of the season, which works out what it shows only while it is in sight."""

    def __init__(self, controller: SeasonController) -> None:
        super().__init__()
        self.controller = controller
        self.shown: Season | None = None
        self._adding_up = prompt_runner(self, "Adding up the figures…")
        controller.changed.connect(self.catch_up)

    def refresh(self) -> None:
        raise NotImplementedError

    def work_out(self, work: Callable[[], R], show: Callable[[R], object]) -> None:
        """Off the window's thread, since a season may be of any size."""
        self._adding_up.start_promptly(work, show)

    def grids(self) -> Sequence[Shared]:
        """What the Share menu shares."""
        views = (view for view in self.findChildren(ListingView) if view.isVisibleTo(self))
        return [view.sorted_grid() for view in views if view.grid.rows]

    def catch_up(self) -> None:
        if self.isVisible() and self.shown is not self.controller.season:
            self.shown = self.controller.season
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
