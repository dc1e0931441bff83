"""The library as a tree of leagues, their sets and their teams, or of what a search finds."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage import card_store, library, set_index
from lacrosse_desktop.storage.set_index import Found, ListedSet
from lacrosse_desktop.ui.editor import catalog
from lacrosse_desktop.ui.editor.catalog import LibraryFile, folder_of
from lacrosse_desktop.ui.editor.workspace import Workspace
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.finder import MOST_FOUND, TeamLister
from lacrosse_desktop.ui.kit.widgets import tip
from lacrosse_desktop.words import fold

_STYLE = "QTreeView::item { height: 23px; } QTreeView::item:disabled { color: #7d857c; }"
_ROLE = Qt.ItemDataRole
_PATH, _NAME = _ROLE.UserRole, _ROLE.UserRole + 1
_LABELLED = (_ROLE.DisplayRole, _ROLE.ToolTipRole, _ROLE.DecorationRole)
_UNSAVED = "• "
_Labels = tuple[str, str, QIcon | None]


class _CardItem(QTreeWidgetItem):
    """A card's row, whose file is not read until the row is shown."""

    def __init__(self, entry: LibraryFile, labels_of: Callable[[LibraryFile], _Labels]) -> None:
        super().__init__()
        self._entry, self._labels_of = entry, labels_of
        self._labels: _Labels | None = None
        self.setData(0, _PATH, str(entry.path))

    def data(self, column: int, role: int) -> Any:
        if role not in _LABELLED:
            return super().data(column, role)
        self._labels = self._labels or self._labels_of(self._entry)
        return self._labels[_LABELLED.index(role)]

    def relabel(self) -> None:
        self._labels = None
        self.emitDataChanged()


class LibraryTree(QTreeWidget):
    chosen = Signal(object)
    """The path of a card, a set's folder or the folder of charts."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._wanted = ""
        self._here: Path | None = None
        self._sets: list[ListedSet] = []
        self._folders: dict[Path, QTreeWidgetItem] = {}
        self._leagues: dict[tuple[str, str], QTreeWidgetItem] = {}
        self._cards: dict[Path, _CardItem] = {}
        self.found: list[Found] = []
        """What the search has found among the sets, the best first."""
        self._lister = TeamLister(self)
        self.setAccessibleName("Library")
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setIconSize(QSize(18, 18))
        self.setUniformRowHeights(True)
        self.setStyleSheet(_STYLE)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.itemExpanded.connect(self._fill)
        self.itemClicked.connect(self._toggle_league)
        self.currentItemChanged.connect(self._choose)
        self._lister.finished.connect(self._search_again)

    def refresh(self) -> None:
        folders = [folder for folder, item in self._folders.items() if item.isExpanded()]
        leagues = [league for league, item in self._leagues.items() if item.isExpanded()]
        scrolled = self.verticalScrollBar().value()
        self._sets = set_index.sets()
        self._lister.start(self._sets)
        if self._wanted:
            self._lister.finish()
        else:
            self._show()
        for item in (*map(self._leagues.get, leagues), *map(self._folders.get, folders)):
            if item:
                item.setExpanded(True)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def hides(self, path: Path) -> bool:
        """Whether the search has left out this card or set."""
        folder = self._folders.get(path) or self._folders.get(folder_of(path))
        listed = path in self._folders or path in self._cards
        return bool(self._wanted) and not (listed or (folder and not folder.childCount()))

    def point_to(self, path: Path) -> None:
        """Moves the highlight without telling anyone."""
        self._here = path
        if folder := self._folders.get(folder_of(path)):
            folder.setExpanded(True)
        if item := self._cards.get(path) or self._folders.get(path):
            with QSignalBlocker(self):
                self.setCurrentItem(item)
            self.scrollToItem(item)

    def search(self, wanted: str) -> None:
        """Finds sets, teams and players."""
        self._wanted = wanted.strip()
        self._show()
        if self._here and not self._wanted:
            self.point_to(self._here)

    def first_found(self) -> Path | None:
        self._lister.finish()
        if self.found:
            return self.found[0].team.path if self.found[0].team else self.found[0].within.folder
        return next(iter([*self._cards, *self._folders]), None)

    def player_found(self, path: Path) -> str:
        """The name of the player whom the search found on this card, if any."""
        for _, team, row in self.found:
            if team and row is not None and team.path == path:
                return team.players[row]
        return ""

    def relabel(self) -> None:
        """Shows which cards are unsaved or unfinished, under the names that they now have."""
        for path in self._workspace.documents.keys() & self._cards.keys():
            self._cards[path].relabel()
        edited = {folder_of(document.path) for document in self._workspace.unsaved()}
        for folder, item in self._folders.items():
            item.setText(0, _UNSAVED * (folder in edited) + item.data(0, _NAME))

    def _search_again(self) -> None:
        if self._wanted:
            self._show()

    def _show(self) -> None:
        with QSignalBlocker(self):
            self.clear()
            self._folders, self._leagues, self._cards, self.found = {}, {}, {}, []
            if self._wanted:
                self._show_found()
            else:
                self._show_all()
        self.relabel()

    def _show_all(self) -> None:
        for key in sports.KEYS:
            self._add_heading(key.upper())
            for group in set_index.by_league(each for each in self._sets if each.sport == key):
                parent = self.invisibleRootItem()
                if len(group) > 1 and group[0].year:
                    parent = self._leagues[key, group[0].league] = self._add(group[0].league)
                for each in group:
                    self._add_folder(each.folder, each.name, parent)
        self._add_heading("RULES")
        self._add_folder(library.user_charts(), catalog.CHARTS_TITLE)

    def _show_found(self) -> None:
        self.found = list(islice(set_index.search(self._wanted, self._lister.listed), MOST_FOUND))
        inside: defaultdict[ListedSet, list[LibraryFile]] = defaultdict(list)
        for within, team, _ in self.found:
            inside[within] += [LibraryFile(team.path, team.name, team)] if team else []
        for key in dict.fromkeys(within.sport for within in inside):
            self._add_heading(key.upper())
            for within, files in inside.items():
                if within.sport == key:
                    self._add_cards(self._add_folder(within.folder, within.name), files)
        words, folder = fold(self._wanted).split(), library.user_charts()
        charts = [
            entry
            for entry in catalog.entries(folder)
            if all(word in fold(f"{catalog.CHARTS_TITLE} {entry.name}") for word in words)
        ]
        if charts:
            self._add_heading("RULES")
            self._add_cards(self._add_folder(folder, catalog.CHARTS_TITLE), charts)
        if len(self.found) == MOST_FOUND:
            self._add_heading("TYPE MORE TO FIND THE REST")
        elif not self._folders:
            self._add_heading("SEARCHING" if self._lister.busy else "NOTHING FOUND")

    def _add_heading(self, text: str) -> None:
        item = QTreeWidgetItem(self, [text])
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(0, theme.font(10, bold=True, spacing=1))

    def _add(self, name: str, parent: QTreeWidgetItem | None = None) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent or self.invisibleRootItem(), [one_line(name)])
        item.setToolTip(0, tip(name))
        item.setFont(0, theme.font(13, bold=True))
        return item

    def _add_folder(
        self, folder: Path, name: str, parent: QTreeWidgetItem | None = None
    ) -> QTreeWidgetItem:
        item = self._folders[folder] = self._add(name, parent)
        item.setData(0, _PATH, str(folder))
        item.setData(0, _NAME, one_line(name))
        item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        return item

    def _add_cards(self, folder: QTreeWidgetItem, files: Iterable[LibraryFile]) -> None:
        items = {entry.path: _CardItem(entry, self._labels) for entry in files}
        self._cards |= items
        folder.addChildren(list(items.values()))
        folder.setExpanded(bool(items))

    def _fill(self, folder: QTreeWidgetItem) -> None:
        if folder.data(0, _PATH) and not folder.childCount():
            self._add_cards(folder, catalog.entries(Path(folder.data(0, _PATH))))

    def _labels(self, entry: LibraryFile) -> _Labels:
        document = self._workspace.documents.get(entry.path)
        unsaved = document is not None and document.unsaved
        if document and unsaved:
            card, name = document.card, card_store.name_of(document.raw)
            team = card.value if isinstance(card.value, TeamCard) else None
            state = "unfinished" if card.faults else ""
        else:
            team, name, state = entry.cover, entry.name, entry.state
        state = state and f" ({state})"
        facts = (team.full_name if team else name) + state, entry.record, "not saved" * unsaved
        if player := self.player_found(entry.path):
            name = f"{player}, {name}"
        text = f"{_UNSAVED * unsaved}{one_line(name)}{state}"
        return text, tip(", ".join(filter(None, facts))), emblem_icon(team) if team else None

    def _toggle_league(self, item: QTreeWidgetItem) -> None:
        if item in self._leagues.values():
            item.setExpanded(not item.isExpanded())

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and item.data(0, _PATH):
            self.chosen.emit(Path(item.data(0, _PATH)))
