"""The little signs beside a player: a ball, a card, an injury, a substitute's arrow."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_YELLOW, _RED, _INK = QColor("#ffd21f"), QColor("#e0312b"), QColor("#1b1d1e")
_CARDS = {"yellow": _YELLOW, "second yellow": _RED, "red": _RED}


def paint_mark(painter: QPainter, centre: QPointF, size: float, kind: str) -> None:
    """Paints the sign for a sanction, "ball", "injury" or "substitute". A warning has none."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(size, size)
    painter.setPen(QPen(QColor(0, 0, 0, 170), 0.07))
    painter.setBrush(_CARDS.get(kind, QColor("white")))
    if kind in _CARDS:
        painter.drawRoundedRect(QRectF(-0.33, -0.48, 0.66, 0.96), 0.08, 0.08)
    elif kind == "substitute":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#2f9e5b"))
        painter.drawPolygon([QPointF(0, -0.38), QPointF(0.4, 0.34), QPointF(-0.4, 0.34)])
    elif kind == "injury":
        painter.drawEllipse(QPointF(), 0.5, 0.5)
        painter.fillRect(QRectF(-0.32, -0.1, 0.64, 0.2), _RED)
        painter.fillRect(QRectF(-0.1, -0.32, 0.2, 0.64), _RED)
    elif kind == "ball":
        painter.drawEllipse(QPointF(), 0.5, 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_INK)
        rim = [QPointF(math.sin(n * math.tau / 5), -math.cos(n * math.tau / 5)) for n in range(5)]
        painter.drawPolygon([point * 0.2 for point in rim])
        for point in rim:
            painter.drawEllipse(point * 0.4, 0.09, 0.09)
    painter.restore()
