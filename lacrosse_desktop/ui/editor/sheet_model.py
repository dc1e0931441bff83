"""A sheet of a card as a Qt model, and how its cells are painted and typed in."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QCompleter,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from lacrosse_desktop.cards.faults import Place, Raw
from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.ui.editor.columns import amount, get, rows_of, text_of
from lacrosse_desktop.ui.editor.problems import Problem
from lacrosse_desktop.ui.editor.sheets import PLAYERS, CardSheet
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS, draw_text
from lacrosse_desktop.ui.kit.widgets import tip

FOOTER_LINE = 14


class SheetModel(QAbstractTableModel):
    """A sheet's Qt model. Changes go out by `typed`, and the card comes back by `show_card`."""

    typed = Signal(int, int, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sheet = CardSheet("", [])
        self.raw: Raw = {}
        self.rows = 0
        """The card's own, without the open line or the footer."""
        self.lines = 0
        """Those that the cursor can reach: the rows, and any open line for one more."""
        self.footers: list[list[tuple[str, str]]] = []
        self._shown: list[list[str]] = []
        self._problems: dict[Place, Problem] = {}

    def show_card(self, sheet: CardSheet, raw: Raw, problems: Sequence[Problem]) -> None:
        rows = sheet.row_count(raw)
        footers = [column.footer(raw) for column in sheet.columns]
        lines = rows + (sheet.people and rows < sheet.most_rows)
        was, height = self.rowCount(), lines + any(footers)
        # A reset would take away the editor that is being typed in on the open line.
        reshaped = height < was or len(footers) != self.columnCount()
        if reshaped:
            self.beginResetModel()
        elif height > was:
            self.layoutAboutToBeChanged.emit()
        self.sheet, self.raw, self.rows, self.lines = sheet, raw, rows, lines
        self.footers, self._problems = footers, {each.place: each for each in problems}
        self._shown = [column.shown(raw, rows) for column in sheet.columns]
        if reshaped:
            self.endResetModel()
        elif height > was:
            self.layoutChanged.emit()
        if height:
            self.dataChanged.emit(self.index(0, 0), self.index(height - 1, len(footers) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, height - 1)

    def is_open(self, row: int) -> bool:
        """Whether typing on this line adds a row."""
        return self.rows <= row < self.lines

    def applies(self, row: int, column: int) -> bool:
        if self.is_open(row):
            return True
        return 0 <= row < self.rows and self.sheet.columns[column].applies(self.raw, row)

    def takes_typing(self, row: int, column: int) -> bool:
        return self.applies(row, column) and not self.sheet.columns[column].fixed

    def shown(self, row: int, column: int) -> str:
        if self.is_open(row):
            return "" if column else f"Add a {self.sheet.columns[0].heading.lower()}"
        if row >= self.rows:
            return ", ".join(" ".join(line) for line in self.footers[column])
        return one_line(self._shown[column][row][:200]) if self.applies(row, column) else ""

    def text(self, row: int, column: int) -> str:
        """A cell's text as it is typed."""
        applies = row < self.rows and self.applies(row, column)
        return self.sheet.columns[column].texts(self.raw, row + 1)[row] if applies else ""

    def problem(self, row: int, column: int) -> Problem | None:
        if not self._problems or row >= self.rows:
            return None
        place = self.sheet.columns[column].place(row)
        # A fault of a whole list, such as too few players, is no one cell's.
        return self._problems.get(place) or (self._problems.get(place[:-1]) if place[2:] else None)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.lines + any(self.footers)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.footers)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not 0 <= index.row() < self.lines:
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.takes_typing(index.row(), index.column()) else _SELECTABLE

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        cell = index.row(), index.column()
        if role == Role.DisplayRole:
            return self.shown(*cell)
        if role == Role.EditRole:
            return self.text(*cell)
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            problem = self.problem(*cell)
            text = problem.text if problem else self._real_line(index.row())
            return (tip(text) if role == Role.ToolTipRole else text) or None
        return None

    def _real_line(self, row: int) -> str:
        """The real season of the person on this row, if it is a person's."""
        place = self.sheet.columns[0].place(row)
        if row >= self.rows or place[2:] != ("name",):
            return ""
        name, real = (get(self.raw, (*place[:2], key)) for key in ("name", "real"))
        if not real and place[0] != PLAYERS:  # a goalie's figures are on his row as a player
            own = [each for each in rows_of(self.raw, PLAYERS) if get(each, ("name",)) == name]
            real = get(own, (0, "real")) if len(own) == 1 else None
        figures = real.items() if isinstance(real, dict) else ()
        line = real_line({key: amount(figure) for key, figure in figures})
        return line and f"{text_of(name)[:100]}\n{line}"

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.EditRole or not self.applies(index.row(), index.column()):
            return False
        self.typed.emit(index.row(), index.column(), str(value))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            labels = self.sheet.labels
            if role == Role.DisplayRole and 0 <= section < self.rows:
                return labels[section] if section < len(labels) else str(section + 1)
            return ALIGNMENTS["c"] if role == Role.TextAlignmentRole else None
        if not 0 <= section < len(self.sheet.columns):
            return None
        column = self.sheet.columns[section]
        if role == Role.DisplayRole:
            return column.heading
        if role == Role.TextAlignmentRole:
            return ALIGNMENTS[column.align]
        return tip(column.meaning) if role == Role.ToolTipRole else None


_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _SELECTABLE | Qt.ItemFlag.ItemIsEditable


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: SheetModel, view: QWidget) -> None:
        super().__init__(view)
        self._model = model
        self._font, self._small = theme.font(12), theme.font(10)
        self._bold = theme.font(12, bold=True)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._model.sheet.columns[index.column()]
        editor = QLineEdit(parent)
        editor.setAccessibleName(column.heading)
        editor.setAlignment(ALIGNMENTS[column.align])
        editor.setFont(self._font)
        if words := column.completions():
            completer = QCompleter(sorted(words, key=len), editor)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            editor.setCompleter(completer)
        return editor

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, look, box = self._model, theme.current(), option.rect
        row, column = index.row(), index.column()
        painter.save()
        if model.is_open(row):
            painter.setPen(QColor(look.muted))
            self._paint_text(painter, box, model.shown(row, column), column)
        elif row >= model.rows:
            self._paint_footer(painter, box, model.footers[column])
        else:
            faulty = model.problem(row, column) is not None
            fill = look.stock_stripe if row % 2 else look.stock
            fill = fill if model.applies(row, column) else look.window
            fill = look.selection if option.state & QStyle.StateFlag.State_Selected else fill
            painter.fillRect(box, QColor(look.error_fill if faulty else fill))
            painter.setPen(QColor(look.error if faulty else look.stock_ink))
            self._paint_text(painter, box, model.shown(row, column), column)
            if faulty:
                painter.setBrush(QColor(look.error))
                corner = box.topRight()
                painter.drawPolygon([corner, corner - QPoint(6, 0), corner + QPoint(0, 6)])
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(look.accent), 2, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        painter.restore()

    def _paint_text(self, painter: QPainter, box: QRect, text: str, column: int) -> None:
        align = self._model.sheet.columns[column].align
        inner = box.adjusted(6, 0, -2, 0) if align == "l" else box
        painter.setFont(self._bold if self._model.sheet.columns[column].fixed else self._font)
        lines = [text]
        if align == "c" and painter.fontMetrics().horizontalAdvance(text) > inner.width() - 4:
            painter.setFont(self._small)
            if box.height() >= 26 and " / " in text:
                lines = text.replace(" / ", " /\n", 1).split("\n")
        metrics = painter.fontMetrics()
        lines = [
            metrics.elidedText(each, Qt.TextElideMode.ElideRight, inner.width()) for each in lines
        ]
        painter.drawText(inner, ALIGNMENTS[align], "\n".join(lines))

    def _paint_footer(self, painter: QPainter, box: QRect, lines: list[tuple[str, str]]) -> None:
        look = theme.current()
        painter.fillRect(box, QColor(look.panel))
        line = QRectF(box.left() + 4, box.top() + 4, box.width() - 8, FOOTER_LINE)
        for name, figure in lines:
            draw_text(painter, line, figure, self._small, look.ink, "r")
            room = line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(figure) - 2, 0)
            draw_text(painter, room, name, self._small, look.muted, "l")
            line.translate(0, FOOTER_LINE)
