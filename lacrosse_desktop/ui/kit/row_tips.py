"""Tooltips for a table's rows, worked out only when one is pointed at."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QTableView, QToolTip

from lacrosse_desktop.ui.kit.widgets import tip


class RowTips(QObject):
    """`text_at` takes a row as it is on show. Where it gives nothing, the table's own tip shows."""

    def __init__(self, view: QTableView, text_at: Callable[[int], str]) -> None:
        super().__init__(view)
        self._view, self._text_at = view, text_at
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or (at := self._view.rowAt(event.y())) < 0:
            return False
        if text := self._text_at(at):
            QToolTip.showText(event.globalPos(), tip(text), self._view)
        return bool(text)
