"""The Seasons page: the list of seasons, or the season that is open."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QMenu, QStackedLayout

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.season.file import database, season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports.totals import Totals
from lacrosse_desktop.season.under_way import next_game
from lacrosse_desktop.storage.files import file_stem
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.waiting import prompt_runner
from lacrosse_desktop.ui.kit.widgets import action, once_painted
from lacrosse_desktop.ui.season.controller import SeasonController
from lacrosse_desktop.ui.season.library_view import SeasonLibraryView
from lacrosse_desktop.ui.season.season_view import SeasonView
from lacrosse_desktop.ui.shell import SEASONS_ELSEWHERE, Page, Shell

_KINDS = f"Seasons (*{season_library.SUFFIX})"
_OPEN = "season"
"""The key under which the open season is remembered."""


def _read(path: Path) -> SeasonFile:
    """With the totals and the next game's line-ups worked out, which the window will want."""
    file = SeasonFile(path)
    Totals.of(file.season)
    if (fixture := next_game(file)) is not None:
        for team in file.season.sides(fixture):
            file.season.plan.lineup(fixture, team)
    return file


class SeasonsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.view: SeasonView | None = None
        self.library_view = SeasonLibraryView()
        self.library_view.opened.connect(self._open)
        self.library_view.started.connect(self.start_season)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.library_view)
        self._resumed = False
        self._opening = prompt_runner(self, "Opening the season…", cancel=True)
        self._menu = QMenu("&Season", self)
        self.new = action(self, "&New Season…", lambda: self.start_season(None), "Ctrl+Shift+N")
        self.all = action(self, "&All Seasons", self._close, "Ctrl+W")
        self.back_up = action(self, "Back &Up…", self._back_up)
        self.restore = action(self, "&Restore from a Backup…", self._restore)
        self.remove = action(self, "Re&move This Season…", self._remove)
        self._help = action(self, "&Help on Seasons", lambda: shell.show_help("seasons"))
        self._fill_menu()

    def menus(self) -> list[QMenu]:
        return [self._menu, self.view.commands.menu] if self.view else [self._menu]

    def file_actions(self) -> list[QAction]:
        return [self.view.commands.sheets, self.view.book] if self.view else []

    def came_to_front(self) -> None:
        last = self.shell.settings.remembered.get(_OPEN)
        if not self._resumed:
            self._resumed = True
            if last and season_library.path_of(last).is_file() and not self.view:
                self._remember(None)  # so that a damaged one is not tried at every start
                self._open(season_library.path_of(last))
        if self.view:
            self.view.controller.catch_up()
            self.view.controller.chosen.emit()
        else:
            self.library_view.show_seasons(
                season_library.summaries(tuple(map(Path, self._elsewhere())))
            )

    def open_file(self, path: Path) -> None:
        """Opens a season where it is, unless the file is a backup."""
        question = (
            f"{path.name} is a backup. Restore it?\n\n"
            "A copy is added to your seasons. The backup and the seasons you have stay as they are."
        )
        if not database.is_backup(path):
            self._opening.start_promptly(partial(_read, path.absolute()), self._show)
        elif dialogs.ask(self, question, "Restore It"):
            self._show(season_library.restore(path))

    def start_season(self, folder: Path | None) -> None:
        from lacrosse_desktop.ui.season.new_season import NewSeasonDialog

        with dialogs.reporting(self):
            dialog = NewSeasonDialog(self, folder)
            if dialogs.run(dialog):
                self._show(dialog.file)

    def go_on_with(self, path: Path) -> None:
        self._resumed = True
        self._opening.start_promptly(partial(_read, path), self._play_next_game)

    def game_finished(self, record: Record) -> None:
        if record.fixture is None:
            return
        path = season_library.path_of(record.fixture.season)
        if self.view and self.view.controller.file.path == path:
            self.view.controller.game_finished(record)
        elif path.is_file():
            controller = SeasonController(SeasonFile(path), self.shell, self)
            controller.game_finished(record)
            controller.deleteLater()
        else:
            self.shell.notify("The season that this game was played for is no longer there")

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # the player has gone on to another page
            self._opening.cancel()

    def may_close(self) -> bool:
        if self.view:
            self.view.wind_up()
        return True

    def _show(self, file: SeasonFile | None) -> None:
        self._opening.cancel()
        if self.view:
            self.view.wind_up()
            self._stack.removeWidget(self.view)
            self.view.deleteLater()
        self.view = SeasonView(file, self.shell, self._close) if file else None
        if self.view:
            self._stack.addWidget(self.view)
        self._stack.setCurrentWidget(self.view or self.library_view)
        self._remember(file.path if file else None)
        self._fill_menu()
        self.shell.show_page("seasons")
        if self.view:
            self.view.banner.main.setFocus()

    def _play_next_game(self, file: SeasonFile) -> None:
        self._show(file)
        if self.view and (fixture := next_game(file)) is not None:
            self.view.controller.choose(fixture)
            once_painted(self.view, partial(self.view.controller.play_at_table, fixture, False))

    def _elsewhere(self) -> list[str]:
        return self.shell.settings.remembered.get(SEASONS_ELSEWHERE, "").splitlines()

    def _remember(self, path: Path | None) -> None:
        settings = self.shell.settings
        settings.remembered[_OPEN] = season_library.name_of(path) if path else ""
        if path and path.parent != season_library.folder():
            settings.remembered[SEASONS_ELSEWHERE] = "\n".join(
                sorted({*self._elsewhere(), str(path)})
            )
        settings.save()

    def _fill_menu(self) -> None:
        menu, view = self._menu, self.view
        for old in menu.actions():
            menu.removeAction(old)
        menu.addActions([self.new, self.all])
        if view:
            menu.addSeparator()
            menu.addActions(
                [view.settings, view.share.menuAction(), view.commands.sheets, view.book]
            )
            menu.addActions([menu.addSeparator(), view.commands.notes, view.rosters, view.next])
        menu.addSeparator()
        menu.addActions([self.back_up, self.restore, self.remove, menu.addSeparator(), self._help])
        for command in (self.all, self.back_up, self.remove):
            command.setEnabled(view is not None)

    def _open(self, path: Path) -> None:
        with dialogs.reporting(self):
            self.open_file(path)

    def _close(self) -> None:
        self._show(None)

    def _back_up(self) -> None:
        assert self.view is not None
        controller = self.view.controller
        name = f"{file_stem(controller.plan.terms.name)}-{date.today()}{season_library.SUFFIX}"
        if target := dialogs.file_to_save(self, "Back up the season", _KINDS, name):
            with controller.working():
                season_library.back_up(controller.file.path, target)
                self.shell.notify(f"Backed up to {target.name}")

    def _restore(self) -> None:
        if backup := dialogs.file_to_open(self, "Restore a season", f"{_KINDS};;All files (*)"):
            with dialogs.reporting(self):
                self._show(season_library.restore(backup))

    def _remove(self) -> None:
        assert self.view is not None
        controller = self.view.controller
        question = (
            f"Remove {controller.plan.terms.name}?\n\nIts file goes into "
            f"{controller.file.path.parent / season_library.REMOVED}, "
            "from where it can be restored."
        )
        if dialogs.ask(self, question, "Remove It"):
            self.view.wind_up()
            with dialogs.reporting(self):
                season_library.put_away(controller.file.path)
                self._close()
