"""The Rosters tab: trades, releases and signings, or the draft while there is one."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QStackedLayout

from lacrosse_desktop.reports.article import Shared
from lacrosse_desktop.season.reports.titles import shared
from lacrosse_desktop.season.rosters import tables
from lacrosse_desktop.season.rosters.drafting import DraftRoom
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.draft_board import DraftBoard
from lacrosse_desktop.ui.season.draft_dialog import DraftDialog
from lacrosse_desktop.ui.season.tab import SeasonTab
from lacrosse_desktop.ui.season.trade_desk import TradeDesk


class RostersTab(SeasonTab):
    def __init__(self, controller: SeasonController) -> None:
        super().__init__(controller)
        self.board: DraftBoard | None = None
        self._stack = QStackedLayout(self)

    @cached_property
    def desk(self) -> TradeDesk:
        self._stack.addWidget(desk := TradeDesk(self.controller))
        desk.draft.clicked.connect(self._hold_draft)
        return desk

    def refresh(self) -> None:
        if self.board:
            self.board.hide()
            self._stack.removeWidget(self.board)
            self.board.deleteLater()
        self.board, file = None, self.controller.file
        self.work_out(lambda: DraftRoom(file) if file.draft else None, self._show)

    def _show(self, room: DraftRoom | None) -> None:
        if room:
            self.board = DraftBoard(self.controller, room)
            self.board.interrupted.connect(self.refresh)
            self._stack.addWidget(self.board)
        else:
            self.desk.refresh()
        self._stack.setCurrentWidget(self.board or self.desk)

    def grids(self) -> Sequence[Shared]:
        made = shared(tables.moves_grid(self.controller.plan), self.controller.season)
        return [made] if made.rows and not self.board else super().grids()

    def _hold_draft(self) -> None:
        if dialogs.run(DraftDialog(self, self.controller)) and not self.board:
            self.refresh()
