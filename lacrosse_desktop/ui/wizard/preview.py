"""A table's first rows, under a row of boxes that say what each column is read as."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableView

from lacrosse_desktop.importer.columns import RATE
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS
from lacrosse_desktop.ui.kit.widgets import tip

_ROWS_SHOWN = 30
_WIDEST_COLUMN = 230
_LEFT_OUT = "Leave out"


class PreviewModel(QAbstractTableModel):
    """The preview of a table. Row 0 is left empty, for the column boxes."""

    def __init__(self, table: SourceTable, parent: QTableView) -> None:
        super().__init__(parent)
        self.table = table

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + min(len(self.table.rows), _ROWS_SHOWN)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or not index.row():
            return None
        if role == Role.DisplayRole:
            return self.table.rows[index.row() - 1].cells[index.column()]
        if role == Role.ForegroundRole and not self.table.columns[index.column()].key:
            return QColor(theme.mix(theme.current().muted, theme.current().panel, 0.3))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.table.columns):
            return None
        label = self.table.columns[section].label
        roles: dict[int, object] = {
            Role.DisplayRole: label,
            Role.ToolTipRole: tip(label),
            Role.TextAlignmentRole: ALIGNMENTS["l"],
        }
        return roles.get(role)


class _Guess(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling across the table must not change what it says


class TablePreview(QTableView):
    corrected = Signal(str, str)
    """A column's label, and the key of the figure that it holds or "" to leave it out."""

    def __init__(self) -> None:
        super().__init__()
        self.guesses: list[QComboBox] = []
        self._model: PreviewModel | None = None
        self._keys: list[str] = []
        self._labels = QStringListModel(self)
        self.setAccessibleName("Preview of the table")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(23)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)

    def show_table(self, table: SourceTable) -> None:
        """Shows a table. After a correction the boxes, focus and scrolling stay."""
        if not self._model or _shape(self._model.table) != _shape(table):
            self._rebuild(table)
        assert self._model
        self._model.table = table
        for place, (box, column) in enumerate(zip(self.guesses, table.columns, strict=True)):
            box.setCurrentIndex(self._keys.index(column.key))
            box.setToolTip(tip(box.currentText() if column.key else f"Left out: {column.why}"))
            self._color(box, bool(column.key))
            if not column.key and column.why == RATE:
                box.setPlaceholderText("A rate")
                box.setCurrentIndex(-1)
            cells = [row.cells[place] for row in table.rows[:_ROWS_SHOWN]]
            measure = self.fontMetrics().horizontalAdvance
            widths = [measure(text) * 1.08 + 18 for text in (column.label, *cells)]
            width = max(measure(box.currentText() or _LEFT_OUT) + 44, *widths)
            self.setColumnWidth(place, round(min(width, _WIDEST_COLUMN)))
        self.viewport().update()

    def headings(self) -> list[str]:
        return [column.label for column in self._model.table.columns] if self._model else []

    def _rebuild(self, table: SourceTable) -> None:
        old, self._model = self._model, PreviewModel(table, self)
        self.setModel(self._model)
        if old:
            old.deleteLater()
        figures = table.kind.figures
        self._keys = ["", *figures]
        self._labels.setStringList([_LEFT_OUT, *(figure.label for figure in figures.values())])
        self.guesses = [self._box(column.label) for column in table.columns]
        previous: QTableView | QComboBox = self
        for place, box in enumerate(self.guesses):
            self.setIndexWidget(self._model.index(0, place), box)
            self.setTabOrder(previous, box)
            previous = box
        self.setRowHeight(0, 34)

    def _box(self, label: str) -> QComboBox:
        box = _Guess()
        box.setModel(self._labels)
        box.setMaxVisibleItems(18)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.view().setMinimumWidth(270)
        box.setAccessibleName(f"Read {label} as")
        box.activated.connect(lambda index: self.corrected.emit(label, self._keys[index]))
        return box

    @staticmethod
    def _color(box: QComboBox, read: bool) -> None:
        colors = theme.current()
        look = f"background: {colors.selection};" if read else f"color: {colors.muted};"
        box.setStyleSheet(f"QComboBox {{ margin: 2px; combobox-popup: 0; {look} }}")


def _shape(table: SourceTable) -> object:
    return table.kind, len(table.rows), [column.label for column in table.columns]
