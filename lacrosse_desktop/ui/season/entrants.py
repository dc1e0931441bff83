"""Choosing a new season's teams, from any sets, with their order and divisions."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.season.scheduling import schedules
from lacrosse_desktop.storage import set_index
from lacrosse_desktop.storage.library import CardSet
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.grid_view import Index
from lacrosse_desktop.ui.kit.pickers import FaultsLabel
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, row
from lacrosse_desktop.ui.season.terms_form import tick

TEAM, SET, DIVISION, RECORD = range(4)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable


@dataclass
class _Entrant:
    card: TeamCard
    plays: bool
    division: str = ""
    record: str = ""


class Entrants(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._entrants: list[_Entrant] = []
        self._divisions: list[str] = []
        self.table = QTableWidget(0, 4)
        self.table.setAccessibleName("Teams")
        self.table.setHorizontalHeaderLabels(["Team", "Season", "Division or group", "Real"])
        header = self.table.horizontalHeader()
        header.setResizeContentsPrecision(0)
        header.moveSection(RECORD, SET)
        header.setSectionResizeMode(TEAM, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.setItemDelegateForColumn(TEAM, _EmblemDelegate(self))
        self.table.setWordWrap(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(24)
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.table.itemChanged.connect(self._edited)
        ticks = [
            button(t, partial(self._tick_all, on)) for t, on in (("All", True), ("None", False))
        ]
        moves = [button(t, partial(self._move, step)) for t, step in (("Up", -1), ("Down", 1))]
        self.lots = button("Draw Lots", self._draw_lots)
        self._faults = FaultsLabel()
        self.setLayout(column(self.table, self._faults, row(*ticks, STRETCH, *moves, self.lots)))

    def start_from(self, card_set: CardSet) -> None:
        self._entrants = _entrants(card_set, True)
        self._faults.show_faults(card_set.problems)
        with QSignalBlocker(self):  # the dialog has more to set before it draws up a season
            self._deal()

    def add(self, card_set: CardSet) -> None:
        """Lists another set's teams, for the player to tick those that he wants."""
        listed = len(self._entrants)
        self._entrants += _entrants(card_set, False)
        self._faults.show_faults(card_set.problems | self._faults.faults)
        self._show(range(listed, len(self._entrants)))
        self.table.setCurrentCell(listed, TEAM)
        self.table.scrollTo(self.table.currentIndex(), QTableWidget.ScrollHint.PositionAtTop)
        self._fit_columns()

    def divide(self, divisions: list[str]) -> None:
        self._divisions = divisions
        self._deal()

    def offer_divisions(self, offered: bool) -> None:
        self.table.setColumnHidden(DIVISION, not offered)

    def teams(self) -> list[TeamCard]:
        return schedules.with_own_names([e.card for e in self._entrants if e.plays])

    def groups(self) -> list[str]:
        """The teams' divisions. Names that differ only in letter case are one division."""
        spelt: dict[str, str] = {}
        playing = (entrant for entrant in self._entrants if entrant.plays)
        return [spelt.setdefault(e.division.casefold(), e.division) for e in playing]

    def _deal(self) -> None:
        """Deals the teams into divisions down the list, each a block of neighbours."""
        playing, names = [e for e in self._entrants if e.plays], self._divisions or [""]
        for entrant in self._entrants:
            entrant.division = ""
        for index, entrant in enumerate(playing):
            entrant.division = names[index * len(names) // len(playing)]
        self._show(range(len(self._entrants)))
        self._fit_columns()

    def _show(self, rows: Iterable[int]) -> None:
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(self._entrants))
            for index in rows:
                entrant = self._entrants[index]
                card = entrant.card
                texts = card.full_name, card.season, entrant.division, entrant.record
                for place, text in enumerate(texts):
                    self._cell(index, place).setText(text)
                self._cell(index, TEAM).setCheckState(tick(entrant.plays))
        self.changed.emit()

    def _cell(self, index: int, place: int) -> QTableWidgetItem:
        if not (item := self.table.item(index, place)):
            item = QTableWidgetItem()
            item.setFlags(item.flags() if place == DIVISION else _FIXED)
            self.table.setItem(index, place, item)
        return item

    def _fit_columns(self) -> None:
        for place in (SET, DIVISION, RECORD):
            self.table.resizeColumnToContents(place)

    def card_at(self, index: int) -> TeamCard:
        return self._entrants[index].card

    def _edited(self, item: QTableWidgetItem) -> None:
        entrant = self._entrants[item.row()]
        if item.column() == DIVISION:
            entrant.division = item.text().strip()[:100]
        else:
            entrant.plays = item.checkState() == tick(True)
            sizes = Counter(filter(None, self.groups()))
            cell = self.table.item(item.row(), DIVISION)
            if entrant.plays and not entrant.division and sizes and cell:
                cell.setText(min(sizes, key=sizes.__getitem__))
        self.changed.emit()

    def _tick_all(self, plays: bool) -> None:
        for entrant in self._entrants:
            entrant.plays = plays
        self._deal()

    def _move(self, step: int) -> None:
        at = self.table.currentRow()
        if at >= 0 and 0 <= at + step < len(self._entrants):
            self._entrants.insert(at + step, self._entrants.pop(at))
            self._show((at, at + step))
            self.table.setCurrentCell(at + step, TEAM)

    def _draw_lots(self) -> None:
        random.SystemRandom().shuffle(self._entrants)
        self._entrants.sort(key=lambda entrant: not entrant.plays)
        self._deal()


class _EmblemDelegate(QStyledItemDelegate):
    """Draws a team's emblem only when its row is shown."""

    def __init__(self, entrants: Entrants) -> None:
        super().__init__(entrants)
        self._entrants = entrants

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon = emblem_icon(self._entrants.card_at(index.row()))


def _entrants(card_set: CardSet, plays: bool) -> list[_Entrant]:
    records = {team.path: team.record for team in set_index.teams(card_set.folder)}
    return [
        _Entrant(card, plays, "", records.get(path, "")) for path, card in card_set.cards.items()
    ]
