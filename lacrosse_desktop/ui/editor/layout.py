"""A card's sheets with its preview and test drive beside them, in a window of any size."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QWidget

from lacrosse_desktop.ui.editor.drive_panel import DrivePanel
from lacrosse_desktop.ui.editor.preview import CardPreview
from lacrosse_desktop.ui.kit.widgets import column, panel, row

_ROOM_FOR_BOTH = 620
"""In less height than this, the preview and the test drive take turns."""


class EditorLayout(QWidget):
    def __init__(self, preview: CardPreview, drive: DrivePanel) -> None:
        super().__init__()
        self._preview, self._drive, self._drivable = preview, drive, True
        self.sheets, self.turns = QStackedWidget(), QTabBar(drawBase=False, expanding=False)
        self.turns.setAccessibleName("Beside the card")
        for title in ("Test drive", "Preview"):
            self.turns.addTab(title)
        self.turns.currentChanged.connect(self._share_height)
        both = split(Qt.Orientation.Vertical, (preview, 400, 3), (drive, 290, 2))
        side = panel(column(self.turns, both, spacing=4), role="")
        self.setLayout(row(split(Qt.Orientation.Horizontal, (self.sheets, 690, 3), (side, 430, 2))))

    def show_editor(self, editor: QWidget, drivable: bool) -> None:
        self.sheets.setCurrentWidget(editor)
        self._drivable = drivable
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        in_turn = self._drivable and self.height() < _ROOM_FOR_BOTH
        previewing = self.turns.currentIndex() == 1
        self.turns.setVisible(in_turn)
        self._preview.setVisible(previewing or not in_turn)
        self._drive.setVisible(self._drivable and not (in_turn and previewing))


def split(way: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
    """A splitter. A part is a widget, its size in a small window, and its share of more room."""
    splitter = QSplitter(way, childrenCollapsible=False, handleWidth=8)
    for index, (widget, _, stretch) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, stretch)
    splitter.setSizes([size for _, size, _ in parts])
    return splitter
