"""The trophy."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from lacrosse_desktop.ui.kit import theme


def paint_trophy(painter: QPainter, box: QRectF) -> None:
    gold = QColor(theme.current().lit)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 20, box.height() / 20)
    painter.setPen(QPen(gold.darker(150), 1.3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for left in (1.5, 12.5):
        painter.drawEllipse(QRectF(left, 3, 6, 6))
    cup = QPainterPath(QPointF(4.5, 1))
    cup.lineTo(15.5, 1)
    cup.cubicTo(15.5, 9, 13.5, 11.5, 11, 12.5)
    for x, y in ((11, 15.5), (14.5, 17), (14.5, 19), (5.5, 19), (5.5, 17), (9, 15.5), (9, 12.5)):
        cup.lineTo(x, y)
    cup.cubicTo(6.5, 11.5, 4.5, 9, 4.5, 1)
    painter.setPen(QPen(gold.darker(230), 0.7))
    painter.setBrush(gold)
    painter.drawPath(cup)
    painter.restore()
