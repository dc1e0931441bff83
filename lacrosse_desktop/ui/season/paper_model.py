"""One team's half of a box score, as a table to type in."""

import re
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.reports.tally import Absence, Stat, Tally, new_tally
from lacrosse_desktop.season.model.absences import served
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS
from lacrosse_desktop.ui.kit.widgets import tip

_INJURED = "injured"
_OUT = Stat("out", "Inj", "Further games that he will miss, injured")
_FIGURE = "[0-9]{0,3}"


class PaperModel(QAbstractTableModel):
    """A row for each player, then one for what nobody is credited with, then the totals."""

    def __init__(self, plan: Plan, team: TeamCard, side: int, before: Outcome | None) -> None:
        super().__init__()
        self._side = side
        self._names = [f"{person.name}  {person.pos}".strip() for person in team.roster()]
        self._names += ["The team, or unknown", "Total"]
        self._stats = [*plan.sport.stats, _OUT]
        self._shown = [index for index, stat in enumerate(self._stats) if stat.key != "score"]
        self._cells = new_tally(team, self._stats)
        if before:
            self._cells = [[*line, 0] for line in before.tally(plan, side, plan.keys)]
        for out in served(plan, before) if before else ():
            if out.side == side and out.reason == _INJURED:
                self._cells[out.player][-1] = out.games

    def tally(self) -> Tally:
        return [cells[:-1] for cells in self._cells]

    def injuries(self) -> list[Absence]:
        hurt = enumerate(cells[-1] for cells in self._cells)
        return [Absence(self._side, row, games, _INJURED) for row, games in hurt if games]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._shown)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return (
            flags | Qt.ItemFlag.ItemIsEditable if index.isValid() and self._open(index) else flags
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (Role.DisplayRole, Role.EditRole):
            rows = self._cells[index.row() : index.row() + 1] or self._cells
            return str(sum(cells[self._shown[index.column()]] for cells in rows) or "")
        if role == Role.TextAlignmentRole:
            return ALIGNMENTS["c"]
        if role == Role.BackgroundRole and not self._open(index):
            return QColor(theme.current().window)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not (index.isValid() and self._open(index) and re.fullmatch(_FIGURE, str(value))):
            return False
        self._cells[index.row()][self._shown[index.column()]] = int(value or 0)
        self.dataChanged.emit(index, self.index(len(self._cells), index.column()))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self._names[section] if role == Role.DisplayRole else None
        stat = self._stats[self._shown[section]]
        if role == Role.ToolTipRole:
            return tip(stat.label)
        return stat.heading if role == Role.DisplayRole else None

    def _open(self, index: Index) -> bool:
        stat = self._stats[self._shown[index.column()]]
        if index.row() < len(self._cells) - 1:
            return not stat.team_only
        return index.row() == len(self._cells) - 1 and stat is not _OUT


class PaperView(QTableView):
    """A typed box score. Digits go straight into a cell, the first replacing what was there."""

    def __init__(self, model: PaperModel, name: str) -> None:
        super().__init__()
        self._typed = ""
        model.setParent(self)
        self.setModel(model)
        self.setCurrentIndex(model.index(0, 0))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setMinimumSectionSize(12)
        self.verticalHeader().setDefaultSectionSize(23)
        self.verticalHeader().setMaximumWidth(260)
        self.verticalHeader().setStyleSheet(f"::section {{ color: {theme.current().ink}; }}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves down, as in a spreadsheet, and does not save a half-typed box score."""
        here, key = self.currentIndex(), event.key()
        if event.text().isdecimal():
            if self.model().setData(here, self._typed + event.text()):
                self._typed += event.text()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._typed = self._typed[:-1] if key == Qt.Key.Key_Backspace else ""
            self.model().setData(here, self._typed)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if (below := here.siblingAtRow(here.row() + 1)).isValid():
                self.setCurrentIndex(below)
        else:
            super().keyPressEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._typed = ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._typed = ""
