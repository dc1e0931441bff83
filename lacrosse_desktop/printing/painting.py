"""Putting a drawing's marks on any paint device."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Stroke, Text
from lacrosse_desktop.printing.lettering import DOTS, WHITE, font


def paint(painter: QPainter, drawing: Drawing, scale: float) -> None:
    """Paints a drawing at `scale` pixels to a millimetre."""
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    painter.scale(scale / DOTS, scale / DOTS)
    marks = list(drawing.flattened())
    # Text goes last: it lies on top, and the pen is not changed for every cell.
    for x, y, mark in marks:
        if isinstance(mark, Stroke):
            _paint_line(painter, mark, x, y)
        elif isinstance(mark, Box):
            _paint_box(painter, mark, x, y)
        elif not isinstance(mark, Text):
            painter.drawImage(_rectangle(mark.area, x, y), mark.image)
    style = None
    for x, y, mark in marks:
        if isinstance(mark, Text):
            if mark.style != style:
                style = mark.style
                painter.setFont(font(style))
                painter.setPen(QColor(style.color))
            painter.drawText(QPointF((x + mark.x) * DOTS, (y + mark.baseline) * DOTS), mark.text)
    painter.restore()


def image_of(drawing: Drawing, scale: float) -> QImage:
    width, height = round(drawing.width * scale), round(drawing.height * scale)
    # With an alpha channel Qt smooths text in greys, and not in the colours of one screen's pixels.
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(WHITE))
    with QPainter(image) as painter:
        paint(painter, drawing, scale)
    return image


def _paint_line(painter: QPainter, line: Stroke, x: float, y: float) -> None:
    points = QPolygonF([QPointF((x + px) * DOTS, (y + py) * DOTS) for px, py in line.points])
    painter.setPen(_pen(line.color, line.weight, tuple(line.dash)))
    if line.fill:
        painter.setBrush(QColor(line.fill))
        painter.drawPolygon(points)
    else:
        painter.drawPolyline(points)


def _paint_box(painter: QPainter, box: Box, x: float, y: float) -> None:
    painter.setPen(_pen(box.color, box.weight))
    painter.setBrush(QBrush(QColor(box.fill)) if box.fill else QBrush())
    painter.drawRoundedRect(_rectangle(box.area, x, y), box.radius * DOTS, box.radius * DOTS)


@lru_cache(maxsize=200)
def _pen(color: str, weight: float, dash: tuple[float, ...] = ()) -> QPen:
    if not color:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(color), weight * DOTS)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dash:
        pen.setDashPattern(list(dash))
    return pen


def _rectangle(area: Area, x: float, y: float) -> QRectF:
    return QRectF((x + area.x) * DOTS, (y + area.y) * DOTS, area.width * DOTS, area.height * DOTS)
