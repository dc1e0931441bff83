"""The library as a tree of sets and their teams, which a search narrows."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from lacrosse_desktop import sports
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.editor import catalog
from lacrosse_desktop.ui.editor.catalog import LibraryFile, folder_of
from lacrosse_desktop.ui.editor.workspace import Workspace
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.widgets import tip

_STYLE = "QTreeView::item { height: 23px; } QTreeView::item:disabled { color: #7d857c; }"
_PATH, _NAME = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_UNSAVED = "• "


class LibraryTree(QTreeWidget):
    chosen = Signal(object)
    """The path of a card, a set's folder or the folder of charts."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._wanted = ""
        self._nothing = QTreeWidgetItem()
        self._folders: dict[Path, QTreeWidgetItem] = {}
        self._cards: dict[Path, tuple[QTreeWidgetItem, LibraryFile]] = {}
        self.setAccessibleName("Library")
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setIconSize(QSize(18, 18))
        self.setUniformRowHeights(True)
        self.setStyleSheet(_STYLE)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.itemExpanded.connect(self._fill)
        self.currentItemChanged.connect(self._choose)

    def refresh(self) -> None:
        opened = [folder for folder, item in self._folders.items() if item.isExpanded()]
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self._folders, self._cards = {}, {}
        sets = library.list_sets()
        for key in sports.KEYS:
            self._add_heading(key.upper())
            for folder, name, sport in sets:
                if sport == key:
                    self._add_folder(folder, name)
        self._add_heading("RULES")
        self._add_folder(library.user_charts(), catalog.CHARTS_TITLE)
        self._nothing = self._add_heading("NOTHING FOUND")
        self.blockSignals(False)
        for folder in opened:
            if folder in self._folders:
                self._folders[folder].setExpanded(True)
        self.search(self._wanted)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def hides(self, path: Path) -> bool:
        """Whether the search has left out this card or set."""
        card = [self._cards[path][0]] if path in self._cards else []
        folder = self._folders.get(path) or self._folders.get(folder_of(path))
        return any(item.isHidden() for item in (*card, folder) if item)

    def point_to(self, path: Path) -> None:
        """Moves the highlight without telling anyone."""
        folder = folder_of(path)
        if folder in self._folders:
            self._folders[folder].setExpanded(True)
        item = self._cards[path][0] if path in self._cards else self._folders.get(path)
        if item:
            self.blockSignals(True)
            self.setCurrentItem(item)
            self.blockSignals(False)
            self.scrollToItem(item)

    def search(self, wanted: str) -> None:
        """Finds sets, teams and players."""
        was, self._wanted = self._wanted, wanted.strip()
        for item in self._folders.values():
            whole = not self._wanted or catalog.has_words(item.text(0), self._wanted)
            if not whole:
                self._fill(item)
            for card, entry in self._inside(item):
                card.setHidden(not (whole or entry.matches(self._wanted)))
            found = any(not card.isHidden() for card, _ in self._inside(item))
            item.setHidden(not (whole or found))
            if self._wanted or was:
                item.setExpanded(not whole or item.indexOfChild(self.currentItem() or item) >= 0)
        self._hide_idle_headings()

    def first_found(self) -> Path | None:
        cards = (
            e.path
            for item in self._folders.values()
            for c, e in self._inside(item)
            if not c.isHidden()
        )
        sets = (folder for folder, item in self._folders.items() if not item.isHidden())
        return next(cards, None) or next(sets, None)

    def relabel(self) -> None:
        """Shows which cards are unsaved or unfinished, under the names that they now have."""
        for path in self._workspace.documents.keys() & self._cards.keys():
            self._label(*self._cards[path])
        edited = {folder_of(document.path) for document in self._workspace.unsaved()}
        for folder, item in self._folders.items():
            item.setText(0, _UNSAVED * (folder in edited) + item.data(0, _NAME))

    def _hide_idle_headings(self) -> None:
        wanted = False
        for index in reversed(range(self.topLevelItemCount())):
            item = self.topLevelItem(index)
            assert item
            if item.data(0, _PATH):
                wanted = wanted or not item.isHidden()
            else:
                item.setHidden(not wanted)
                wanted = False
        self._nothing.setHidden(self.first_found() is not None)

    def _inside(self, folder: QTreeWidgetItem) -> Iterator[tuple[QTreeWidgetItem, LibraryFile]]:
        for index in range(folder.childCount()):
            if child := folder.child(index):
                yield self._cards[Path(child.data(0, _PATH))]

    def _add_heading(self, text: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [text])
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(0, theme.font(10, bold=True, spacing=1))
        return item

    def _add_folder(self, folder: Path, name: str) -> None:
        item = self._folders[folder] = QTreeWidgetItem(self, [one_line(name)])
        item.setData(0, _PATH, str(folder))
        item.setData(0, _NAME, one_line(name))
        item.setToolTip(0, tip(name))
        item.setFont(0, theme.font(13, bold=True))
        item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)

    def _fill(self, folder: QTreeWidgetItem) -> None:
        if not folder.childCount():
            for entry in catalog.entries(Path(folder.data(0, _PATH))):
                item = QTreeWidgetItem(folder)
                item.setData(0, _PATH, str(entry.path))
                self._cards[entry.path] = item, entry
                self._label(item, entry)

    def _label(self, item: QTreeWidgetItem, entry: LibraryFile) -> None:
        document = self._workspace.documents.get(entry.path)
        unsaved = document is not None and document.unsaved
        if document and unsaved:
            entry = LibraryFile(entry.path, document.card)
        state = " (unreadable)" if not entry.card else " (unfinished)" if entry.card.faults else ""
        item.setText(0, f"{_UNSAVED * unsaved}{one_line(entry.name)}{state}")
        item.setToolTip(0, tip(f"{entry.name}{state}{', not saved' if unsaved else ''}"))
        if entry.team:
            item.setIcon(0, emblem_icon(entry.team))

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and item.data(0, _PATH):
            self.chosen.emit(Path(item.data(0, _PATH)))
