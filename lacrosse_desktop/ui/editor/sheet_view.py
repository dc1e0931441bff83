"""A sheet that types, moves, copies and pastes like a spreadsheet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QTableView,
    QWidget,
)

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.ui.editor import blocks, spaced
from lacrosse_desktop.ui.editor.problems import Problem
from lacrosse_desktop.ui.editor.sheet_model import FOOTER_LINE, CellDelegate, SheetModel
from lacrosse_desktop.ui.editor.sheets import CardSheet
from lacrosse_desktop.ui.kit import theme

Key = Qt.Key
Hint = QAbstractItemDelegate.EndEditHint
Select = QItemSelectionModel.SelectionFlag
_STEPS: dict[int, tuple[int, int]] = {
    Key.Key_Down: (1, 0),
    Key.Key_Up: (-1, 0),
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
}
_ENTER = (Key.Key_Return, Key.Key_Enter)
_HEADING_HEIGHT = 22


class SheetView(QTableView):
    edited = Signal(str, object)
    """What the edit is called, and the function that makes it in the card's JSON."""
    entered = Signal()
    """The author has come to this sheet, or to another of its cells."""
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.cells = SheetModel(self)
        self._editor: QLineEdit | None = None
        self._overtyping = False
        self._tabbed_from: int | None = None
        """The column where a run of Tabs began, which Enter goes back to."""
        self.setModel(self.cells)
        self.setItemDelegate(CellDelegate(self.cells, self))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumSize(120, 40)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(12)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setFont(theme.font(11))
            header.setHighlightSections(False)
        self.horizontalHeader().setFixedHeight(_HEADING_HEIGHT)
        self.cells.typed.connect(self._type)
        self.selectionModel().currentChanged.connect(self._moved)
        self.doubleClicked.connect(self.open_cell)

    @property
    def sheet(self) -> CardSheet:
        return self.cells.sheet

    def show_card(self, sheet: CardSheet, raw: Raw, problems: Sequence[Problem]) -> None:
        (row, column), scrolled = self.current(), self.verticalScrollBar().value()
        self.cells.show_card(sheet, raw, problems)
        self.setAccessibleName(sheet.title)
        self.verticalHeader().setVisible(bool(sheet.labels) or sheet.people)
        self.verticalHeader().setDefaultSectionSize(sheet.row_height)
        footer = max(map(len, self.cells.footers)) * FOOTER_LINE
        if footer:
            self.setRowHeight(self.cells.rows, footer + 8)
        if sheet.rows_shown:
            rows = min(max(self.cells.lines, 1), sheet.rows_shown)
            self.setFixedHeight(_HEADING_HEIGHT + rows * sheet.row_height + 2)
        self._share_width()
        if not self.currentIndex().isValid():
            self.go_to(row, column, select=self.hasFocus())
            self.verticalScrollBar().setValue(scrolled)

    def current(self) -> tuple[int, int]:
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    def go_to(self, row: int, column: int, select: bool = True) -> None:
        row = max(min(row, self.cells.lines - 1), 0)
        index = self.cells.index(row, max(min(column, self.cells.columnCount() - 1), 0))
        self.selectionModel().setCurrentIndex(
            index, Select.ClearAndSelect if select else Select.Clear
        )

    def select_rows(self, rows: Sequence[int]) -> None:
        self.go_to(rows[0], self.current()[1])
        whole, last = QItemSelection(), len(self.sheet.columns) - 1
        for row in rows:
            whole.select(self.cells.index(row, 0), self.cells.index(row, last))
        self.selectionModel().select(whole, Select.ClearAndSelect)

    def block(self) -> tuple[list[int], list[int]]:
        """The card's rows and the columns that have a selected cell. There may be gaps."""
        rows, columns = zip(*self._selected(), strict=True)
        return sorted({row for row in rows if row < self.cells.rows}), sorted(set(columns))

    def copy(self) -> None:
        rows, columns = self.block()
        block = [[self.cells.text(row, column) for column in columns] for row in rows]
        QApplication.clipboard().setText(blocks.block_text(block))

    def cut(self) -> None:
        self.copy()
        self._fill("Cut", lambda column: "")

    def clear_cells(self) -> None:
        self._fill("Clear", lambda column: "")

    def fill_down(self) -> None:
        """Copies down the selection's top row, or the row above a selection of one row."""
        rows = self.block()[0]
        source = rows[0] if len(rows) > 1 else max(min(self._selected())[0] - 1, 0)
        self._fill("Fill Down", lambda column: self.cells.text(source, column))

    def paste(self) -> None:
        rows, columns = self.block()
        block = blocks.read_block(QApplication.clipboard().text())
        block = spaced.parted(block, self.sheet, columns[0])
        if len(block) == 1 and len(block[0]) == 1 and rows:
            self._fill("Paste", lambda column: block[0][0])
            return
        notes: list[str] = []
        corner = min(self._selected())[0], columns[0]
        self.edited.emit(
            "Paste", lambda raw: notes.append(blocks.paste(raw, self.sheet, *corner, block))
        )
        if any(notes):
            self.said.emit(notes[0])

    def open_cell(self) -> None:
        """Offers a cell's choices if it has any, or else its text to alter."""
        row, place = self.current()
        if not self.cells.applies(row, place):
            return
        column = self.sheet.columns[place]
        if not column.completions():
            self._start_typing(overtyping=False)
            return
        where = self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft())
        if (text := column.pick(self, where, self.cells.text(row, place))) is not None:
            self._type(row, place, text)

    def finish_typing(self) -> None:
        if editor := self._editor:
            self.commitData(editor)
            self.closeEditor(editor, Hint.NoHint)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """Tab moves on, where Qt would also start typing in the next cell."""
        self._editor = None
        super().closeEditor(editor, Hint.NoHint)
        if hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == Hint.EditNextItem)

    def reset(self) -> None:
        self._editor = None
        super().reset()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        held = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if event.key() in _ENTER:
            self._next_line()
        elif event.key() == Key.Key_F2:
            self._start_typing(overtyping=False)
        elif event.key() == Key.Key_Space:
            self.open_cell()
        elif event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.clear_cells()
        elif text and text.isprintable() and held.value.bit_count() != 1:  # both held are AltGr
            if editor := self._start_typing(overtyping=True):
                QApplication.sendEvent(editor, event)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter and the arrows finish an entry and move on."""
        pressed = event.type() == QEvent.Type.KeyPress
        if watched is self._editor and pressed and isinstance(event, QKeyEvent):
            down, across = _STEPS.get(event.key(), (0, 0))
            if event.key() in _ENTER:
                self.finish_typing()
                self._next_line()
                return True
            if down or (across and self._overtyping):
                row, column = self.current()
                self.finish_typing()
                self.go_to(row + down, column + across)
                return True
        return super().eventFilter(watched, event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab leaves the sheet at either end, where Qt would go round for ever."""
        row, column = self.current()
        end = (self.cells.lines - 1, self.cells.columnCount() - 1) if forward else (0, 0)
        if (row, column) == end or not self.cells.lines or (forward and self.cells.is_open(row)):
            return QWidget.focusNextPrevChild(self, forward)
        began = column if self._tabbed_from is None else self._tabbed_from
        moved = super().focusNextPrevChild(forward)
        self._tabbed_from = began if self.current()[0] == row else None
        return moved

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
        if self.hasFocus():  # the list of faults has opened, perhaps over the current cell
            self.scrollTo(self.currentIndex())

    def _selected(self) -> list[tuple[int, int]]:
        cells = sorted((index.row(), index.column()) for index in self.selectedIndexes())
        return cells or [self.current()]

    def _next_line(self) -> None:
        row, column = self.current()
        self.go_to(row + 1, column if self._tabbed_from is None else self._tabbed_from)

    def _moved(self) -> None:
        self._tabbed_from = None
        if self.hasFocus():
            self.entered.emit()

    def _start_typing(self, overtyping: bool) -> QLineEdit | None:
        if self.cells.takes_typing(*self.current()):
            self.edit(self.currentIndex())
            editor = self.indexWidget(self.currentIndex())
            assert isinstance(editor, QLineEdit)
            editor.installEventFilter(self)
            self._editor, self._overtyping = editor, overtyping
        return self._editor

    def _type(self, row: int, column: int, text: str) -> None:
        def change(raw: Raw) -> None:
            if row < self.cells.rows or (text.strip() and self.sheet.insert_row(raw, row)):
                blocks.write_cell(raw, self.sheet, row, column, text)

        self.edited.emit("Typing", change)

    def _fill(self, label: str, text_of: Callable[[int], str]) -> None:
        rows, columns = self.block()
        cells = [cell for cell in self._selected() if cell[0] in rows]
        texts = {column: text_of(column) for column in columns}

        def change(raw: Raw) -> None:
            for row, column in cells:
                blocks.write_cell(raw, self.sheet, row, column, texts[column])

        self.edited.emit(label, change)

    def _share_width(self) -> None:
        widths = [column.width for column in self.sheet.columns]
        total = sum(widths)
        room, edge, covered = max(self.viewport().width(), round(total * 0.7)), 0, 0
        for index, width in enumerate(widths):
            covered += width
            self.setColumnWidth(index, room * covered // total - edge)
            edge = room * covered // total
