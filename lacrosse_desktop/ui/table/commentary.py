"""The running commentary, and bars that compare the two sides."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from lacrosse_desktop.engine.commentator import Remark
from lacrosse_desktop.reports.tally import BoxScore, Stat
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import draw_text
from lacrosse_desktop.ui.kit.widgets import tip

Colors = tuple[QColor, QColor]
_LINE = 22
_INDENT = 92
_NARROWEST = 120
_BOLD = ("goal", "heading")
_LOWEST_BAR = 29


class _Line(NamedTuple):
    remark: Remark
    text: str
    first: bool


class CommentaryModel(QAbstractListModel):
    """The commentary, newest first, so that the latest word is always in view.

    A long remark takes several rows, since rows of one height are far quicker to lay out.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.remarks: list[Remark] = []
        self.lines: list[_Line] = []
        self._width = 0
        self._broken: dict[Remark, list[_Line]] = {}

    def show_remarks(self, remarks: list[Remark]) -> None:
        if remarks[::-1] != self.remarks:
            self.remarks = remarks[::-1]
            self._lay_out()

    def set_width(self, width: int) -> None:
        if width != self._width:
            self._width, self._broken = width, {}
            self._lay_out()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def _lay_out(self) -> None:
        self.beginResetModel()
        metrics = [QFontMetrics(theme.font(13, bold=bold)) for bold in (False, True)]
        for remark in self.remarks:
            if remark not in self._broken:
                texts = _broken(remark.text, metrics[remark.weight in _BOLD], self._width)
                self._broken[remark] = [_Line(remark, t, not n) for n, t in enumerate(texts)]
        self.lines = [line for remark in self.remarks for line in self._broken[remark]]
        self.endResetModel()

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.isValid() and role in (Role.DisplayRole, Role.ToolTipRole):
            remark, part, first = self.lines[index.row()]
            shown = f"{remark.time * first} {part}".strip()
            return shown if role == Role.DisplayRole else tip(remark.text)
        return None


def _broken(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    if width < _NARROWEST or metrics.horizontalAdvance(text) <= width:
        return [text]
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if metrics.horizontalAdvance(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


class _RemarkDelegate(QStyledItemDelegate):
    def __init__(self, model: CommentaryModel, colors: Colors) -> None:
        super().__init__(model)
        self._model, self._colors = model, colors

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _LINE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, box = theme.current(), QRectF(option.rect)
        remark, text, first = self._model.lines[index.row()]
        if remark.weight == "heading":
            painter.fillRect(box, QColor(look.stripe))
        elif remark.side >= 0:
            color = theme.legible(self._colors[remark.side], look.panel, 2.4)
            if remark.weight == "goal":
                painter.fillRect(box, theme.mix(look.panel, color, 0.16))
            painter.fillRect(QRectF(box.left() + 80, box.top() + 4, 4, _LINE - 8), color)
        time = QRectF(box.left() + 4, box.top(), 68, _LINE)
        draw_text(painter, time, remark.time * first, theme.font(12), look.muted, "r")
        font = theme.font(13, bold=remark.weight in _BOLD)
        ink = look.muted if remark.weight == "aside" else look.ink
        draw_text(painter, box.adjusted(_INDENT, 0, -6, 0), text, font, ink, "l")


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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        bar = self.verticalScrollBar().sizeHint().width()
        self.commentary.set_width(self.width() - bar - _INDENT - 12)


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
