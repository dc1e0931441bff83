"""Scroll bars for a page or dialog that cannot be made as small as its window."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget, QWidgetItem


class Overflow(QScrollArea):
    """Gives its contents all the room there is, and scrolls only below their least size.

    Qt's own resizing would scroll as soon as wrapped text had less than it would like.
    """

    def __init__(self, contents: QWidget) -> None:
        super().__init__()
        self._contents = self._measured = contents
        self._within_bars = QSize()
        """The viewport's size. Asking for the viewport makes PySide load every widget's class."""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(contents)

    def follow(self, part: QWidget) -> None:
        """Goes by the least size of this part of the contents, such as the page in front."""
        self._measured = part
        self._fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._within_bars = QSize(event.size())
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().viewportEvent(event)

    def _fit(self) -> None:
        least, whole = QWidgetItem(self._measured).minimumSize(), self.maximumViewportSize()
        room = whole if whole.expandedTo(least) == whole else self._within_bars
        self._contents.resize(room.expandedTo(least))
