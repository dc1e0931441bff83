"""The library's commands: new, duplicate, rename, delete, restore, import and export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.storage import card_store, cardfile, exchange, library, set_update
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.ui.editor.browser import CardBrowser
from lacrosse_desktop.ui.editor.library_dialogs import DeletedDialog, NameDialog, NewTeamDialog
from lacrosse_desktop.ui.editor.opinion_commands import team_from_opinions
from lacrosse_desktop.ui.editor.set_dialogs import NotesDialog, UpdateDialog
from lacrosse_desktop.ui.editor.sheets import PLAYERS
from lacrosse_desktop.ui.editor.workspace import Step
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.manifests import editor_of
from lacrosse_desktop.ui.wizard import TABLE_SUFFIXES

_FILES = "Cards, charts and sets (*.json);;All files (*)"


def new_team(sport: AnySport, name: str, blank: bool = False) -> Raw:
    """An average team, or a card with nobody on it yet."""
    card = editor_of(sport).starter_team()
    if blank:
        card |= {key: [] for key, value in card.items() if isinstance(value, list)}
    return {"format": sport.team_format, "version": sport.version, "name": name} | card


class LibraryCommands:
    """The commands on the card or set that the page is showing."""

    def __init__(self, page: CardBrowser) -> None:
        self._page = page
        self._workspace = page.workspace

    def new_team(self) -> None:
        dialog = NewTeamDialog(self._page, self._sport(), self._page.folder)
        if dialogs.run(dialog):
            sport = sports.sport(dialog.sports.currentData())
            name, chosen = dialog.name(), dialog.folder()
            card: Raw | None = new_team(sport, name, blank=dialog.start.currentData())
            card = team_from_opinions(self._page, sport, name) if dialog.from_opinions else card
            if card is None:
                return
            self._page.arrived(card_store.add_card(exchange.set_for(sport.key, chosen), card))
            if self._page.editor:
                self._page.editor.reveal((PLAYERS, 0))

    def recruit_team(self) -> None:
        from lacrosse_desktop.ui.recruiting.dialog import RecruitingDialog

        page = self._page
        dialog = RecruitingDialog(page, self._sport(), page.folder)
        if dialogs.run(dialog) and dialog.team:
            folder = card_store.loose_set(dialog.sports.currentData())
            page.arrived(card_store.add_card(folder, cardfile.to_raw(dialog.team)))

    def edit_notes(self) -> None:
        page, folder = self._page, self._page.folder
        info = library.parse_set_info(card_store.read_set_raw(folder), folder)
        dialog = NotesDialog(page, info, library.is_shipped(folder))
        if not dialogs.run(dialog):
            return
        folder = card_store.own_copy(folder) if library.is_shipped(folder) else folder
        new, was = dialog.written(), card_store.read_set_raw(folder)

        def write(changes: Raw) -> None:
            card_store.change_set(folder, changes)
            page.arrived(folder)

        write(new)
        old = {key: was.get(key, []) for key in new}
        self._workspace.record(Step("Notes", lambda: write(old), lambda: write(new)))

    def new_set(self) -> None:
        dialog = NameDialog(self._page, "New set", "My league", self._sport())
        if dialogs.run(dialog):
            self._page.arrived(card_store.new_set(dialog.name(), dialog.sports.currentData()))

    def build_league(self, table: Path | None = None) -> None:
        from lacrosse_desktop.ui.wizard.dialog import build_league

        if folder := build_league(self._page, self._sport(), table):
            self._page.arrived(folder)
            self._page.set_view.tiles.setFocus()

    def new_season(self) -> None:
        if self.saved_first():
            self._page.shell.page("seasons").start_season(self._page.folder)

    def duplicate(self) -> None:
        page, document = self._page, self._page.document
        if document:
            folder = library.user_charts()
            if document.is_team:
                folder = exchange.set_for(document.card.sport.key, page.folder)
            copy = document.raw | {"name": f"{document.name[:90]} copy"}
            page.arrived(card_store.add_card(folder, copy))
        elif self.saved_first():
            page.arrived(card_store.copy_set(page.folder))

    def rename(self) -> None:
        if editor := self._page.editor:
            editor.banner.name.setFocus()
            editor.banner.name.selectAll()
            return
        dialog = NameDialog(self._page, "Rename set", self._page.set_view.title.text())
        if dialogs.run(dialog):
            card_store.rename_set(self._page.folder, dialog.name())
            self._page.arrived(self._page.folder)

    def delete(self) -> None:
        page = self._page
        name = page.document.name if page.document else self._name()
        place, bring_back = page.path, self._put_away(page.path, name)

        def undo() -> None:
            nonlocal place
            place = bring_back()
            page.arrived(place)

        def redo() -> None:
            nonlocal bring_back
            bring_back = self._put_away(place, name)

        self._workspace.record(Step("Delete", undo, redo))
        page.shell.notify(f"Deleted {name}. Undo, or Library > Deleted, brings it back.")

    def show_deleted(self) -> None:
        dialog = DeletedDialog(self._page)
        if dialogs.run(dialog) and (holder := dialog.holder()):
            self._page.arrived(self._workspace.restore(holder))

    def import_file(self) -> None:
        if path := dialogs.file_to_open(self._page, "Import a team, charts or a set", _FILES):
            self._page.shell.open_file(path)

    def open_file(self, path: Path) -> None:
        """Opens a table of statistics in the wizard, and imports anything else."""
        if path.suffix.lower() in TABLE_SUFFIXES:
            self.build_league(path)
        elif not ((update := set_update.update_from(path)) and self._offer(update)):
            self._page.arrived(exchange.import_file(path, self._page.folder))

    def export(self) -> None:
        page, document = self._page, self._page.document
        if not (document or self.saved_first()):
            return
        name = document.name if document else self._name()
        target = dialogs.file_to_save(page, "Export", _FILES, f"{file_stem(name)}.json")
        if target is None:
            return
        if document:
            exchange.export(document.raw, target)
        else:
            exchange.export_set(page.folder, target)
        page.shell.notify(f"Exported {name} to {target.name}")

    def print_cards(self) -> None:
        from lacrosse_desktop.ui.printing.dialog import print_cards

        if document := self._page.document:
            print_cards(self._page, [document.card.valid(document.name)])
        elif self.saved_first():
            card_set = library.load_set(self._page.folder)
            if card_set.problems:
                dialogs.tell(self._page, "\n".join(["Not printed:", *card_set.problems.values()]))
            if card_set.teams:
                print_cards(self._page, card_set.teams)

    def saved_first(self) -> bool:
        """Whether the set is saved, after asking: a whole set is read from its files."""
        edited = self._workspace.unsaved_in(self._page.folder)
        if not edited:
            return True
        names = ", ".join(each.name for each in self._workspace.unsaved())
        if dialogs.ask(self._page, f"First save your changes to {names}?", "Save") is None:
            return False
        self._workspace.save()
        self._page.go_to(edited[0].path.parent)
        return True

    def _offer(self, update: set_update.SetUpdate) -> bool:
        """Offers to update a set. False if the file is to be imported beside it."""
        page, changes = self._page, update.changes()
        if not changes:
            return False
        changes += [
            (each.name, "Your unsaved edits go to Deleted")
            for each in self._workspace.unsaved_in(update.folder)
        ]
        dialog = UpdateDialog(page, update.name, changes)
        if dialogs.run(dialog) and not dialog.keeping_both:
            self._update(update)
        return not dialog.keeping_both

    def _update(self, update: set_update.SetUpdate) -> None:
        page, aside = self._page, partial(self._workspace.delete, update.folder)
        bring_back: Callable[[], Path]

        def redo() -> None:
            nonlocal bring_back
            bring_back = update.apply(partial(aside, f"{update.name[:70]}, before its update"))
            page.arrived(update.folder)

        def undo() -> None:
            aside(f"{update.name[:70]}, as updated")
            page.arrived(bring_back())

        redo()
        self._workspace.record(Step("Update", undo, redo))
        page.shell.notify(f"Updated {update.name}. Undo brings back the old version.")

    def _put_away(self, place: Path, name: str) -> Callable[[], Path]:
        bring_back = self._workspace.delete(place, name)
        self._page.arrived(place.parent)
        return bring_back

    def _name(self) -> str:
        page = self._page
        return page.set_view.title.text() if page.path == page.folder else page.path.name

    def _sport(self) -> str:
        keys = [key for folder, _, key in library.list_sets() if folder == self._page.folder]
        return keys[0] if keys else sports.KEYS[0]
