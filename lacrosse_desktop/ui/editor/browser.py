"""The base of the Cards page: what its commands act on."""

from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.editor.card_editor import CardEditor
from lacrosse_desktop.ui.editor.catalog import folder_of
from lacrosse_desktop.ui.editor.set_view import SetView
from lacrosse_desktop.ui.editor.workspace import OpenCard, Workspace
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.shell import Page, Shell


class CardBrowser(Page):
    """A page that shows one card or set of the library at a time."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.workspace = Workspace(self)
        self.path = library.SHIPPED / table_kit(sports.KEYS[0]).featured[0]
        """The card, set or folder of charts on show."""
        self.editor: CardEditor | None = None
        self.set_view = SetView()

    @property
    def document(self) -> OpenCard | None:
        return self.editor.document if self.editor else None

    @property
    def folder(self) -> Path:
        """The set or folder of charts that is on show, or that the card on show is in."""
        is_folder = self.path == library.user_charts() or self.path.is_dir()
        return self.path if is_folder else folder_of(self.path)

    def finish_typing(self) -> None:
        if self.editor:
            self.editor.finish_typing()

    def save(self) -> None:
        edited = self.workspace.unsaved()
        copied = [each for each in edited if library.is_shipped(each.path)]
        self.workspace.save()
        names = {folder: name for folder, name, _ in library.list_sets()}
        places = [f"{each.name} in {names.get(each.path.parent, 'Charts')}" for each in copied]
        if copied:
            self.shell.notify(f"Saved your own copy: {', '.join(places)}")
        else:
            self.shell.notify("Saved" if edited else "There are no changes to save")

    def play(self) -> None:
        if self.document and self.document.unsaved:
            self.save()
        self.shell.new_game(self.path)

    def go_to(self, path: Path) -> None:
        raise NotImplementedError

    def arrived(self, path: Path) -> None:
        """Shows a card or set after the library's files have changed."""
        raise NotImplementedError
