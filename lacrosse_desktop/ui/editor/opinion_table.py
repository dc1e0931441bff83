"""The table of players in which a click, or one key, gives a position, stars or a trait."""

from math import cos, pi, sin
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from lacrosse_desktop.cards.opinions import MOST_STARS, MOST_TRAITS
from lacrosse_desktop.engine.judging import Judge, Judged
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS, draw_text, fill_rounded
from lacrosse_desktop.ui.kit.widgets import tip

NAME, POSITION, STARS, TRAITS = range(4)
_HEADINGS = ("Player", "Position", "Stars", "Traits")
_WIDTHS = {POSITION: 32, STARS: 20, TRAITS: 62}
"""Of one choice in each column."""
_MARGIN = 6
_STAR = QPolygonF(
    [QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (3.7 if n % 2 else 8.2) for n in range(10)]
)
_STAR_EDGE = "#b9860b"


class OpinionModel(QAbstractTableModel):
    edited = Signal()

    def __init__(self, judge: Judge[Any]) -> None:
        super().__init__()
        self.judge = judge
        self.people: list[Judged] = []

    def show_people(self, people: list[Judged]) -> None:
        self.beginResetModel()
        self.people = people
        self.endResetModel()
        self.edited.emit()

    def choices(self, column: int) -> list[str]:
        if column == TRAITS:
            return [trait.label for trait in self.judge.traits]
        return list(self.judge.positions) if column == POSITION else [""] * MOST_STARS

    def is_chosen(self, row: int, column: int, choice: int) -> bool:
        person = self.people[row]
        if column == TRAITS:
            return person.has(self.judge.traits[choice].key)
        if column == STARS:
            return choice < person.opinion.stars
        return person.pos == self.choices(POSITION)[choice]

    def choose(self, rows: list[int], column: int, choice: int) -> None:
        """A trait is turned on or off, and a third takes the place of the oldest."""
        had = bool(rows) and self.is_chosen(rows[0], column, choice)
        for row in rows:
            pos, opinion = self.people[row].pos, self.people[row].opinion
            if column == POSITION:
                pos = self.choices(POSITION)[choice]
            elif column == STARS:
                opinion = replace(opinion, stars=choice + 1)
            else:
                key = self.judge.traits[choice].key
                traits = [*(each for each in opinion.traits if each != key), *[key] * (not had)]
                opinion = replace(opinion, traits=tuple(traits[-MOST_TRAITS:]))
            if pos == self.judge.in_goal:
                opinion = replace(opinion, traits=())
            self.people[row] = self.people[row]._replace(pos=pos, opinion=opinion)
            self.dataChanged.emit(self.index(row, NAME), self.index(row, TRAITS))
        self.edited.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.people)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual | Qt.ItemFlag.ItemIsEditable if index.column() == NAME else usual

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole and index.column() == TRAITS:
            return tip("\n".join(f"{each.label}: {each.meaning}" for each in self.judge.traits))
        if not index.isValid() or role not in (Role.DisplayRole, Role.EditRole):
            return None
        name, pos, opinion, *_ = self.people[index.row()]
        words = name, self.judge.positions[pos], f"{opinion.stars} stars", ", ".join(opinion.traits)
        return words[index.column()]

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if name := one_line(str(value)).strip()[:100]:
            self.people[index.row()] = self.people[index.row()]._replace(name=name)
            self.edited.emit()
        return bool(name)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if role == Role.DisplayRole else None
        if role == Role.TextAlignmentRole:
            return ALIGNMENTS["l" if section == NAME else "c"]
        return _HEADINGS[section] if role == Role.DisplayRole else None


def choice_box(cell: QRectF, column: int, choice: int) -> QRectF:
    width = _WIDTHS[column]
    return QRectF(cell.left() + _MARGIN + choice * width, cell.top(), width, cell.height())


class _ChoiceDelegate(QStyledItemDelegate):
    def __init__(self, model: OpinionModel, view: QTableView) -> None:
        super().__init__(view)
        self._model = model
        self._name, self._plain, self._bold = theme.font(12), theme.font(11), theme.font(11, True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, look, cell = self._model, theme.current(), QRectF(option.rect)
        row, column = index.row(), index.column()
        fill = look.stock_stripe if row % 2 else look.stock
        fill = look.selection if option.state & QStyle.StateFlag.State_Selected else fill
        painter.save()
        painter.fillRect(cell, QColor(fill))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if column == NAME:
            room = cell.adjusted(_MARGIN, 0, -2, 0)
            draw_text(painter, room, model.people[row].name, self._name, look.stock_ink, "l")
        elif column != TRAITS or model.people[row].pos != model.judge.in_goal:
            for choice, text in enumerate(model.choices(column)):
                box, chosen = choice_box(cell, column, choice), model.is_chosen(row, column, choice)
                if column == STARS:
                    edge = QColor(_STAR_EDGE) if chosen else theme.color(look.stock_muted, 0.5)
                    painter.setPen(QPen(edge, 1, j=Qt.PenJoinStyle.RoundJoin))
                    painter.setBrush(QColor(look.lit if chosen else fill))
                    painter.drawPolygon(_STAR.translated(box.center() + QPointF(0, 0.5)))
                elif chosen:
                    fill_rounded(painter, box.adjusted(1, 3, -1, -3), 8, QColor(look.accent))
                    draw_text(painter, box, text, self._bold, look.on_accent)
                else:
                    draw_text(painter, box, text, self._plain, look.stock_muted)
        painter.restore()


class OpinionTable(QTableView):
    pasted = Signal(str)

    def __init__(self, judge: Judge[Any]) -> None:
        super().__init__()
        self.cells = OpinionModel(judge)
        self.setAccessibleName("Players")
        self.setModel(self.cells)
        self.setItemDelegate(_ChoiceDelegate(self.cells, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setFont(theme.font(11))
            header.setHighlightSections(False)
            header.setMinimumSectionSize(12)
        self.verticalHeader().setDefaultSectionSize(23)
        self.horizontalHeader().setFixedHeight(22)
        self.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            self.setColumnWidth(column, width * len(self.cells.choices(column)) + 2 * _MARGIN)
        self.setMinimumWidth(sum(map(self.columnWidth, _WIDTHS)) + 150)

    def rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def remove_rows(self) -> None:
        if gone := self.rows():
            people = self.cells.people
            self.cells.show_people([each for row, each in enumerate(people) if row not in gone])
            self.selectRow(min(gone[0], len(self.cells.people) - 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain and index.column() in _WIDTHS:
            cell, column = QRectF(self.visualRect(index)), index.column()
            for choice in range(len(self.cells.choices(column))):
                if choice_box(cell, column, choice).contains(event.position()):
                    self.cells.choose([index.row()], column, choice)
                    break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter is a position, 6 to 9 are the traits, and stars move on to the next player."""
        rows, key = self.rows(), event.text().upper()
        letters = [mark[0] for mark in self.cells.judge.positions]
        digits = [str(n + 1) for n in range(MOST_STARS + len(self.cells.judge.traits))]
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit(QApplication.clipboard().text())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove_rows()
        elif rows and event.key() == Qt.Key.Key_F2:
            self.edit(self.cells.index(rows[0], NAME))
        elif key in letters:
            self.cells.choose(rows, POSITION, letters.index(key))
        elif key in digits[MOST_STARS:]:
            self.cells.choose(rows, TRAITS, digits.index(key) - MOST_STARS)
        elif rows and key in digits:
            self.cells.choose(rows, STARS, digits.index(key))
            self.setCurrentIndex(self.cells.index(min(rows[-1] + 1, len(self.cells.people) - 1), 0))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not move to another player."""
