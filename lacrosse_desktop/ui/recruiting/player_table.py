"""The list of every player, which stays quick with tens of thousands of rows."""

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QDrag, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from lacrosse_desktop.cards.model import MOST_PLAYERS
from lacrosse_desktop.reports.grid import PLAYER, POSITION, Column, one_line
from lacrosse_desktop.storage import player_index
from lacrosse_desktop.storage.player_index import FIGURES, ListedPlayer
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.grid_view import ROOT, Index, Role
from lacrosse_desktop.ui.kit.painting import ALIGNMENTS
from lacrosse_desktop.ui.kit.widgets import label, tip
from lacrosse_desktop.words import listing

DRAGGED = "application/x-lacrosse-desktop-players"
"""Marks a drag of the selected players."""
_WORTH = "The goals a game, scored or prevented, that he adds over a reserve in his own league"
_COLUMNS = (
    PLAYER,
    POSITION,
    Column("team", "Team", "text"),
    Column("set", "Set", "text"),
    Column("games", "GP", tip="Games played"),
    Column("minutes", "Min", tip="Minutes"),
    Column("goals", "G", tip="Goals"),
    Column("assists", "A", tip="Assists"),
    Column("ground_balls", "GB", tip="Ground balls"),
    Column("saves", "SV", tip="Saves"),
    Column("worth", "Worth", tip=_WORTH),
)
_KEYS = [column.key for column in _COLUMNS]
_FIELDS = {"player": "name", "pos": "pos", "team": "squad.name", "set": "squad.within.name"}
_FIELDS["worth"] = "worth"
_SHARES = {"player": 35, "team": 32, "set": 33}
"""How the text columns divide the width that the others leave."""
_WIDTHS = {"pos": 44, "minutes": 40, "worth": 50}
_FIGURE_WIDTH = 31


class PlayersModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.everyone: Sequence[ListedPlayer] = []
        """In the order chosen, so that a key only has to filter."""
        self.shown: Sequence[ListedPlayer] = []
        self.picked: Collection[ListedPlayer] = ()
        self._sorting = _KEYS.index("worth"), Qt.SortOrder.DescendingOrder
        self._wanted, self._role = "", -1

    def offer(self, everyone: Sequence[ListedPlayer]) -> None:
        self.everyone = everyone
        self.sort(*self._sorting)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting, descending = (column, order), order == Qt.SortOrder.DescendingOrder
        self.everyone = sorted(self.everyone, key=_sort_key(_KEYS[column]), reverse=descending)
        self.narrow(self._wanted, self._role)

    def narrow(self, wanted: str, role: int) -> None:
        """A `role` of -1 is any."""
        self.beginResetModel()
        self._wanted, self._role = wanted, role
        found = player_index.search(wanted, self.everyone)
        self.shown = found if role < 0 else [player for player in found if player.role == role]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        player, column = self.shown[index.row()], _COLUMNS[index.column()]
        if role == _DISPLAY:
            tick = "✓ " if column is PLAYER and player in self.picked else ""
            return tick + _text(player, column.key)
        if role == _ALIGNMENT:
            return ALIGNMENTS[column.align]
        if role == _TIP:
            return tip(player.described())
        if player in self.picked:
            return QColor(theme.current().accent)
        if column.key == "set" or _text(player, column.key) == "0":
            return QColor(theme.current().muted)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column, order = _COLUMNS[section], Qt.SortOrder
        first = order.DescendingOrder if column.kind == "number" else order.AscendingOrder
        return {
            _DISPLAY: column.label,
            _ALIGNMENT: ALIGNMENTS[column.align],
            _TIP: tip(column.tip),
            int(Role.InitialSortOrderRole): first.value,
        }.get(role)


_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_DISPLAY, _ALIGNMENT = int(Role.DisplayRole), int(Role.TextAlignmentRole)
_INK, _TIP = int(Role.ForegroundRole), int(Role.ToolTipRole)
_ROLES = frozenset((_DISPLAY, _ALIGNMENT, _INK, _TIP))


class PlayerTable(QTableView):
    taken = Signal()
    """A double click or Enter on the selected players."""

    def __init__(self) -> None:
        super().__init__()
        self.players = PlayersModel(self)
        self.setModel(self.players)
        self.setAccessibleName("Players")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFont(theme.font(12))
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setDragEnabled(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(23)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(12)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(_KEYS.index("worth"), Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        self.doubleClicked.connect(self.taken)

    def offer(self, everyone: Sequence[ListedPlayer]) -> None:
        """Lists these players, with the figures that most of them have."""
        self.players.offer(everyone)
        sample = everyone[:: len(everyone) // 200 + 1]
        for at, key in enumerate(FIGURES):
            known = sum(player.figures[at] is not None for player in sample)
            rare = key in ("minutes", "ground_balls") and known <= len(sample) / 2
            self.setColumnHidden(_KEYS.index(key), rare)
        self._share_width()

    def mark(self, picked: Collection[ListedPlayer]) -> None:
        self.players.picked = picked
        self.viewport().update()

    def current(self) -> ListedPlayer | None:
        index = self.currentIndex()
        return self.players.shown[index.row()] if index.isValid() else None

    def chosen(self) -> list[ListedPlayer]:
        """The selected players, read from the ranges since there may be thousands."""
        selection, shown = self.selectionModel().selection(), self.players.shown
        spans = (selection.at(at) for at in range(selection.count()))
        return [player for span in spans for player in shown[span.top() : span.bottom() + 1]]

    def selectAll(self) -> None:
        """Only a team's worth of rows: Qt asks about every cell of a selection."""
        if len(self.players.shown) <= MOST_PLAYERS:
            super().selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.taken.emit()
        else:
            super().keyPressEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag, data = QDrag(self), QMimeData()
        data.setData(DRAGGED, b"")
        drag.setMimeData(data)
        names = listing([one_line(player.name) for player in self.chosen()], 2)
        tag = label(names, "toast")
        theme.dress(tag)
        drag.setPixmap(tag.grab())
        drag.setHotSpot(QPoint(-8, 12))
        drag.exec(Qt.DropAction.CopyAction)

    def paintEvent(self, event: QPaintEvent) -> None:
        """In Python, so that no cell has to win the interpreter back from the reading of sets."""
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        shown = [key for at, key in enumerate(_KEYS) if not self.isColumnHidden(at)]
        widths = {key: _WIDTHS.get(key, _FIGURE_WIDTH) for key in shown if key not in _SHARES}
        spare = self.viewport().width() - sum(widths.values())
        widths |= {key: spare * share // 100 for key, share in _SHARES.items()}
        for key, width in widths.items():
            self.setColumnWidth(_KEYS.index(key), width)


def _text(player: ListedPlayer, key: str) -> str:
    if key == "worth":
        return f"{player.worth:+z.2f}"
    if key in _FIELDS:
        return one_line(attrgetter(_FIELDS[key])(player))
    figure = player.figures[FIGURES.index(key)]
    return "" if figure is None or (key == "saves" and not figure) else str(figure)


def _sort_key(key: str) -> Callable[[ListedPlayer], Any]:
    if key in _FIELDS:
        return attrgetter("words" if key == "player" else _FIELDS[key])
    at = FIGURES.index(key)
    return lambda player: player.figures[at] or 0
