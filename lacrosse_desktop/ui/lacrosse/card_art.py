"""The faces and back of the action cards, drawn once a size with their shadows baked in."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import canvas, draw_text, paint_shadow, smooth_painter

ASPECT = 1.4
_MARGIN = 8
"""Room for the shadow, on a card drawn 100 wide."""
_CARD = QRectF(0, 0, 100, 100 * ASPECT)
_IVORY, _NAVY, _RED, _GOLD = "#fffaf0", "#1b2f52", "#a5302b", "#dcb968"


def draw_card(painter: QPainter, box: QRectF, art: QPixmap) -> None:
    across, down = box.width() * _MARGIN / 100, box.height() * _MARGIN / _CARD.height()
    painter.drawPixmap(box.adjusted(-across, -down, across, down), art, QRectF(art.rect()))


@lru_cache(maxsize=32)
def card_art(width: int, ratio: float, top: int = 0, bottom: int = 0, low: bool = False) -> QPixmap:
    """A card's picture: its back if it has no numbers. `low` rings the bottom number."""
    scale = width / 100
    art = canvas((100 + 2 * _MARGIN) * scale, (_CARD.height() + 2 * _MARGIN) * scale, ratio)
    with smooth_painter(art) as painter:
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        paint_shadow(painter, _CARD, 9, 6)
        painter.setPen(QPen(QColor("#c9c0a8"), 1))
        painter.setBrush(QColor(_IVORY))
        painter.drawRoundedRect(_CARD, 9, 9)
        if top:
            _paint_face(painter, top, bottom, low)
        else:
            _paint_back(painter)
    return art


def paint_sticks(painter: QPainter, centre: QPointF, size: float, ink: QColor) -> None:
    """Two crossed lacrosse sticks and a ball."""
    head = QPainterPath(QPointF(0, -8))
    head.cubicTo(-5, -16, -14, -26, -13, -41)
    head.cubicTo(-12, -53, 12, -53, 13, -41)
    head.cubicTo(14, -26, 5, -16, 0, -8)
    for angle in (-33, 33):
        painter.save()
        painter.translate(centre)
        painter.scale(size / 100, size / 100)
        painter.translate(0, 8)
        painter.rotate(angle)
        painter.translate(0, -8)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(ink, 4, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(0, -8, 0, 54)
        painter.drawPath(head)
        painter.setClipPath(head)
        painter.setPen(QPen(ink, 1.2))
        for offset in range(-62, 0, 8):
            painter.drawLine(-15, offset - 8, 15, offset + 22)
            painter.drawLine(15, offset - 8, -15, offset + 22)
        painter.restore()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawEllipse(centre + QPointF(0, size * 0.42), size * 0.06, size * 0.06)


def _paint_face(painter: QPainter, top: int, bottom: int, low: bool) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(_GOLD), 1.3))
    painter.drawRoundedRect(_CARD.adjusted(6, 6, -6, -6), 5, 5)
    painter.drawLine(QPointF(16, 88), QPointF(36, 88))
    painter.drawLine(QPointF(64, 88), QPointF(84, 88))
    paint_sticks(painter, QPointF(50, 87), 21, QColor("#b8933d"))
    if low:
        painter.setBrush(QColor(theme.LIGHT.lit))
        painter.drawRoundedRect(QRectF(24, 102, 52, 28), 8, 8)
    ink = theme.color(_NAVY, 0.35 if low else 1)
    draw_text(painter, QRectF(10, 14, 80, 62), str(top), theme.font(52, bold=True), ink)
    draw_text(painter, QRectF(10, 101, 80, 29), str(bottom or ""), theme.font(22, bold=True), _RED)


def _paint_back(painter: QPainter) -> None:
    inner = QPainterPath()
    inner.addRoundedRect(_CARD.adjusted(5, 5, -5, -5), 6, 6)
    wash = QLinearGradient(0, 0, 100, 140)
    wash.setColorAt(0, QColor(_NAVY).lighter(135))
    wash.setColorAt(1, QColor(_NAVY).darker(115))
    painter.fillPath(inner, wash)
    painter.save()
    painter.setClipPath(inner)
    painter.setPen(QPen(theme.color(_GOLD, 0.28), 0.9))
    for offset in range(-140, 110, 10):
        painter.drawLine(offset, 0, offset + 140, 140)
        painter.drawLine(offset + 140, 0, offset, 140)
    painter.restore()
    painter.setPen(QPen(QColor(_GOLD), 1.8))
    painter.setBrush(QColor(_NAVY))
    painter.drawEllipse(_CARD.center(), 34, 34)
    paint_sticks(painter, _CARD.center(), 47, QColor(_GOLD))
