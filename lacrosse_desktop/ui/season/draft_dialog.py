"""The dialog that starts a draft: its players, its order, and who picks for whom."""

import random
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.season.model.rosters import Origins
from lacrosse_desktop.season.rosters import drafting
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.set_index import ListedSet
from lacrosse_desktop.ui.kit import theme
from lacrosse_desktop.ui.kit.pickers import SetAdder, spin_box
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.terms_form import tick

_Gathered = tuple[Origins, tuple[int, int, int]]
_VALUE = Qt.ItemDataRole.UserRole
_ABOUT = (
    "Every team gives up its players and picks anew, in an order that reverses each round. "
    "Each pick is saved, so you can stop and come back."
)


class DraftDialog(QDialog):
    def __init__(self, parent: QWidget, controller: SeasonController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Hold a Draft")
        self.resize(720, 520)
        self._controller, plan = controller, controller.plan
        self._cards = {"": [plan.rosters.of(team).card for team in range(len(plan.teams))]}
        self.sets, self.teams = QListWidget(), QListWidget()
        self.sets.setAccessibleName("Players from")
        self.teams.setAccessibleName("The order of picking")
        self.teams.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.sets.setSpacing(3)
        _add(self.sets, QListWidgetItem("This season's teams"), "", True)
        self.more = SetAdder("Add a card set…", plan.terms.sport)
        self.more.added.connect(self._add_set)
        self._list_teams(drafting.drawn_order(plan), [plan.terms.my_team])
        self.rounds, self.summary = spin_box("Rounds", 1, 1), label(wrap=True)
        self.start = button("Start the Draft", self.accept, "primary")
        self.start.setDefault(True)
        moves = [button(t, partial(self._move, step)) for t, step in (("Up", -1), ("Down", 1))]
        rounds = row(label("Rounds"), self.rounds, STRETCH)
        order = row(STRETCH, *moves, button("Draw Lots", self._draw_lots))
        both = row(
            column(label("Players from", "heading"), self.sets, self.more, rounds),
            column(
                label("The order: tick the teams that you pick for", "heading"), self.teams, order
            ),
            spacing=18,
            shares=(2, 3),
        )
        foot = row(self.summary, button("Cancel", self.reject), self.start, shares=(1,))
        about = label(_ABOUT, "muted", wrap=True)
        self.setLayout(column(label("Draft", "title"), about, both, foot, spacing=12, margin=16))
        self.runner = TaskRunner(self)
        self.runner.failed.connect(self._say)
        self.finished.connect(lambda: self.runner.cancel())
        self.sets.itemChanged.connect(self._describe)
        self._describe()

    def accept(self) -> None:
        with self._controller.working():
            people, order = _values(self.teams, ticked=True), _values(self.teams)
            drafting.begin(self._controller.file, self._pool, self.rounds.value(), people, order)
            super().accept()

    def _add_set(self, chosen: ListedSet) -> None:
        listed, folder = _values(self.sets), str(chosen.folder)
        if folder in listed:
            self.sets.item(listed.index(folder)).setCheckState(tick(True))
        else:
            _add(self.sets, QListWidgetItem(one_line(chosen.name)), folder, True)
            self._describe()

    def _describe(self) -> None:
        plan, folders = self._controller.plan, _values(self.sets, ticked=True)
        self.start.setEnabled(False)

        def gathered() -> _Gathered:
            for folder in folders:
                if folder not in self._cards:
                    self._cards[folder] = library.load_set(Path(folder)).teams
            pool = drafting.pool_of(plan, [card for f in folders for card in self._cards[f]])
            return pool, drafting.rounds_open(plan, pool)

        self.runner.start_in_turn(gathered, self._show)

    def _show(self, gathered: _Gathered) -> None:
        self._pool, (fewest, usual, most) = gathered
        self.rounds.setRange(fewest, most)
        self.rounds.setValue(usual)
        self._say(f"{len(self._pool):,} players for {self.teams.count()} teams.", fine=True)

    def _say(self, words: str, fine: bool = False) -> None:
        self.summary.setText(words)
        self.summary.setStyleSheet("" if fine else f"color: {theme.current().error}")
        self.start.setEnabled(fine)

    def _list_teams(self, order: list[int], people: list[int]) -> None:
        self.teams.clear()
        for team in order:
            name = self._controller.plan.teams[team].name
            item = QListWidgetItem(self._controller.icon(name), one_line(name))
            _add(self.teams, item, team, team in people)

    def _move(self, step: int) -> None:
        at = self.teams.currentRow()
        if at >= 0 and 0 <= at + step < self.teams.count():
            self.teams.insertItem(at + step, self.teams.takeItem(at))
            self.teams.setCurrentRow(at + step)

    def _draw_lots(self) -> None:
        order = _values(self.teams)
        random.SystemRandom().shuffle(order)
        self._list_teams(order, _values(self.teams, ticked=True))


def _add(box: QListWidget, item: QListWidgetItem, value: object, ticked: bool) -> None:
    item.setData(_VALUE, value)
    item.setCheckState(tick(ticked))
    box.addItem(item)


def _values(box: QListWidget, ticked: bool = False) -> list[Any]:
    items = map(box.item, range(box.count()))
    return [item.data(_VALUE) for item in items if not ticked or item.checkState() == tick(True)]
