"""The running commentary, and bars that compare the two sides."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from lacrosse_desktop.engine.commentator import Remark
from lacrosse_desktop.reports.tally import BoxScore, Stat
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import draw_text
from lacrosse_desktop.ui.kit.widgets import tip

Colors = tuple[QColor, QColor]
_LINE = 22
_LOWEST_BAR = 29


class CommentaryModel(QAbstractListModel):
    """The commentary, newest first, so that the latest word is always in view."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.remarks: list[Remark] = []

    def show_remarks(self, remarks: list[Remark]) -> None:
        if remarks[::-1] != self.remarks:
            self.beginResetModel()
            self.remarks = remarks[::-1]
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.remarks)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.isValid() and role in (Role.DisplayRole, Role.ToolTipRole):
            remark = self.remarks[index.row()]
            text = f"{remark.time} {remark.text}".strip()
            return text if role == Role.DisplayRole else tip(text)
        return None


class _RemarkDelegate(QStyledItemDelegate):
    def __init__(self, model: CommentaryModel, colors: Colors) -> None:
        super().__init__(model)
        self._model, self._colors = model, colors

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _LINE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, remark, box = theme.current(), self._model.remarks[index.row()], QRectF(option.rect)
        if remark.weight == "heading":
            painter.fillRect(box, QColor(look.stripe))
        elif remark.side >= 0:
            color = theme.legible(self._colors[remark.side], look.panel, 2.4)
            if remark.weight == "goal":
                painter.fillRect(box, theme.mix(look.panel, color, 0.16))
            painter.fillRect(QRectF(box.left() + 80, box.top() + 4, 4, _LINE - 8), color)
        time = QRectF(box.left() + 4, box.top(), 68, _LINE)
        draw_text(painter, time, remark.time, theme.font(12), look.muted, "r")
        font = theme.font(13, bold=remark.weight in ("goal", "heading"))
        ink = look.muted if remark.weight == "aside" else look.ink
        draw_text(painter, box.adjusted(92, 0, -6, 0), remark.text, font, ink, "l")


class CommentaryView(QListView):
    def __init__(self, colors: Colors) -> None:
        super().__init__()
        self.commentary = CommentaryModel(self)
        self.setModel(self.commentary)
        self.setItemDelegate(_RemarkDelegate(self.commentary, colors))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Commentary")


class StatBars(QWidget):
    def __init__(self, stats: list[Stat], colors: Colors) -> None:
        super().__init__()
        self._stats, self._colors = stats, colors
        self._counts = [(0, 0)] * len(stats)
        self.setAccessibleName("The two sides compared")

    def show_box(self, box: BoxScore) -> None:
        home, away = (side.totals for side in box.sides)
        self._counts = [(int(home[stat.key]), int(away[stat.key])) for stat in self._stats]
        said = zip(self._stats, self._counts, strict=True)
        self.setAccessibleDescription(", ".join(f"{s.label} {h} to {a}" for s, (h, a) in said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = max(min((len(self._stats) + 1) // 2, self.height() // _LOWEST_BAR), 1)
        wide, high = self.width() / 2, min(self.height() / rows, 52)
        with QPainter(self) as painter:
            for number, stat in enumerate(self._stats[: 2 * rows]):
                across, down = divmod(number, rows)
                box = QRectF(across * wide + 10, (down + 0.5) * high - 13, wide - 20, 18)
                self._paint_bar(painter, box, stat.label, self._counts[number])

    def _paint_bar(
        self, painter: QPainter, box: QRectF, name: str, counts: tuple[int, int]
    ) -> None:
        look = theme.current()
        draw_text(painter, box.adjusted(24, 0, -24, 0), name, theme.font(12), look.muted)
        for count, align in zip(counts, "lr", strict=True):
            draw_text(painter, box, str(count), theme.font(13, bold=True), look.ink, align)
        bar = QRectF(box.left(), box.bottom() + 1, box.width(), 4)
        if not sum(counts):
            painter.fillRect(bar, QColor(look.line))
            return
        split = bar.width() * counts[0] / sum(counts)
        parts = bar.adjusted(0, 0, split - bar.width() - 1, 0), bar.adjusted(split + 1, 0, 0, 0)
        for part, color, count in zip(parts, self._colors, counts, strict=True):
            if count:
                painter.fillRect(part, theme.legible(color, look.window, 2.4))
