"""Finds what is clipped or out of reach in a window that is on show."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QRadioButton,
    QTabBar,
    QWidget,
)

from lacrosse_desktop.ui.kit import painting
from lacrosse_desktop.ui.kit.dialogs import room_on_screen
from lacrosse_desktop.ui.kit.overflow import Overflow

_SHORT_WORD = 6
_CONTROLS = (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QTabBar)


def layout_faults(window: QWidget) -> Iterator[str]:
    size, room = window.size(), room_on_screen(window)
    if size.boundedTo(room) != size:
        yield f"the window is {size.width()}x{size.height()}, larger than the screen"
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window and (fault := _fault(widget)):
            yield f"{type(widget).__name__} {_words(widget)[:50]!r} {fault}"


@contextmanager
def figures_cut_short() -> Iterator[list[str]]:
    """Notes each figure or short word that is painted with an ellipsis. A long name may be."""
    faults = []

    class Watching(QFontMetricsF):
        def elidedText(self, text: str, *how: Any) -> str:
            cut = super().elidedText(text, *how)
            if cut != text and (len(text) <= _SHORT_WORD or any(map(str.isdigit, text))):
                faults.append(f"{text!r} is painted as {cut!r}")
            return cut

    with patch.object(painting, "QFontMetricsF", Watching):
        yield faults


def _fault(widget: QWidget) -> str:
    if isinstance(widget, Overflow):
        across, down = widget.horizontalScrollBar().maximum(), widget.verticalScrollBar().maximum()
        return f"lacks {across}x{down} pixels, and scrolls" if across or down else ""
    if isinstance(widget, QHeaderView):
        return _clipped_headings(widget)
    if isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width():
        return f"needs {widget.sizeHint().width()} pixels for its tabs and has {widget.width()}"
    if isinstance(widget, QAbstractItemView):
        return _cut_off(widget) or _hidden_cells(widget)
    if isinstance(widget, QLabel) and widget.text():
        return _cut_off(widget) or _clipped(widget)
    if isinstance(widget, _CONTROLS) and not isinstance(widget.parent(), _CONTROLS):
        return _cut_off(widget) or _covered(widget) or _clipped(widget)
    return ""


def _words(widget: QWidget) -> str:
    if isinstance(widget, QLabel | QAbstractButton):
        return widget.text()
    return widget.currentText() if isinstance(widget, QComboBox) else widget.accessibleName()


def _clipped(widget: QWidget) -> str:
    wide, high = widget.sizeHint().width(), widget.sizeHint().height()
    if isinstance(widget, QLabel):
        if widget.wordWrap():
            wide, high = 0, widget.heightForWidth(widget.width())
    elif not isinstance(widget, QCheckBox | QRadioButton):  # the others can spare their padding
        metrics, around = widget.fontMetrics(), 30 if isinstance(widget, QComboBox) else 4
        words = _words(widget) if isinstance(widget, QAbstractButton | QComboBox) else ""
        wide = metrics.size(Qt.TextFlag.TextShowMnemonic, words).width() + around
        high = metrics.height() if words or isinstance(widget, QLineEdit | QAbstractSpinBox) else 0
    if wide > widget.width() + 1 or high > widget.height() + 1:
        return f"needs {wide}x{high} and has {widget.width()}x{widget.height()}"
    return ""


def _clipped_headings(header: QHeaderView) -> str:
    if type(header) is not QHeaderView or header.orientation() != Qt.Orientation.Horizontal:
        return ""
    for place in range(header.count()):
        words = str(header.model().headerData(place, header.orientation()) or "")
        if 0 < header.sectionSize(place) < header.fontMetrics().size(0, words).width():
            return f"clips {words!r}"
    return ""


def _cut_off(widget: QWidget) -> str:
    """Whether it overhangs a parent in a direction that cannot be scrolled."""
    box, parent = QRect(QPoint(), widget.size()), widget.parentWidget()
    while parent and not widget.isWindow():
        box.translate(widget.pos())
        area = parent.parentWidget()
        if isinstance(area, QAbstractScrollArea) and area.viewport() is parent:
            across, down = _scrolls(area)
            if across:
                box.setRect(0, box.y(), 1, box.height())
            if down:
                box.setRect(box.x(), 0, box.width(), 1)
        if not parent.rect().adjusted(-2, -2, 2, 2).contains(box):
            return f"overhangs its {type(parent).__name__}"
        widget, parent = parent, area
    return ""


def _covered(widget: QWidget) -> str:
    window, middle = widget.window(), widget.rect().center()
    found = window.childAt(widget.mapTo(window, middle))
    if widget.visibleRegion().contains(middle) and found and not widget.isAncestorOf(found):
        return f"is under a {type(found).__name__}"
    return ""


def _hidden_cells(view: QAbstractItemView) -> str:
    across, down = _scrolls(view)
    if view.model() is None or not view.model().rowCount():
        return ""
    if view.viewport().height() < view.visualRect(view.model().index(0, 0)).height():
        return "has no room for a row"
    if view.horizontalScrollBar().maximum() and not across:
        return "has columns that cannot be scrolled to"
    return "has rows with no scroll bar" if view.verticalScrollBar().maximum() and not down else ""


def _scrolls(area: QAbstractScrollArea) -> tuple[bool, bool]:
    off = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    return area.horizontalScrollBarPolicy() != off, area.verticalScrollBarPolicy() != off
