"""A card's sheets with its preview and test drive beside them, in a window of any size."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSplitter, QStackedWidget, QTabBar, QWidget

from lacrosse_desktop.ui.editor.drive_panel import DrivePanel
from lacrosse_desktop.ui.editor.preview import CardPreview
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, panel, row

_ROOM_FOR_BOTH = 620
"""In less height than this, the preview and the test drive take turns."""
_ROOM_BESIDE = 1040
"""In a narrower window, they also take turns with the sheets."""


class EditorLayout(QWidget):
    def __init__(self, preview: CardPreview, drive: DrivePanel) -> None:
        super().__init__()
        self._preview, self._drive, self._drivable = preview, drive, True
        self.sheets, self.turns = QStackedWidget(), QTabBar(drawBase=False, expanding=False)
        self.turns.setAccessibleName("Beside the card")
        for title in ("Test drive", "Preview"):
            self.turns.addTab(title)
        self.turns.currentChanged.connect(self._share_room)
        both = split(Qt.Orientation.Vertical, (preview, 400, 3), (drive, 290, 2))
        self.back = button("‹ Edit", partial(self.turn_aside, False))
        self._aside, self._narrow_only = False, [self.back]
        self._side = panel(column(row(self.back, self.turns, STRETCH), both, spacing=4), role="")
        parts = (self.sheets, 690, 3), (self._side, 430, 2)
        self.setLayout(row(split(Qt.Orientation.Horizontal, *parts)))

    def side_button(self, text: str) -> QPushButton:
        """A button for an editor, which brings up what a narrow window has no room for."""
        self._narrow_only.append(button(text, partial(self.turn_aside, True)))
        return self._narrow_only[-1]

    def turn_aside(self, aside: bool) -> None:
        self._aside = aside
        self._share_room()

    def show_editor(self, editor: QWidget, drivable: bool) -> None:
        self.sheets.setCurrentWidget(editor)
        self._drivable = drivable
        self.turn_aside(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        narrow = self.window().width() < _ROOM_BESIDE
        self.sheets.setHidden(narrow and self._aside)
        self._side.setHidden(narrow and not self._aside)
        for each in self._narrow_only:
            each.setVisible(narrow)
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
