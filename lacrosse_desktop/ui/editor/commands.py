"""The Cards page's actions and menus, and when each can be used."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton

from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.editor import catalog
from lacrosse_desktop.ui.editor.browser import CardBrowser
from lacrosse_desktop.ui.editor.card_editor import CardEditor
from lacrosse_desktop.ui.editor.library_commands import LibraryCommands
from lacrosse_desktop.ui.editor.opinion_commands import edit_opinions
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.widgets import action, button, literal

Key = QKeySequence.StandardKey
Act = Callable[[], object]
_CELLS = ("cut", "copy", "paste", "fill")
_ROWS = ("add", "remove", "up", "down", "transfer")


class CardCommands:
    def __init__(
        self, page: CardBrowser, files: LibraryCommands, *, find: Act, refit: Act, next_pane: Act
    ) -> None:
        self._page = page
        self.actions: dict[str, QAction] = {}
        self._save_buttons: list[QPushButton] = []
        self._add_editing()
        self._add_library(files)
        self._add("find", "&Find", find, Key.Find)
        self._add("refit", "&Refit to Real Figures", refit, "Ctrl+R")
        self._add("opinions", "&Opinions and Level…", partial(edit_opinions, page, refit), "Ctrl+U")
        self._add("next_pane", "Next Pa&ne", next_pane, "F6")
        self.teams = QMenu("Move to Another &Team", page)
        self.teams.aboutToShow.connect(self._list_teams)
        self.actions["transfer"] = self.teams.menuAction()
        self.edit_menu = self.menu(
            "&Edit", "undo", "redo", "", *_CELLS, "", *_ROWS, "", "fix", "revert"
        )
        self.library_menu = self.menu(
            "&Library",
            *(
                "new_team",
                "recruit",
                "new_set",
                "build",
                "",
                "duplicate",
                "rename",
                "notes",
                "delete",
                "deleted",
                "",
            ),
            *("import", "export", "season", "", "find"),
        )
        self.card_menu = self.menu(
            "&Card", "play", "refit", "opinions", "", "next_tab", "next_pane", "", "help"
        )

    def __getitem__(self, key: str) -> QAction:
        return self.actions[key]

    def menu(self, title: str, *keys: str) -> QMenu:
        """A menu of these actions. An empty key is a separator."""
        made = QMenu(title, self._page)
        for key in keys:
            if key:
                made.addAction(self[key])
            else:
                made.addSeparator()
        return made

    def button(self, key: str, text: str, role: str = "") -> QPushButton:
        made = button(text, self[key].trigger, role)
        made.setEnabled(self[key].isEnabled())
        self[key].enabledChanged.connect(made.setEnabled)
        return made

    def save_button(self) -> QPushButton:
        """A Save button, lit by edits and never disabled, since a cell may be half typed."""
        self._save_buttons.append(self.button("save", "Save"))
        return self._save_buttons[-1]

    def serve(self, editor: CardEditor) -> None:
        """Binds the cell and row keys to an editor; they work while a sheet has the focus."""
        for key in (*_CELLS, *_ROWS):
            self[key].setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            for view in editor.views:
                view.addAction(self[key])

    def update(self) -> None:
        page, workspace = self._page, self._page.workspace
        document, sheet = page.document, page.editor.view.sheet if page.editor else None
        is_set = page.path == page.folder != library.user_charts()
        own = not library.is_shipped(page.path) and page.path != library.user_charts()
        playable = bool(document and document.is_team and not document.card.faults)
        usable = {
            ("undo",): workspace.past,
            ("redo",): workspace.future,
            ("revert",): document and document.unsaved,
            ("fix",): document and document.card.faults,
            (*_CELLS, "next_tab"): sheet,
            ("add", "remove"): sheet and sheet.new_row,
            ("up", "down", "transfer"): sheet and sheet.people,
            ("play",): document and not document.card.faults,
            ("refit", "opinions"): playable,
            ("print",): playable or (is_set and library.card_files(page.folder)),
            ("season",): is_set and len(library.card_files(page.folder)) > 1,
            ("duplicate", "export"): document or is_set,
            ("rename",): document or (is_set and own),
            ("notes",): is_set,
            ("delete",): own,
        }
        for keys, enabled in usable.items():
            for key in keys:
                self[key].setEnabled(bool(enabled))
        role = "primary" if workspace.unsaved() else ""
        for each in self._save_buttons:
            each.setText("Save" if own else "Save a Copy")
            if each.property("role") != role:
                each.setProperty("role", role)
                each.style().polish(each)
        for key, steps in (("undo", workspace.past), ("redo", workspace.future)):
            self[key].setText(f"&{key.title()} {steps[-1].label if steps else ''}".strip())

    def _add(self, key: str, text: str, act: Act, *keys: str | Key) -> None:
        def run() -> None:
            self._page.finish_typing()
            with dialogs.reporting(self._page):
                act()

        self.actions[key] = action(self._page, text, run, *keys)

    def _add_editing(self) -> None:
        def add(key: str, text: str, act: Callable[[CardEditor], object], *keys: str | Key) -> None:
            self._add(key, text, lambda: self._page.editor and act(self._page.editor), *keys)

        self._add("undo", "&Undo", self._page.workspace.undo, Key.Undo)
        self._add("redo", "&Redo", self._page.workspace.redo, "Ctrl+Y", Key.Redo, "Ctrl+Shift+Z")
        add("cut", "Cu&t", lambda editor: editor.view.cut(), Key.Cut)
        add("copy", "&Copy", lambda editor: editor.view.copy(), Key.Copy)
        add("paste", "&Paste", lambda editor: editor.view.paste(), Key.Paste)
        add("fill", "&Fill Down", lambda editor: editor.view.fill_down(), "Ctrl+D")
        add("add", "&Add Row", CardEditor.add_row, "Ctrl+Return", "Ins")
        add("remove", "Re&move Rows", CardEditor.remove_rows, "Ctrl+-")
        add("up", "Move Up", lambda editor: editor.move_rows(-1), "Alt+Up")
        add("down", "Move Down", lambda editor: editor.move_rows(1), "Alt+Down")
        add("fix", "Fi&x This Fault", lambda editor: editor.faults.fix_current(), "Ctrl+.")
        add("revert", "Re&vert to Saved", CardEditor.revert)
        add("next_tab", "Next &Tab", CardEditor.next_tab, "Ctrl+T")

    def _add_library(self, files: LibraryCommands) -> None:
        page = self._page
        self._add("save", "&Save Cards", page.save, Key.Save)
        self._add("print", "&Print Cards…", files.print_cards, Key.Print)
        self._add("new_team", "New &Team…", files.new_team, "Ctrl+Shift+N")
        self._add("recruit", "Team from Real &Players…", files.recruit_team, "Ctrl+Shift+T")
        self._add("notes", "Sources and &Notes…", files.edit_notes)
        self._add("new_set", "New &Set…", files.new_set)
        self._add("build", "League from St&atistics…", files.build_league, "Ctrl+B")
        self._add("season", "New Seas&on with This Set…", files.new_season)
        self._add("duplicate", "D&uplicate", files.duplicate, "Ctrl+Shift+D")
        self._add("rename", "&Rename…", files.rename, "Ctrl+Shift+R")
        self._add("delete", "&Delete", files.delete)
        self._add("deleted", "De&leted…", files.show_deleted)
        self._add("import", "&Import…", files.import_file, "Ctrl+I")
        self._add("export", "&Export…", files.export, "Ctrl+E")
        self._add("play", "&Play with This…", page.play, "Ctrl+G")
        self._add("help", "&Help with Cards", partial(page.shell.show_help, "cards"))

    def _list_teams(self) -> None:
        """Fills the menu with this set's teams, and then every other set of the sport."""
        for old in self.teams.findChildren(QMenu):
            old.deleteLater()
        self._offer_teams(self.teams, self._page.folder)
        self.teams.addSeparator()
        sport = self._page.document.card.sport.key if self._page.document else ""
        for folder, name, key in library.list_sets():
            if key == sport and folder != self._page.folder:
                others = self.teams.addMenu(literal(name))
                others.aboutToShow.connect(partial(self._offer_teams, others, folder))

    def _offer_teams(self, menu: QMenu, folder: Path) -> None:
        menu.clear()
        document = self._page.document
        for entry in catalog.entries(folder):
            alike = document and entry.cover and entry.cover.format == document.raw["format"]
            if alike and entry.path != self._page.path:
                menu.addAction(
                    action(menu, literal(entry.name), partial(self._transfer, entry.path))
                )

    def _transfer(self, path: Path) -> None:
        page = self._page
        page.finish_typing()
        with dialogs.reporting(page):
            if page.editor:
                target = page.workspace.open(path)
                page.editor.transfer_rows(target)
                page.shell.notify(f"Moved to {target.name}")
