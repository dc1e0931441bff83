"""Any Grid as a Qt table that sorts and can be shared."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView, QWidget

from lacrosse_desktop.reports.grid import Column, Grid, Value
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painted_table import PaintedTable, Spans
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS, draw_text
from lacrosse_desktop.ui.kit.widgets import tip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
EMPTY = Grid(title="", columns=[], rows=[])
_HEADER_HEIGHT, _ROW_HEIGHT = 29, 23
_PADDING, _SPARE_PADDING = 3, 5
_DIGITS = re.compile(r"(\d{1,18})")


class GridModel(QAbstractTableModel):
    def __init__(self, grid: Grid = EMPTY, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sorting = (-1, Qt.SortOrder.AscendingOrder)
        self.set_grid(grid)

    def set_grid(self, grid: Grid) -> None:
        self.beginResetModel()
        self.grid = grid
        self._rows = grid.all_rows()
        self.order = list(range(len(grid.rows)))
        """For each row on show, its place in the grid."""
        column, direction = self._sorting
        if 0 <= column < len(grid.columns):
            descending = direction == Qt.SortOrder.DescendingOrder
            values = [row[column] for row in grid.rows]
            keys = {value: _sort_key(value) for value in set(values)}
            self.order.sort(key=lambda row: keys[values[row]], reverse=descending)
            self.order.sort(key=lambda row: values[row] in (None, ""))
        self.order += range(len(grid.rows), len(self._rows))
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = (column, order)
        self.set_grid(self.grid)

    def values(self, row: int) -> list[Value]:
        """Of a row on show."""
        return self._rows[self.order[row]]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == _DISPLAY and index.isValid():
            place = index.column()
            return self.grid.columns[place].text(self.values(index.row())[place])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.grid.columns):
            return None
        column = self.grid.columns[section]
        if role == _DISPLAY:
            return column.label
        if role == _ALIGNMENT:
            return ALIGNMENTS[column.align]
        if role == Role.InitialSortOrderRole:
            # The most goals come first, but so does the first place or game.
            figures = section > 0 and column.kind == "number"
            return (Qt.SortOrder.DescendingOrder if figures else Qt.SortOrder.AscendingOrder).value
        if role == Role.ToolTipRole and column.tip:
            return tip(column.tip)
        return None


# Looking these up is a large part of painting a table.
_DISPLAY, _ALIGNMENT = int(Role.DisplayRole), int(Role.TextAlignmentRole)


class GridView(PaintedTable):
    """A grid on screen. Text columns take spare width, and right-click offers Share."""

    opened = Signal(int)
    """A double click or Enter on a row, by its place in the grid."""

    def __init__(self, grid: Grid = EMPTY, sortable: bool = True) -> None:
        super().__init__()
        self.grid_model = GridModel(parent=self)
        self.dispensable: tuple[str, ...] = ()
        """The keys of columns that give way, in this order, where there is too little room."""
        self._widths: list[int] = []
        self.setModel(self.grid_model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.plain, self.bold = theme.font(13), theme.font(13, bold=True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(12)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setFixedHeight(_HEADER_HEIGHT)  # to be known before the table is styled
        header.setMinimumSectionSize(12)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(sortable)
        self.doubleClicked.connect(self._open)
        self.show_grid(grid)

    @property
    def grid(self) -> Grid:
        return self.grid_model.grid

    def show_grid(self, grid: Grid) -> None:
        """Shows a grid, keeping the sorting and the scroll position."""
        if grid == self.grid:
            return
        scrolled = self.verticalScrollBar().value()
        self._widths = []  # a change of scroll bars may ask for them before they are measured
        self.grid_model.set_grid(grid)
        self.setAccessibleName(grid.title)
        self._widths = [self.width_for(column) for column in range(len(grid.columns))]
        self._share_width()
        self.verticalScrollBar().setValue(scrolled)

    def width_for(self, column: int) -> int:
        """The width that a column needs, before spare width is shared out."""
        shown, plain = self.grid.columns[column], self.fontMetrics()
        values = {row[column] for row in self.grid.all_rows()}
        texts = sorted(map(shown.text, values), key=len)[-8:]
        widest = max(plain.horizontalAdvance(text) for text in (shown.label, *texts))
        return min(round(widest * 1.06) + 14, 420)

    @staticmethod
    def line_up(views: Sequence["GridView"]) -> None:
        """Gives tables that have the same columns the same column widths."""
        alike: dict[tuple[Column, ...], list[GridView]] = {}
        for view in views:
            alike.setdefault(tuple(view.grid.columns), []).append(view)
        for own in alike.values():
            widths = [max(each) for each in zip(*(view._widths for view in own), strict=True)]
            for view in own:
                view._widths = widths
                view._share_width()

    def height_for(self, rows: int) -> int:
        return _HEADER_HEIGHT + rows * _ROW_HEIGHT + 4

    def selected(self) -> int | None:
        """The selected row's place in the grid."""
        rows = [self.grid_model.order[index.row()] for index in self.selectedIndexes()]
        return rows[0] if rows and rows[0] < len(self.grid.rows) else None

    def select(self, place: int) -> None:
        self.selectRow(self.grid_model.order.index(place))

    def natural_width(self) -> int:
        return sum(self._widths) + 4

    def narrowest_width(self) -> int:
        """The width with the least padding, and room for a scroll bar."""
        return _squeezed(self._widths_within(0)) + 14

    def fit_to_rows(self) -> None:
        """Makes the table as tall as its rows, so that it does not scroll by itself."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(self.natural_width())
        self.setFixedHeight(self.height_for(self.grid_model.rowCount()))

    def sorted_grid(self) -> Grid:
        """The grid in the order on show."""
        order = self.grid_model.order[: len(self.grid.rows)]
        return replace(self.grid, rows=[self.grid.rows[place] for place in order])

    def paint_row(self, painter: QPainter, row: int, line: QRect, columns: Spans) -> None:
        look, values, top = theme.current(), self.grid_model.values(row), line.top()
        if self.selectionModel().isRowSelected(row):
            painter.fillRect(line, QColor(look.selection))
        elif row % 2:
            painter.fillRect(line, QColor(look.stripe))
        font = self.bold if row == len(self.grid.rows) else self.plain
        for place, left, width in columns:
            column = self.grid.columns[place]
            if text := column.text(values[place]):
                box = QRectF(left + _PADDING, top, width - 2 * _PADDING, _ROW_HEIGHT)
                self.paint_cell(painter, box, text, font, column, values)

    def paint_cell(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        font: QFont,
        column: Column,
        values: list[Value],
    ) -> None:
        """Noughts are pale, so that what happened stands out."""
        look = theme.current()
        ink = theme.color(look.muted, 0.55) if text in ("0", "0.0") else look.ink
        draw_text(painter, box, text, font, ink, column.align)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText(self.sorted_grid().as_text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.selected() is not None:
            self._open()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from lacrosse_desktop.ui.kit.share import share_menu

        menu = share_menu(self, lambda: [self.sorted_grid()])
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(event.globalPos())

    def _open(self) -> None:
        if (place := self.selected()) is not None:
            self.opened.emit(place)

    def _widths_within(self, room: int) -> dict[int, int]:
        """The widths of the columns that are kept in this much room."""
        widths = dict(enumerate(self._widths))
        for key in self.dispensable:
            if key in self.grid.keys and _squeezed(widths) > room:
                widths.pop(self.grid.keys.index(key), None)
        return widths

    def _share_width(self) -> None:
        room, columns = self.viewport().width(), self.grid.columns
        widths = self._widths_within(room)
        spare = room - sum(widths.values())
        weights = {i: wide * (3 if columns[i].align == "l" else 1) for i, wide in widths.items()}
        for index in range(len(self._widths)):
            self.setColumnHidden(index, index not in widths)
        for index, width in widths.items():
            if spare < 0:  # give up a little padding before resorting to a scroll bar
                self.setColumnWidth(index, width + max(spare // len(widths), -_SPARE_PADDING))
            else:
                self.setColumnWidth(index, width + spare * weights[index] // sum(weights.values()))


def _squeezed(widths: dict[int, int]) -> int:
    return sum(widths.values()) - _SPARE_PADDING * len(widths)


def _sort_key(value: Value) -> tuple[Any, ...]:
    """A key that sorts numbers by size, also inside text such as "9-12" or "Round 10"."""
    if isinstance(value, int | float):
        return ("", value)
    parts: list[Any] = _DIGITS.split((value or "").casefold())
    parts[1::2] = map(int, parts[1::2])
    return tuple(parts)
