"""The Cards page: the library on the left, and a set or a card with its preview and test drive."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QCursor, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import library, set_index
from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.ui.editor.browser import CardBrowser
from lacrosse_desktop.ui.editor.card_editor import CardEditor
from lacrosse_desktop.ui.editor.commands import CardCommands
from lacrosse_desktop.ui.editor.drive_panel import DrivePanel
from lacrosse_desktop.ui.editor.layout import EditorLayout, split
from lacrosse_desktop.ui.editor.library_commands import LibraryCommands
from lacrosse_desktop.ui.editor.library_tree import LibraryTree
from lacrosse_desktop.ui.editor.preview import CardPreview
from lacrosse_desktop.ui.editor.refit import refitted
from lacrosse_desktop.ui.editor.workspace import OpenCard
from lacrosse_desktop.ui.kit import dialogs, tasks
from lacrosse_desktop.ui.kit.share import share_menu
from lacrosse_desktop.ui.kit.widgets import column, once_painted, panel, row
from lacrosse_desktop.ui.shell import OPEN_CARD, Shell

_ROOM_FOR_LIBRARY = 1200
"""In less width than this, the library makes way for an open card."""
_SET_COMMANDS = {
    "season": "New Season…",
    "duplicate": "Duplicate",
    "notes": "Notes…",
    "export": "Export…",
    "print": "Print…",
    "delete": "Delete",
}


class CardsPage(CardBrowser):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._editors: dict[str, CardEditor] = {}
        self.search = QLineEdit(
            placeholderText="Find a set, team or player", clearButtonEnabled=True
        )
        self.search.setAccessibleName("Find in the library")
        self.tree = LibraryTree(self.workspace)
        self.preview, self.drive = CardPreview(), DrivePanel(shell.settings.remembered)
        self.library_commands = LibraryCommands(self)
        self.commands = CardCommands(
            self,
            self.library_commands,
            find=self.start_search,
            refit=self.refit,
            next_pane=self.next_pane,
        )
        self._lay_out()
        self._connect()
        self._start()

    def menus(self) -> list[QMenu]:
        return [self.commands.edit_menu, self.commands.library_menu, self.commands.card_menu]

    def file_actions(self) -> list[QAction]:
        return [self.commands["save"], self.commands["print"]]

    def came_to_front(self) -> None:
        self.arrived(self.path)

    def open_file(self, path: Path) -> None:
        self.library_commands.open_file(path)

    def may_close(self) -> bool:
        self.finish_typing()
        if unsaved := self.workspace.unsaved():
            self.workspace.keep_drafts()
            question = f"Save your changes to {', '.join(each.name for each in unsaved)}?"
            answer = dialogs.ask(self, question, "Save", "Discard")
            if answer == "Discard":
                self.workspace.discard_all()
            elif answer == "Save":
                with dialogs.reporting(self):
                    self.workspace.save()
            if self.workspace.unsaved():
                return False
        self.workspace.keep_drafts()
        return True

    def arrived(self, path: Path) -> None:
        self.tree.refresh()
        self.go_to(path)
        self.drive.library_changed()

    def go_to(self, path: Path) -> None:
        self.finish_typing()
        folders = [*library.set_folders(), library.user_charts()]
        listed = path.parent in (*folders, CHARTS) and path.is_file()
        if not (listed or path in folders or path in [e.path for e in self.workspace.unsaved()]):
            path = path.parent if path.parent in folders else folders[0]
        self.path, self.editor = path, None
        if path not in folders:
            with suppress(UserError):  # the set's view then says what is wrong with the file
                self.editor = self._editor_of(self.workspace.open(path))
        if self.editor is None:
            self.set_view.show_set(self.folder)
            once_painted(self, self.prepare_editor)
        self._editor_layout.setVisible(self.editor is not None)
        self.set_view.setVisible(self.editor is None)
        self._make_room()
        if self.tree.hides(path):
            self.search.clear()
        self.tree.point_to(path)
        self._follow_beside()
        if self.editor and not (self.tree.hasFocus() or self.search.hasFocus()):
            self.editor.view.setFocus()

    def refit(self) -> None:
        if document := self.document:
            work = partial(refitted, document.card, self.drive.opposition())
            if raw := tasks.wait_for(self, "Refitting the card", work):
                self.workspace.replace("Refit", document, raw)
                level = document.card.value.level
                at = f" at {level.label}" if level else ""
                self.shell.notify(f"Refitted{at}. Undo brings back the old ratings.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def start_search(self) -> None:
        if self._library_panel.isHidden():
            self.go_to(self.folder)
        self.search.setFocus()
        self.search.selectAll()

    def next_pane(self) -> None:
        panes: list[QWidget] = [self.tree, self.set_view.tiles]
        if editor := self.editor:
            panes[1:] = [editor.view, editor.faults.list, self.drive.sets, editor.banner.name]
        panes = [pane for pane in panes if pane.isVisible()]
        here = next((index for index, pane in enumerate(panes) if pane.hasFocus()), -1)
        panes[(here + 1) % len(panes)].setFocus()

    def _lay_out(self) -> None:
        tool = self.commands.button
        adding = row(tool("new_team", "New Team…"), tool("import", "Import…"), spacing=6)
        building = tool("build", "League from Statistics…", "primary")
        recruiting = tool("recruit", "Team from Real Players…")
        self._library_panel = panel(
            column(building, recruiting, adding, self.search, self.tree, spacing=6), role=""
        )
        self._spare: list[QWidget] = [self._library_panel]
        """What a narrow window does without while a card is open."""
        for key, text in _SET_COMMANDS.items():
            self.set_view.tools.addWidget(tool(key, text))
        self._editor_layout = EditorLayout(self.preview, self.drive)
        views = panel(row(self.set_view, self._editor_layout), role="")
        whole = split(Qt.Orientation.Horizontal, (self._library_panel, 212, 0), (views, 1130, 1))
        self.setLayout(row(whole, margin=8))
        self.setMinimumSize(900, 440)

    def _make_room(self) -> None:
        crowded = self.editor is not None and self.width() < _ROOM_FOR_LIBRARY
        for widget in self._spare:
            widget.setVisible(not crowded)
        for editor in self._editors.values():
            editor.banner.back.setVisible(crowded)

    def _connect(self) -> None:
        self.workspace.changed.connect(self._follow)
        self.workspace.stored.connect(self._stored)
        self.workspace.undone.connect(self._bring_up)
        self.workspace.warned.connect(self.shell.notify)
        self.tree.chosen.connect(self._go_to_found)
        self.tree.activated.connect(self.next_pane)
        self.set_view.chosen.connect(self.go_to)
        self.search.textChanged.connect(self.tree.search)
        self.search.returnPressed.connect(self._open_found)
        menu = self.commands.menu(
            "", "play", "season", "duplicate", "rename", "export", "print", "", "delete"
        )
        self.tree.customContextMenuRequested.connect(
            lambda where: menu.popup(self.tree.viewport().mapToGlobal(where))
        )

    def _go_to_found(self, path: Path) -> None:
        name = self.tree.player_found(path)
        self.go_to(path)
        if self.editor and name:
            self.editor.go_to_player(name)

    def _open_found(self) -> None:
        if found := self.tree.first_found():
            self._go_to_found(found)
            (self.editor.view if self.editor else self.set_view.tiles).setFocus()

    def _start(self) -> None:
        """Goes to where the author left off, or to any edits that were never saved."""
        last = self.shell.settings.remembered.get(OPEN_CARD)
        self.path = Path(last) if last else self.path
        try:
            recovered = self.workspace.recover()
        except UserError as error:
            QTimer.singleShot(0, self, partial(dialogs.tell, self, str(error)))
            return
        if recovered:
            self.path = self.path if self.path in self.workspace.documents else recovered[0].path
            words = f"Recovered your unsaved edits to {', '.join(each.name for each in recovered)}"
            QTimer.singleShot(0, self, partial(self.shell.notify, words))

    def _editor_of(self, document: OpenCard) -> CardEditor:
        editor = self._editors.get(document.raw["format"]) or self._new_editor(document)
        editor.show_card(document)
        self._editor_layout.show_editor(editor, drivable=document.is_team)
        return editor

    def prepare_editor(self) -> None:
        """Makes the editor for the set on show, so that a click on a team need not wait for it."""
        for team in set_index.teams(self.folder)[:1]:
            with suppress(UserError):
                document = self.workspace.open(team.path)
                if document.raw["format"] not in self._editors:
                    self._new_editor(document)

    def _new_editor(self, document: OpenCard) -> CardEditor:
        editor, sport = CardEditor(self.workspace, document), document.card.sport
        editor.commanded.connect(self._command)
        editor.banner.back.clicked.connect(lambda: self.go_to(self.folder))
        editor.entered.connect(self._entered)
        self.commands.serve(editor)
        editor.menu_wanted.connect(self.commands.edit_menu.popup)
        editor.said.connect(self.shell.notify)
        grids = sport.card_grids if document.is_team else sport.chart_grids
        share = QPushButton("Share  ")
        share.setMenu(
            share_menu(self, lambda: grids(editor.document.card.valid(editor.document.name)))
        )
        beside = "Test Drive" if document.is_team else "Preview"
        editor.tools.addWidget(self._editor_layout.side_button(beside))
        editor.tools.addWidget(share)
        if document.is_team:
            self._spare.append(self.commands.button("print", "Print…"))
            editor.tools.addWidget(self._spare[-1])
        editor.tools.addWidget(self.commands.button("play", "Play…"))
        editor.tools.addWidget(self.commands.save_button())
        self._editor_layout.sheets.addWidget(editor)
        self._editors[document.raw["format"]] = editor
        return editor

    def _command(self, key: str) -> None:
        if key == "transfer":
            self.commands.teams.popup(QCursor.pos())
        elif key == "refit" and self.document and self.document.card.faults:
            self.shell.notify("Put the card's faults right first.")
        else:
            self.commands[key].trigger()

    def _follow(self) -> None:
        if self.editor:
            self.editor.show_card(self.editor.document)
        self._follow_beside()

    def _follow_beside(self) -> None:
        if self.document and self.document.is_team:
            self.drive.show_card(self.document)
        self.shell.settings.remembered[OPEN_CARD] = str(self.path)
        self.tree.relabel()
        self._entered()

    def _entered(self) -> None:
        self.commands.update()
        if self.editor:
            self.preview.show_card(self.editor.document, self.editor.tab.game_day)
            self.preview.point_out(self.editor.player)

    def _stored(self) -> None:
        self.arrived(self.document.path if self.document else self.path)

    def _bring_up(self, document: OpenCard) -> None:
        if document is not self.document:
            self.go_to(document.path)
