"""A table that paints its own rows, which is quicker than a delegate called for each cell."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from lacrosse_desktop.ui.kit import theme

Spans = list[tuple[int, int, int]]
"""Each column in sight, with its left edge and width."""


class PaintedTable(QTableView):
    def paint_row(self, painter: QPainter, row: int, line: QRect, columns: Spans) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        model, room = self.model(), event.rect()
        columns = [
            (column, self.columnViewportPosition(column), self.columnWidth(column))
            for column in range(model.columnCount())
            if not self.isColumnHidden(column)
        ]
        width = max((left + wide for _, left, wide in columns), default=0)
        columns = [each for each in columns if -each[2] < each[1] < self.width()]
        first, last = self.rowAt(room.top()), self.rowAt(room.bottom())
        with QPainter(self.viewport()) as painter:
            for row in range(first, last + 1 or model.rowCount()) if first >= 0 else ():
                line = QRect(0, self.rowViewportPosition(row), width, self.rowHeight(row))
                if event.region().intersects(line):
                    self.paint_row(painter, row, line, columns)
            if self.hasFocus() and (cell := self.visualRect(self.currentIndex())).isValid():
                cell.setTop(cell.bottom())
                painter.fillRect(cell, QColor(theme.current().accent))
