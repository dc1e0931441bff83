"""Choosing a new season's teams, from any sets, with their order and divisions."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.season.scheduling import schedules
from lacrosse_desktop.storage.library import CardSet
from lacrosse_desktop.ui.kit.emblem import emblem_icon
from lacrosse_desktop.ui.kit.pickers import FaultsLabel
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, row
from lacrosse_desktop.ui.season.terms_form import tick

TEAM, SET, DIVISION = range(3)


@dataclass
class _Entrant:
    card: TeamCard
    plays: bool
    division: str = ""


class Entrants(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._entrants: list[_Entrant] = []
        self._divisions: list[str] = []
        self.table = QTableWidget(0, 3)
        self.table.setAccessibleName("Teams")
        self.table.setHorizontalHeaderLabels(["Team", "Season", "Division or group"])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(TEAM, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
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
        self._entrants = [_Entrant(team, True) for team in card_set.teams]
        self._faults.show_faults(card_set.problems)
        self._deal()

    def add(self, card_set: CardSet) -> None:
        """Lists another set's teams, for the player to tick those that he wants."""
        listed = len(self._entrants)
        self._entrants += [_Entrant(team, False) for team in card_set.teams]
        self._faults.show_faults(card_set.problems | self._faults.faults)
        self._show()
        self.table.setCurrentCell(listed, TEAM)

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
        self._show()

    def _show(self) -> None:
        self.table.blockSignals(True)
        self.table.setRowCount(len(self._entrants))
        for index, entrant in enumerate(self._entrants):
            team = QTableWidgetItem(emblem_icon(entrant.card), entrant.card.name)
            source = QTableWidgetItem(entrant.card.season)
            team.setCheckState(tick(entrant.plays))
            for item in (team, source):
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
            for place, item in enumerate((team, source, QTableWidgetItem(entrant.division))):
                self.table.setItem(index, place, item)
        self.table.blockSignals(False)
        self.changed.emit()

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
            self._show()
            self.table.setCurrentCell(at + step, TEAM)

    def _draw_lots(self) -> None:
        random.SystemRandom().shuffle(self._entrants)
        self._entrants.sort(key=lambda entrant: not entrant.plays)
        self._deal()
