"""Small pieces of drawing: text that fits, shadows, felt and animation."""

import random
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QEasingCurve, QObject, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QImage,
    QPaintDevice,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from lacrosse_desktop.ui.kit import theme

ALIGNMENTS = {
    "l": Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter,
    "c": Qt.AlignmentFlag.AlignCenter,
    "r": Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
}
_ONE_LINE = int(Qt.TextFlag.TextSingleLine) | int(Qt.TextFlag.TextDontClip)
_NARROWEST = 0.65


def draw_text(
    painter: QPainter, box: QRectF, text: str, font: QFont, ink: str | QColor, align: str = "c"
) -> None:
    """Draws one line. Text that is too wide is narrowed a little, and only then cut short."""
    painter.setFont(font)
    painter.setPen(QColor(ink))
    metrics = QFontMetricsF(font)
    width = metrics.horizontalAdvance(text)
    if width <= box.width():
        painter.drawText(box, int(ALIGNMENTS[align]) | _ONE_LINE, text)
    elif box.width() > 0:
        squeeze = max(box.width() / width, _NARROWEST)
        room = QRectF(0, 0, box.width() / squeeze, box.height())
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width() + 1)
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(squeeze, 1)
        painter.drawText(room, int(ALIGNMENTS[align]) | _ONE_LINE, text)
        painter.restore()


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def fill_rounded(painter: QPainter, box: QRectF, radius: float, fill: QColor | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def paint_shadow(painter: QPainter, box: QRectF, radius: float, spread: float) -> None:
    for step in (1.0, 0.7, 0.4, 0.15):
        grow = spread * step
        shade = box.adjusted(-grow * 0.7, -grow * 0.1, grow * 0.7, grow)
        fill_rounded(painter, shade, radius + grow, QColor(0, 0, 0, 22))


def canvas(width: float, height: float, ratio: float) -> QPixmap:
    """A clear pixmap that is sharp on a screen of this pixel ratio."""
    pixmap = QPixmap(max(round(width * ratio), 1), max(round(height * ratio), 1))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class Motion(QVariantAnimation):
    """A reusable run from 0 to 1, whose `value` rests at 1."""

    def __init__(
        self,
        parent: QObject,
        moved: Callable[[], object],
        curve: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        super().__init__(parent)
        self.value = 1.0
        self._moved = moved
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(curve)
        self.valueChanged.connect(self._step)

    def run(self, milliseconds: int) -> None:
        """Starts afresh; with no time, jumps to the end without signalling `finished`."""
        self.stop()
        if milliseconds:
            self.setDuration(milliseconds)
            self.start()
        self._step(0.0 if milliseconds else 1.0)

    def _step(self, value: float) -> None:
        self.value = value
        self._moved()


class Felt(QWidget):
    """The cloth that everything lies on."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = _cloth(self.width(), self.height(), theme.current())
        with QPainter(self) as painter:
            painter.drawPixmap(event.rect(), cloth, event.rect())


@lru_cache(maxsize=2)
def _cloth(width: int, height: int, look: theme.Theme) -> QPixmap:
    cloth = QPixmap(max(width, 1), max(height, 1))
    light = QRadialGradient(width / 2, height * 0.42, max(width, height) * 0.62)
    light.setColorAt(0, QColor(look.felt))
    light.setColorAt(1, QColor(look.felt_edge))
    grain = random.Random(0).randbytes(128 * 128)
    nap = QPixmap.fromImage(QImage(grain, 128, 128, QImage.Format.Format_Grayscale8).copy())
    with QPainter(cloth) as painter:
        painter.fillRect(cloth.rect(), light)
        painter.setOpacity(0.02 if look.dark else 0.04)
        painter.drawTiledPixmap(cloth.rect(), nap)
    return cloth
