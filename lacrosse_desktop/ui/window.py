"""The main window: its pages, its menus, and what it remembers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QMessageBox,
    QStackedWidget,
    QToolButton,
)

from lacrosse_desktop import __version__, sports
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.settings import Settings
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.home import coaching_lesson, first_game
from lacrosse_desktop.ui.kit import dialogs, tasks, text_size, theme
from lacrosse_desktop.ui.kit.overflow import Overflow
from lacrosse_desktop.ui.kit.toast import Toast
from lacrosse_desktop.ui.kit.waiting import prompt_runner
from lacrosse_desktop.ui.kit.widgets import action, on_mac, panel, row
from lacrosse_desktop.ui.shell import Page

if TYPE_CHECKING:
    from lacrosse_desktop.engine.game import Record

Key = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    """The window, which implements Shell. What the first screen can spare is imported late."""

    def __init__(self) -> None:
        self._app = cast(QApplication, QApplication.instance())
        self.settings = Settings.load()
        theme.choose(self._app, self.settings.theme)  # first, for the window's font
        with suppress(UserError):  # which must not keep the player out
            text_size.choose(self.settings.text_size)
        super().__init__()
        self.setWindowTitle("Lacrosse Desktop")
        self.pages: dict[str, Page] = {}
        self._stack = QStackedWidget()
        self._overflow = Overflow(self._stack)
        self.setCentralWidget(self._overflow)
        self._toast = Toast(self)
        self._opening_game = prompt_runner(self, "Opening the game…", cancel=True)
        self._file, self._view, self._help = (QMenu(t, self) for t in ("&File", "&View", "&Help"))
        self._page_actions = self._build_navigation()
        self._build_menus()
        self.resize(QSize(1440, 860).boundedTo(dialogs.room_on_screen(self)))
        geometry = self.settings.remembered.get("window", "")
        self.restoreGeometry(QByteArray.fromBase64(geometry.encode()))
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def start(self, file: Path | None = None) -> None:
        """Opens the file, or else picks up where the player left off."""
        last = self.settings.page
        self.show_page(last if last in pages.TITLES and not file else "home")
        if file:
            self.open_file(file)

    def page(self, key: str) -> Page:
        if key not in self.pages:
            self.pages[key] = pages.make(key, self)
            self._stack.addWidget(self.pages[key])
        return self.pages[key]

    def show_page(self, key: str) -> Page:
        if key == "table" and not self._resume():
            key = "home"
        page = self.page(key)
        self._stack.setCurrentWidget(page)
        self._overflow.follow(page)
        self._page_actions[key].setChecked(True)
        for menu in self.menuBar().actions():
            self.menuBar().removeAction(menu)
        for menu_of_page in (self._file, *page.menus(), self._view, self._help):
            self.menuBar().addMenu(menu_of_page)
        for old in self._file.actions():
            self._file.removeAction(old)
        self._file.addActions([*self._opening, *page.file_actions(), *self._leaving])
        if self.settings.page != key:
            self.settings.page = key
            self.settings.save()
        page.came_to_front()
        return page

    def play(self, record: Record, guided: bool = False) -> None:
        self._opening_game.cancel()
        with dialogs.reporting(self):
            if pages.table(self.page("table")).start(record, guided):
                self.settings.remembered["sport"] = record.sport.key
                self.show_page("table")

    def play_when_ready(self, make: Callable[[], Record], guided: bool = False) -> None:
        self._opening_game.start_promptly(make, partial(self.play, guided=guided))

    def new_game(self, card: Path | None = None) -> None:
        from lacrosse_desktop.ui.new_game import NewGameDialog

        with dialogs.reporting(self):
            dialog = NewGameDialog(self, self.settings, card)
            if dialogs.run(dialog) and dialog.record:
                self.play(dialog.record)

    def show_past_games(self) -> None:
        from lacrosse_desktop.ui.past_games import PastGamesDialog

        dialog = PastGamesDialog(self, self.settings.game)
        if dialogs.run(dialog) and dialog.chosen:
            self.open_file(dialog.chosen)

    def show_help(self, topic: str) -> None:
        from lacrosse_desktop.ui.help import HelpWindow

        (self.findChild(HelpWindow) or HelpWindow(self)).show_topic(topic)

    def notify(self, text: str) -> None:
        self._toast.say(text)

    def open_file(self, path: Path) -> None:
        from lacrosse_desktop.storage import games

        with dialogs.reporting(self):
            kind = games.kind_of_file(path)
            if kind == "game":
                self.play_when_ready(partial(games.load_as_own, path))
            else:
                self.show_page("seasons" if kind == "season" else "cards").open_file(path)

    def setVisible(self, visible: bool) -> None:
        theme.dress(self)  # not sooner, or the first page would be styled twice
        super().setVisible(visible)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(page.may_close() for page in list(self.pages.values())):
            event.ignore()
            return
        tasks.stop_all()
        self.settings.remembered["window"] = self.saveGeometry().toBase64().toStdString()
        if failure := self.settings.save():
            dialogs.tell(self, f"Your settings were not kept.\n{failure}")

    def _resume(self) -> bool:
        """Whether there is a game on the table, after bringing back the last one if need be."""
        from lacrosse_desktop.storage import games

        if "table" in self.pages and pages.table(self.pages["table"]).controller:
            return True
        path = games.folder() / f"{self.settings.game}.json"
        if self.settings.game and path.exists():
            with dialogs.reporting(self):
                return pages.table(self.page("table")).start(games.load(path))
        return False

    def _go_to(self, key: str) -> None:
        if self.show_page(key) is not self.pages.get(key):
            self.new_game()

    def _build_navigation(self) -> dict[str, QAction]:
        group, buttons = QActionGroup(self), row(spacing=0)
        actions = {}
        for number, (key, title) in enumerate(pages.TITLES.items(), 1):
            actions[key] = action(
                self, title, partial(self._go_to, key), f"Ctrl+{number}", checked=False
            )
            group.addAction(actions[key])
            tab = QToolButton()
            tab.setProperty("role", "nav")
            tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tab.setDefaultAction(actions[key])
            buttons.addWidget(tab)
        self._navigation = panel(buttons, role="")
        if self.menuBar().isNativeMenuBar():
            self.addToolBar("Pages").addWidget(self._navigation)
        else:
            self.menuBar().setCornerWidget(self._navigation)
        return actions

    def _build_menus(self) -> None:
        self._opening = [
            action(self, "&New Game…", self.new_game, Key.New),
            action(self, "Past &Games…", self.show_past_games, "Ctrl+L"),
            action(self, "&Open…", self._choose_file, Key.Open),
            self._file.addSeparator(),
        ]
        self._leaving = [
            action(self, "Print S&heets, Cards or the Kit…", self.show_printing, "Ctrl+Shift+P"),
            self._file.addSeparator(),
            action(self, "&Quit", self.close, "Ctrl+Q"),
        ]
        self._leaving[-1].setMenuRole(QAction.MenuRole.QuitRole)
        self._view.addActions(list(self._page_actions.values()))
        self._view.addSeparator()
        themes = QActionGroup(self)
        for key, title in (("system", "&System Theme"), ("light", "&Light"), ("dark", "&Dark")):
            chosen = self.settings.theme == key
            themes.addAction(action(self, title, self._setter("theme", key), checked=chosen))
        self._view.addActions(themes.actions())
        self._view.addSeparator()
        self._view.addMenu(self._text_size_menu())
        muted = self.settings.muted
        self._view.addAction(action(self, "Mute S&ounds", self._toggle_mute, "F12", checked=muted))
        still = self.settings.reduced_motion
        self._view.addAction(action(self, "Reduce &Motion", self._toggle_motion, checked=still))
        self._view.addAction(action(self, "&Full Screen", self._toggle_full_screen, "F11"))
        if on_mac():
            self._view.addAction(minimise := action(self, "Minimise", self.showMinimized))
            minimise.setShortcut("Ctrl+M")
        self._help.addAction(action(self, "&Manual", lambda: self.show_help("playing"), "F1"))
        for key in sports.KEYS:
            name = key.title()
            self._help.addSeparator()
            self._help.addAction(action(self, f"{name} Rules", partial(self.show_help, key)))
            learn = partial(first_game, self, key, True)
            self._help.addAction(action(self, f"Guided {name} Game", learn))
            coach = partial(coaching_lesson, self, key)
            self._help.addAction(action(self, f"Learn to Coach {name}", coach))
        self._help.addSeparator()
        self._help.addAction(about := action(self, "&About", self._about))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _text_size_menu(self) -> QMenu:
        menu, group = QMenu("&Text Size", self), QActionGroup(self)
        menu.addAction(action(self, "&Larger", partial(self._step_text, 1), "Ctrl+]"))
        menu.addAction(action(self, "&Smaller", partial(self._step_text, -1), "Ctrl+["))
        menu.addSeparator()
        self._text_sizes: dict[int, QAction] = {}
        for size in text_size.SIZES:
            chosen = size == self.settings.text_size
            made = action(self, f"{size}%", partial(self._size_text, size), checked=chosen)
            self._text_sizes[size] = group.addAction(made)
        self._text_sizes[100].setShortcut("Ctrl+0")
        menu.addActions(group.actions())
        return menu

    def _step_text(self, way: int) -> None:
        now = self.settings.text_size
        if beyond := [size for size in text_size.SIZES[::way] if (size - now) * way > 0]:
            self._text_sizes[beyond[0]].trigger()

    def _size_text(self, size: int) -> None:
        # Later, since the key or click that asked for it belongs to a window that will be remade.
        QTimer.singleShot(0, self, partial(self._apply_text_size, size))

    def _apply_text_size(self, size: int) -> None:
        with dialogs.reporting(self):
            text_size.choose(size)
            self.activateWindow()
            self.notify(f"Text size {size}%")
            self._setter("text_size", size)()

    def _setter(self, name: str, value: object) -> Callable[[], None]:
        def change() -> None:
            setattr(self.settings, name, value)
            if failure := self.settings.save():
                self.notify(failure)
            if name == "theme":
                self._apply_theme()

        return change

    def _toggle_mute(self) -> None:
        self.notify("Sounds on" if self.settings.muted else "Sounds off")
        self._setter("muted", not self.settings.muted)()

    def _toggle_motion(self) -> None:
        self._setter("reduced_motion", not self.settings.reduced_motion)()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_theme(self) -> None:
        theme.choose(self._app, self.settings.theme)
        theme.dress(self)

    def _choose_file(self) -> None:
        if path := dialogs.file_to_open(self, "Open a game, season, card or set", "All files (*)"):
            self.open_file(path)

    def show_printing(self) -> None:
        from lacrosse_desktop.ui.printing.dialog import print_materials

        print_materials(self)

    def _about(self) -> None:
        QMessageBox.about(
            self,
            "About Lacrosse Desktop",
            f"Lacrosse Desktop {__version__}\n\nFree software under the MIT licence, built on Qt "
            "(LGPL) and set in Noto Sans (OFL). Each card set credits its sources.",
        )
