"""The preview: a document's pages one below another, painted from the marks that are printed."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import inf
from time import monotonic

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.painting import image_of
from lacrosse_desktop.ui.kit import tasks, theme

_GAP = 14
_FEW_PAGES = 4
_SECONDS_AT_A_TIME, _BETWEEN_MS = 0.02, 3
_FIRST_MS = 60
"""Time for the dialog to be painted first."""
ZOOMS = (1.0, 1.4, 2.0, 2.8)
"""Of the size at which a whole page shows."""


class PageView(QAbstractScrollArea):
    moved = Signal()
    """The page on show, the number of pages or the zoom has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.pages: list[Drawing] = []
        self.zoom = 0
        self._coming: Iterator[Drawing | None] = iter(())
        self._scale = 1.0
        self._tops = [_GAP]
        self._images: dict[int, QImage] = {}
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self._take(_SECONDS_AT_A_TIME))
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)
        self.horizontalScrollBar().rangeChanged.connect(self._centre)

    @property
    def loading(self) -> bool:
        return self._timer.isActive()

    @property
    def current(self) -> int:
        bar = self.verticalScrollBar()
        if 0 < bar.maximum() == bar.value():
            return len(self.pages) - 1
        return self._page_at(bar.value() + self.viewport().height() // 3)

    def show_pages(self, pages: Iterator[Drawing | None]) -> None:
        """Takes a document's first `steps` at once, and the rest while the window is idle."""
        self.pages, self._coming, self._images = [], pages, {}
        self.verticalScrollBar().setValue(0)
        if self.isVisible():
            self._take(tasks.SECONDS_TO_WAIT, _FEW_PAGES)
        else:
            self._timer.start(_FIRST_MS)

    def turn(self, pages: int) -> None:
        wanted = min(max(self.current + pages, 0), len(self._tops) - 1)
        self.verticalScrollBar().setValue(self._tops[wanted] - _GAP)

    def zoom_by(self, steps: int) -> None:
        share = self.verticalScrollBar().value() / self._tops[-1]
        self.zoom = min(max(self.zoom + steps, 0), len(ZOOMS) - 1)
        self._arrange()
        self.verticalScrollBar().setValue(round(share * self._tops[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom_by(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        standard = QKeySequence.StandardKey
        if event.key() == Qt.Key.Key_Home or event.matches(standard.MoveToStartOfDocument):
            self.turn(-len(self.pages))
        elif event.key() == Qt.Key.Key_End or event.matches(standard.MoveToEndOfDocument):
            self.turn(len(self.pages))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, top, colors = self.viewport(), self.verticalScrollBar().value(), theme.current()
        showing = range(self._page_at(top), self._page_at(top + view.height()) + 1)
        self._images = {n: self._image(n) for n in showing if n < len(self.pages)}
        middle = (view.width() + self.horizontalScrollBar().maximum()) / 2
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), theme.mix(colors.window, colors.muted, 0.3))
            for number, image in self._images.items():
                size = image.deviceIndependentSize()
                left = round(middle - size.width() / 2) - self.horizontalScrollBar().value()
                sheet = QRectF(QPointF(left, self._tops[number] - top), size)
                for blur in (1, 2, 3):
                    shadow = sheet.adjusted(-blur, 1 - blur, blur, 1 + blur)
                    painter.fillRect(shadow, theme.color("#000000", 0.07))
                painter.drawImage(sheet.topLeft(), image)

    def _centre(self, least: int, most: int) -> None:
        self.horizontalScrollBar().setValue((least + most) // 2)

    def _image(self, number: int) -> QImage:
        if (image := self._images.get(number)) is None:
            image = image_of(self.pages[number], self._scale * self.devicePixelRatio())
            image.setDevicePixelRatio(self.devicePixelRatio())
        return image

    def _page_at(self, y: int) -> int:
        return max(min(bisect_right(self._tops, y), len(self.pages)) - 1, 0)

    def _take(self, seconds: float, enough: float = inf) -> None:
        self._timer.stop()
        until = monotonic() + seconds
        for page in self._coming:
            self.pages += [] if page is None else [page]
            if monotonic() > until or len(self.pages) >= enough:
                self._timer.start(_BETWEEN_MS)
                break
        self._arrange()

    def _arrange(self) -> None:
        view = self.viewport()
        widest = max((page.width for page in self.pages), default=1)
        tallest = max((page.height for page in self.pages), default=1)
        # From the whole widget's height, which a scroll bar's coming and going leaves alone.
        whole = min((view.width() - 2 * _GAP) / widest, (self.height() - 2 * _GAP) / tallest)
        scale = max(whole, 0.1) * ZOOMS[self.zoom]
        if scale != self._scale:
            self._scale, self._images = scale, {}
        heights = (int(page.height * scale) + _GAP for page in self.pages)
        self._tops = list(accumulate(heights, initial=_GAP))
        self.verticalScrollBar().setRange(0, self._tops[-1] - view.height())
        self.verticalScrollBar().setPageStep(view.height() - _GAP)
        self.horizontalScrollBar().setRange(0, int(widest * scale) + 2 * _GAP - view.width())
        self.horizontalScrollBar().setPageStep(view.width())
        view.update()
        self.moved.emit()
