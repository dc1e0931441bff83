"""The players who have been picked, under the roles that a line-up needs."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from lacrosse_desktop.engine.assembly import Role
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage.player_index import ListedPlayer
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS
from lacrosse_desktop.ui.kit.widgets import tip
from lacrosse_desktop.ui.recruiting.player_table import DRAGGED


class SquadList(QTreeWidget):
    dropped = Signal()
    """The list's selected players were dragged here."""
    released = Signal()
    """A double click or Delete on the selected players."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[ListedPlayer | None] = []
        self.setAccessibleName("Picked players")
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAcceptDrops(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setStyleSheet("QTreeView::item { height: 20px; padding: 0 3px; }")
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemDoubleClicked.connect(self.released)

    def show_squad(self, roles: Sequence[Role], picked: Sequence[ListedPlayer]) -> None:
        scrolled, look = self.verticalScrollBar().value(), theme.current()
        self.clear()
        self._rows = []
        for at, role in enumerate(roles):
            own = sorted((p for p in picked if p.role == at), key=lambda player: -player.worth)
            count = f"{len(own)} of {role.places}" if len(own) < role.places else str(len(own))
            heading = self._add(None, role.label.upper(), "", count)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for column in range(3):
                heading.setFont(column, theme.font(10, bold=True, spacing=column == 0))
                heading.setBackground(column, QColor(look.stripe))
                heading.setForeground(column, QColor(look.muted))
            for player in own:
                year, worth = player.squad.within.year, f"{player.worth:+z.2f}"
                item = self._add(player, one_line(player.name), year, worth)
                item.setForeground(1, QColor(look.muted))
                item.setToolTip(0, tip(player.described()))
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def chosen(self) -> list[ListedPlayer]:
        rows = (self._rows[index.row()] for index in self.selectionModel().selectedRows())
        return [player for player in rows if player]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.released.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(DRAGGED))

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self.dropped.emit()

    def _add(self, player: ListedPlayer | None, *texts: str) -> QTreeWidgetItem:
        self._rows.append(player)
        item = QTreeWidgetItem(self, list(texts))
        item.setTextAlignment(2, ALIGNMENTS["r"])
        return item
