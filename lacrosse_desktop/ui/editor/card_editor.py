"""Editing one card: its banner, its tabs of sheets, and its faults."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from lacrosse_desktop.cards.faults import Place, Raw
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.ui.editor.banner import TeamBanner
from lacrosse_desktop.ui.editor.columns import rows_of
from lacrosse_desktop.ui.editor.moving import Mover
from lacrosse_desktop.ui.editor.problem_list import ProblemList
from lacrosse_desktop.ui.editor.problems import problems_of
from lacrosse_desktop.ui.editor.sheet_panel import TabPanel
from lacrosse_desktop.ui.editor.sheet_view import SheetView
from lacrosse_desktop.ui.editor.sheets import PLAYERS, EditorTab, SportEditor
from lacrosse_desktop.ui.editor.workspace import OpenCard, Workspace
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import STRETCH, column, label, row, tip
from lacrosse_desktop.ui.manifests import editor_of


class CardEditor(QWidget):
    """The editor for every card of one format, so that its sheets are built only once."""

    commanded = Signal(str)
    """A sheet's own button was pressed."""
    entered = Signal()
    """Another sheet is now the current one."""
    menu_wanted = Signal(QPoint)
    said = Signal(str)

    def __init__(self, workspace: Workspace, document: OpenCard) -> None:
        super().__init__()
        self._workspace, self.document = workspace, document
        self._sport: SportEditor = editor_of(document.card.sport)
        self.player = 0
        """The current row of PLAYERS."""
        self._showing, self._mover = False, Mover()
        self.banner, self.faults = TeamBanner(), ProblemList()
        self.tab_bar, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self.tab_bar.setAccessibleName("Parts of the card")
        self.hint = label(role="muted")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.tabs = [self._add_tab(tab) for tab in self._tabs()]
        self.views = [view for tab in self.tabs for view in tab.views]
        self.view = self.views[0]
        self.tools = row(self.tab_bar, STRETCH, spacing=6)
        """The page puts its buttons at the end of this."""
        self.setLayout(
            column(self.banner, self.tools, self._stack, self.faults, self.hint, spacing=4)
        )
        self.banner.edited.connect(self.edit)
        self.faults.edited.connect(self.edit)
        self.faults.chosen.connect(self.reveal)
        self.tab_bar.currentChanged.connect(self._change_tab)

    @property
    def tab(self) -> TabPanel:
        return self.tabs[self.tab_bar.currentIndex()]

    def show_card(self, document: OpenCard) -> None:
        if document is not self.document:
            self.document, self.player = document, 0
            self._showing = True
            for view in self.views:
                view.go_to(0, 0, select=False)
        self.banner.show_card(document)
        self._show_sheets()

    def finish_typing(self) -> None:
        self.view.finish_typing()
        self.banner.finish_typing()

    def edit(self, name: str, change: Callable[[Raw], object]) -> None:
        with dialogs.reporting(self):
            self._workspace.edit(name, change, self.document)

    def revert(self) -> None:
        self._workspace.replace("Revert", self.document, self.document.saved)

    def next_tab(self) -> None:
        self.tab_bar.setCurrentIndex((self.tab_bar.currentIndex() + 1) % len(self.tabs))

    def add_row(self) -> None:
        view = self.view
        at = max(view.block()[0], default=view.cells.rows - 1) + 1

        def change(raw: Raw) -> None:
            if not view.sheet.insert_row(raw, at):
                raise UserError(f"There is room for only {view.sheet.most_rows} rows.")

        self.edit("Add Row", change)
        view.go_to(at, 0)

    def remove_rows(self) -> None:
        sheet, gone = self.view.sheet, self.view.block()[0]
        kept = [index for index in range(self._length()) if index not in gone]

        def change(raw: Raw) -> None:
            if sheet.people:
                self._sport.arrange(raw, sheet.key, kept)
            else:
                raw[sheet.key] = [raw[sheet.key][index] for index in kept]

        if gone:
            self.edit("Remove Rows", change)
            self.view.go_to(gone[0], self.view.current()[1])

    def move_rows(self, by: int) -> None:
        key, moving = self.view.sheet.key, self.view.block()[0]
        if moving and moving[0] + by >= 0 and moving[-1] + by < self.view.cells.rows:
            order = [index for index in range(self._length()) if index not in moving]
            for index in moving:
                order.insert(index + by, index)
            self.edit("Move Rows", lambda raw: self._sport.arrange(raw, key, order))
            self.view.select_rows([index + by for index in moving])

    def transfer_rows(self, target: OpenCard) -> None:
        key, moving = self.view.sheet.key, self.view.block()[0]
        if not (moving and self.view.sheet.people):
            raise UserError("Select the players to move first.")
        change = partial(self._mover.move, key=key, rows=moving)
        self._workspace.edit("Move to Another Team", change, self.document, target)

    def go_to_player(self, name: str) -> None:
        """Selects a player's row, without taking the focus from wherever it is."""
        team = self.document.card.value
        people = zip(team.roster(), self._sport.rows_of_people(team), strict=True)
        if rows := next((rows for person, rows in people if person.name == name), None):
            (key, line), *_ = rows.items()
            focused = self.window().focusWidget()
            self.reveal((key, line, "name"))
            self._enter(next((view for view in self.tab.views if view.sheet.key == key), self.view))
            self.view.select_rows([line])
            if focused and not self.isAncestorOf(focused):
                focused.setFocus()

    def reveal(self, place: Place) -> None:
        """Puts the cursor on the cell that a fault is about."""
        if len(place) > 1 and place[0] == PLAYERS and isinstance(place[1], int):
            self.player = place[1]
        tabs, here = self._tabs(), self.tab_bar.currentIndex()
        for index in sorted(range(len(tabs)), key=lambda each: each != here):
            if found := _find(tabs[index], self.document.raw, place):
                self.tab_bar.setCurrentIndex(index)
                self._show_sheets()
                view = self.tab.views[found[0]]
                view.go_to(*found[1:])
                view.setFocus()
                return
        lists = [view for view in self.views if (view.sheet.key,) == place[:1] and view.isVisible()]
        (self.banner.name if place == ("name",) else [*lists, self.view][0]).setFocus()

    def _length(self) -> int:
        return len(rows_of(self.document.raw, self.view.sheet.key))

    def _tabs(self) -> list[EditorTab]:
        raw = self.document.raw
        if not self.document.is_team:
            return self._sport.chart_tabs()
        self.player = max(min(self.player, len(rows_of(raw, PLAYERS)) - 1), 0)
        return self._sport.team_tabs(raw, self.player)

    def _add_tab(self, tab: EditorTab) -> TabPanel:
        made = TabPanel(tab)
        made.refit_wanted.connect(lambda: self.commanded.emit("refit"))
        for shown in made.panels:
            shown.commanded.connect(self.commanded)
            shown.view.edited.connect(self.edit)
            shown.view.said.connect(self.said)
            shown.view.entered.connect(partial(self._enter, shown.view))
            shown.view.customContextMenuRequested.connect(partial(self._want_menu, shown.view))
        self.tab_bar.setTabToolTip(self.tab_bar.addTab(tab.title), tip(tab.note))
        self._stack.addWidget(made)
        return made

    def _show_sheets(self) -> None:
        """Refreshes the tab in front; the others wait until they are shown."""
        tabs, card = self._tabs(), self.document.card
        problems = problems_of(card, [sheet for tab in tabs for sheet in tab.sheets])
        self._showing = True
        self.tab.show_card(tabs[self.tab_bar.currentIndex()], card.raw, problems)
        self._showing = False
        self.faults.show_problems(problems)
        self._explain()

    def _change_tab(self, index: int) -> None:
        self.view.finish_typing()
        player = self.player
        self._show_sheets()
        views = self.tab.views
        self.view = next((view for view in views if view.sheet.key == PLAYERS), views[0])
        if self.view.sheet.key == PLAYERS:
            self.view.go_to(player, self.view.current()[1])
        view = self.view
        self._showing = True  # the stack hands the focus to its first sheet on the way
        self._stack.setCurrentIndex(index)
        self._showing = False
        if not self.tab_bar.hasFocus():
            view.setFocus()
        self._enter(view)

    def _enter(self, view: SheetView) -> None:
        if self._showing or view not in self.tab.views:
            return
        self.view = view
        for shown in self.tab.panels:
            if shown.view is not view and (view.sheet.key or shown.view.sheet.key != PLAYERS):
                shown.view.clearSelection()
        listed = view.current()[0] < view.cells.lines - view.sheet.more_rows
        if view.sheet.key == PLAYERS and listed and view.current()[0] != self.player:
            self.player = view.current()[0]
            if self._tabs()[self.tab_bar.currentIndex()].follows_player:
                self._show_sheets()
        self._explain()
        self.entered.emit()

    def _explain(self) -> None:
        """Says at the foot of the editor what the current cell is for."""
        cell, columns = self.view.current(), self.view.sheet.columns
        meaning = columns[cell[1]].meaning if self.view.hasFocus() and columns else ""
        self.hint.setText(f"{columns[cell[1]].heading}: {meaning}" if meaning else self.tab.note)
        if columns and (problem := self.view.cells.problem(*cell)):
            self.faults.point_to(problem)

    def _want_menu(self, view: SheetView, where: QPoint) -> None:
        self._enter(view)
        self.menu_wanted.emit(view.viewport().mapToGlobal(where))


def _find(tab: EditorTab, raw: Raw, place: Place) -> tuple[int, int, int] | None:
    """The first sheet, row and column that shows this place or something inside it."""
    for index, sheet in enumerate(tab.sheets):
        for line in range(sheet.row_count(raw)):
            for across, each in enumerate(sheet.columns):
                if each.place(line)[: len(place)] == place:
                    return index, line, across
    return None
