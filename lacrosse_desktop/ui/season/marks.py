"""Cells that are drawn and not written: a team's form, its fate, and the range of luck."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from lacrosse_desktop.reports.grid import ColumnKind
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import draw_text, fill_rounded

Cells = Mapping[str, Any]
"""A row's values, by column key."""
_MARK, _BAND, _FIGURE, _FATE = 17, 44, 30, 34


class Drawn(NamedTuple):
    width: int
    paint: Callable[[QPainter, QRectF, Cells], None]


def _paint_form(painter: QPainter, cell: QRectF, cells: Cells) -> None:
    look = theme.current()
    for place, letter in enumerate(cells["form"]):
        fill = QColor({"W": look.accent, "L": look.error_fill}.get(letter, look.line))
        mark = QRectF(0, 0, _MARK - 2, _MARK - 2)
        mark.moveCenter(cell.center() + QPointF((place - 2) * _MARK, 0))
        fill_rounded(painter, mark, 3, fill)
        draw_text(painter, mark, letter, theme.font(9, bold=True), theme.ink_on(fill))


def _paint_fate(painter: QPainter, cell: QRectF, cells: Cells) -> None:
    look, word = theme.current(), cells["fate"]
    fill = QColor({"In": look.accent, "Out": look.line}.get(word, look.lit))
    mark = QRectF(0, 0, _FATE, _MARK - 1)
    mark.moveCenter(cell.center())
    fill_rounded(painter, mark, mark.height() / 2, fill)
    draw_text(painter, mark, word, theme.font(10, bold=True), theme.ink_on(fill))


def _paint_luck(painter: QPainter, cell: QRectF, cells: Cells) -> None:
    """Paints the luck range as a band. A figure outside it is marked just beyond its end."""
    look, (low, _, high) = theme.current(), cells["luck"].partition(" to ")
    band = QRectF(0, 0, _BAND, 8)
    band.moveCenter(cell.center())

    def spot(value: float) -> QPointF:
        share = (value - int(low) + 0.5) / (int(high) - int(low) + 1)
        if not 0 <= share <= 1:
            share = -0.12 if share < 0 else 1.12
        return QPointF(band.left() + share * _BAND, band.center().y())

    fill_rounded(painter, band, 4, theme.mix(look.panel, look.accent, 0.28))
    painter.setBrush(QColor(look.accent))
    painter.drawEllipse(spot(cells["replay"]), 4, 4)
    if cells["real"] is not None:
        painter.setPen(QPen(QColor(look.ink), 1.5))
        painter.drawLine(spot(cells["real"]) - QPointF(0, 7), spot(cells["real"]) + QPointF(0, 7))
    for text, left, align in (
        (low, band.left() - 11 - _FIGURE, "r"),
        (high, band.right() + 11, "l"),
    ):
        words = QRectF(left, cell.top(), _FIGURE, cell.height())
        draw_text(painter, words, text, theme.font(12), look.muted, align)


DRAWN: dict[ColumnKind, Drawn] = {
    "form": Drawn(5 * _MARK + 22, _paint_form),
    "fate": Drawn(_FATE + 10, _paint_fate),
    "luck": Drawn(_BAND + 2 * _FIGURE + 22, _paint_luck),
}
