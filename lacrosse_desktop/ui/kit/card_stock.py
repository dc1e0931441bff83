"""Cards as they lie on the table: a sheet of stock under a band of team colour, with Qt tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.narrator import Cell
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import paint_emblem, team_colors
from lacrosse_desktop.ui.kit.grid_view import GridModel, Index, Role
from lacrosse_desktop.ui.kit.painted_table import PaintedTable, Spans
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded, paint_shadow, smooth_painter
from lacrosse_desktop.ui.kit.widgets import tip

Spot = tuple[int, int]
"""A row and a column."""
_SHADOW = 4


def _signed(modifier: int) -> str:
    """A modifier after a rating, with a true minus sign so that it does not read as a range."""
    return f" {modifier:+}".replace("-", "\N{MINUS SIGN}") if modifier else ""


def _tag_row(row: int) -> int:
    return row - 1 if row else 1


class CardStock(QWidget):
    """A printed card's frame. Tables go in `body()`; a `badge` like "(47)" follows the title."""

    def __init__(self, team: TeamCard, side: int = 0, title: str = "", badge: str = "") -> None:
        super().__init__()
        self.team, self.side, self.badge = team, side, badge
        self.title = title or team.full_name
        self.band = 30
        """The height of the coloured band."""
        self.badge_glow, self.badge_moved = 0.0, 0
        self.setAccessibleName(f"{self.title} {badge} card")

    def body(self) -> QRect:
        return self.rect().adjusted(_SHADOW + 3, self.band + 4, -_SHADOW - 3, -_SHADOW - 5)

    def light_badge(self, glow: float, moved: int = 0) -> None:
        if (glow, moved) != (self.badge_glow, self.badge_moved):
            self.badge_glow, self.badge_moved = glow, moved
            self.update(0, 0, self.width(), self.band + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (main, trim) = theme.current(), team_colors(self.team, self.side)
        sheet = QRectF(self.rect()).adjusted(_SHADOW, 1, -_SHADOW, -_SHADOW - 1)
        band = QRectF(sheet.left(), sheet.top(), sheet.width(), self.band)
        with smooth_painter(self) as painter:
            paint_shadow(painter, sheet, 8, _SHADOW)
            outline = QPainterPath()
            outline.addRoundedRect(sheet, 8, 8)
            painter.fillPath(outline, QColor(look.stock))
            painter.setClipRect(band)
            painter.fillPath(outline, main)
            painter.fillRect(band.adjusted(0, self.band - 2, 0, 0), trim)
            self._paint_band(painter, band.adjusted(6, 0, -6, -2), theme.ink_on(main))

    def _paint_band(self, painter: QPainter, band: QRectF, ink: QColor) -> None:
        look, size = theme.current(), band.height() - 6
        paint_emblem(painter, QRectF(band.left(), band.top() + 3, size, size), self.team, self.side)
        font = theme.font(self.band * 0.5, bold=True)
        metrics = QFontMetrics(font)
        text = self.badge + _signed(self.badge_moved)
        badge_width = metrics.horizontalAdvance(text) + 10 if text else 0
        room = band.adjusted(size + 7, 0, -badge_width - 3, 0)
        room.setWidth(min(room.width(), metrics.horizontalAdvance(self.title) + 2))
        draw_text(painter, room, self.title, font, ink, "l")
        badge = QRectF(room.right() + 3, band.top() + 3, badge_width, size)
        if self.badge_glow:
            fill_rounded(painter, badge, 4, theme.mix(look.stock, look.lit, self.badge_glow))
            ink = theme.ink_on(painter.brush().color())
        draw_text(painter, badge, text, font, ink)


class StockModel(GridModel):
    """A card's grid, with a word on any row that is out of play or specially marked."""

    def __init__(self, grid: Grid, parent: QWidget) -> None:
        super().__init__(grid, parent)
        self.struck: Mapping[int, str] = {}
        self.marked: Mapping[int, str] = {}

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole) and index.isValid():
            row = index.row()
            name, note = self.grid.texts(self.grid.rows[row])[0], self.struck.get(row)
            note = note or self.marked.get(row)
            text = f"{name} ({note})" if note else name
            return tip(text) if role == Role.ToolTipRole else text
        return super().data(index, role)


class StockTable(PaintedTable):
    """A table on a card. Every column shows, and `weights` share out the width.

    With `stacked`, a two-column grid is shown as one, each label above its value.
    """

    def __init__(self, grid: Grid, weights: Sequence[float], stacked: bool = False) -> None:
        super().__init__()
        self.stock_model = StockModel(grid, self)
        self.weights, self.stacked = weights, stacked
        self.ruled = False
        """Faint lines between the columns, for ranges that would run together."""
        self.lit: dict[Spot, float] = {}
        self.moved: dict[Spot, int] = {}
        """The modifiers to show after the ratings in lit cells."""
        self.setModel(self.stock_model)
        self.setHorizontalHeader(_StockHeader(self))
        self.setAccessibleName(grid.title)
        self.setProperty("role", "stock")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHidden(stacked)
        self.setColumnHidden(0, stacked)
        self.set_scale(11, 17)

    def set_scale(self, text: float, row: int) -> None:
        """Sets the heights, in pixels, of the text and of a row or the header."""
        self.plain, self.bold = theme.font(text), theme.font(text, bold=True)
        self.small = theme.font(max(text * 0.84, min(text - 1, 9)), bold=True)
        self.padding = 2 if text >= 10 else 1
        self.verticalHeader().setDefaultSectionSize(row)
        self.horizontalHeader().setFixedHeight(row)
        self.updateGeometries()  # Qt does not move the rows when the header's height changes
        self.viewport().update()

    def show_grid(self, grid: Grid) -> None:
        if grid != self.stock_model.grid:
            self.lit, self.moved = {}, {}
            self.stock_model.set_grid(grid)
            self._share_width()

    def light(self, cells: Mapping[Spot, float], moved: Mapping[Spot, int] = {}) -> None:
        """Lights cells, each from 0 to 1, and scrolls the brightest into view."""
        changed = {spot for spot in {*cells, *self.lit} if cells.get(spot) != self.lit.get(spot)}
        moved = {spot: amount for spot, amount in moved.items() if amount}
        for row, column in {spot for spot, _ in moved.items() ^ self.moved.items()}:
            changed |= {(row, column), (_tag_row(row), column)}
        self.lit, self.moved = dict(cells), dict(moved)
        for row, _ in changed:
            top = self.rowViewportPosition(row)
            self.viewport().update(0, top, self.width(), self.rowHeight(row))
        for spot in changed:
            if cells.get(spot) == 1:
                self.scrollTo(self.stock_model.index(*spot))

    def light_grid(self, key: str, cells: Mapping[Cell, float]) -> None:
        """Lights those of the cells that are in the grid of this key."""
        spots = {(cell.row, cell.column): cell for cell in cells if cell.grid == key}
        self.light({s: cells[c] for s, c in spots.items()}, {s: c.moved for s, c in spots.items()})

    def annotate(self, struck: Mapping[int, str], marked: Mapping[int, str]) -> None:
        """Strikes some rows through and puts a dot by others, each with the reason."""
        if (struck, marked) != (self.stock_model.struck, self.stock_model.marked):
            self.stock_model.struck, self.stock_model.marked = struck, marked
            self.viewport().update()

    def cell_text(self, row: int, column: int) -> str:
        """What is printed in a cell, with its modifier if there is room for that."""
        grid = self.stock_model.grid
        plain = grid.columns[column].text(grid.rows[row][column])
        if (row, column) not in self.moved:
            return plain
        whole = plain + _signed(self.moved[row, column])
        fits = (
            QFontMetrics(self.bold).horizontalAdvance(whole) * 0.8 <= self.columnWidth(column) - 4
        )
        return whole if fits or self.stacked else plain

    def paintEvent(self, event: QPaintEvent) -> None:
        """A modifier that has no room in its cell goes on a tag in the next row."""
        super().paintEvent(event)
        for (row, column), amount in self.moved.items():
            if not self.cell_text(row, column).endswith(_signed(amount)):
                look, index = theme.current(), self.stock_model.index(row, column)
                tag = QRectF(self.visualRect(index))
                tag.translate(0, (_tag_row(row) - row) * tag.height())
                with smooth_painter(self.viewport()) as painter:
                    fill_rounded(painter, tag, 3, QColor(look.lit_ink))
                    draw_text(painter, tag, _signed(amount).strip(), self.bold, look.lit)

    def paint_row(self, painter: QPainter, row: int, line: QRect, columns: Spans) -> None:
        look, model, top, height = theme.current(), self.stock_model, line.top(), line.height()
        stock = QColor(look.stock_stripe if row % 2 != self.stacked else look.stock)
        usual = QColor(look.stock_muted if row in model.struck else look.stock_ink)
        in_lit_row = any(spot[0] == row and glow == 1 for spot, glow in self.lit.items())
        marked, rule = row in model.marked, theme.color(look.stock_muted, 0.16)
        painter.fillRect(line, theme.mix(stock, look.lit, 0.22) if in_lit_row else stock)
        for column, left, width in columns:
            if self.ruled and column > 1:
                painter.fillRect(left, top, 1, height, rule)
            ink, text = usual, self.cell_text(row, column)
            if glow := self.lit.get((row, column), 0):
                ink = theme.ink_on(fill := theme.mix(stock, look.lit, glow))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                fill_rounded(painter, QRectF(left, top, width, height), 3, fill)
            if self.stacked:
                half = height / 2
                above = QRectF(left + 3, top, width - 6, half)
                above.setTop(max(top, above.bottom() - self.small.pixelSize() * 1.7))
                below = QRectF(left, top + half - 2, width, min(half, self.bold.pixelSize() * 1.7))
                name = model.grid.texts(model.grid.rows[row])[0]
                draw_text(painter, above, name, self.small, ink if glow else look.stock_muted)
                draw_text(painter, below, text or "–", self.bold, ink)
            elif text:
                align = model.grid.columns[column].align
                indent = self.padding + (align == "l")
                box = QRectF(left + indent, top, width - indent - self.padding, height)
                text = f"• {text}" if column == 0 and marked else text
                strong = glow == 1 or (column == 0 and (in_lit_row or marked))
                draw_text(painter, box, text, self.bold if strong else self.plain, ink, align)
        if row in model.struck:
            painter.fillRect(0, top + height // 2, line.width(), 1, theme.color(look.error, 0.7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        width, total, edge = self.viewport().width(), sum(self.weights), 0
        for column in range(len(self.weights)):
            right = round(width * sum(self.weights[: column + 1]) / total)
            self.setColumnWidth(column, right - edge)
            edge = right


class _StockHeader(QHeaderView):
    def __init__(self, table: StockTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        look, table = theme.current(), self._table
        painter.fillRect(rect, QColor(look.stock))
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), QColor(look.stock_muted))
        shown = table.stock_model.grid.columns[column]
        edge = table.padding - 0.5
        box = QRectF(rect).adjusted(table.padding + 1 if shown.align == "l" else edge, 0, -edge, -1)
        draw_text(painter, box, shown.label, table.small, look.stock_muted, shown.align)
