"""For benchmark.py: clicks and keys on every page and dialog, each timed until it is painted.

A time is by the clock: for the click itself, or for the longest pause in the work that it leaves
running. Each stop is meant for a new process, so that imports count.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PySide6 import QtWidgets as widgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget
from shiboken6 import isValid

from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.paths import home
from lacrosse_desktop.storage.set_index import Found
from lacrosse_desktop.ui.kit import dialogs, tasks
from lacrosse_desktop.ui.shell import OPEN_CARD
from lacrosse_desktop.ui.warm_up import WarmUp
from lacrosse_desktop.ui.window import MainWindow

TABLE = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "imports" / "players.csv"
_PATIENCE = 1
"""Seconds for which work in the background is followed."""
_NOTICED = 0.05
_LEFT_ALONE = ("Remove", "Print…", "Delete", "Play…", "Play with")
_FIELDS = (widgets.QLineEdit, widgets.QComboBox, widgets.QAbstractItemView, QAbstractButton)


class Stopwatch:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self._doing: list[str] = []
        self._began = 0.0
        self._used: set[object] = set()

    def time(self, name: str, act: Callable[[], object], patience: float = _PATIENCE) -> None:
        self._doing.append(name.replace("&", ""))
        self.begin()
        act()
        self._answered(patience)
        self._doing.pop()

    def follow(self, name: str, warm_up: WarmUp) -> None:
        QApplication.processEvents()
        while warm_up.left:
            time.sleep(0.01)
            self.begin()
            QApplication.processEvents()
            if (pause := time.perf_counter() - self._began) > _NOTICED:
                self.report(f"{name} > a pause", pause)

    def begin(self) -> None:
        self._began = time.perf_counter()

    def report(self, name: str, seconds: float) -> None:
        print(f"{seconds * 1000:.0f}\t{name}", flush=True)

    def press(self, text: str, within: QWidget | None = None) -> None:
        """The button in sight, or else the command, whose text starts so."""
        within = within or self.window
        buttons = [each for each in within.findChildren(QAbstractButton) if each.isVisible()]
        found: list[Any] = [*buttons, *within.findChildren(QAction)]
        control = next(each for each in found if each.text().replace("&", "").startswith(text))
        self.time(text, control.trigger if isinstance(control, QAction) else control.click)

    def explore(self, window: QWidget) -> None:
        """Uses each tab, list, box and field in sight, and whatever opens a dialog."""
        for bar in window.findChildren(widgets.QTabBar):
            if bar.isVisible() and self._first_use(bar):
                for index in (*range(1, bar.count()), 0):
                    self.time(bar.tabText(index), partial(bar.setCurrentIndex, index))
                    self._doing.append(bar.tabText(index).replace("&", ""))
                    self.explore(window)
                    self._doing.pop()
        for kind in _FIELDS:
            for place in range(len(window.findChildren(kind))):  # afresh, as any may be replaced
                for field in window.findChildren(kind)[place : place + 1]:
                    if field.isVisible() and field.isEnabled():
                        self._use(field)

    def menus(self) -> None:
        """Opens the page's own menus, and every dialog on them."""
        for title in self.window.menuBar().actions()[:-2]:
            menu = next(m for m in self.window.findChildren(widgets.QMenu) if title.menu() is m)
            self.time(title.text(), partial(menu.popup, self.window.pos()))
            menu.close()
            for action in menu.actions():
                if action not in self.window._opening + self.window._leaving:
                    self._open(action, action.trigger)

    def in_place_of_exec(self, dialog: QDialog) -> int:
        dialog.open()
        reading = any(runner.busy for runner in dialog.findChildren(tasks.TaskRunner))
        self._answered(20 if reading else _PATIENCE)  # so that its lists are full when used
        self.explore(dialog)
        self._doing[-1] += " > closing"
        self.begin()
        dialog.done(0)
        return 0

    def _use(self, field: QWidget) -> None:
        name = field.accessibleName() or type(field).__name__
        if isinstance(field, QAbstractButton):
            self._open(field, field.click)
            choice = isinstance(field, widgets.QCheckBox | widgets.QRadioButton)
            if choice and self._first_use(field.text()):
                self.time(field.text(), field.click, 0)
        elif isinstance(field, widgets.QHeaderView):
            if field.isSortIndicatorShown() and self._first_use(field):
                for column in range(min(field.count(), 3)):
                    order = Qt.SortOrder.AscendingOrder
                    self.time("sorting", partial(field.setSortIndicator, column, order), 0)
        elif self._first_use(field):
            keys = [Qt.Key.Key_Down, Qt.Key.Key_Up]
            if isinstance(field, widgets.QLineEdit):
                keys = [Qt.Key.Key_A, Qt.Key.Key_Backspace]
            field.setFocus()
            for key in keys:
                if isValid(field):  # a preview's table is replaced as it catches up
                    self.time(f"{name}, {key.name}", partial(QTest.keyClick, field, key), 0.1)

    def _open(self, control: QAction | QAbstractButton, press: Callable[[], None]) -> None:
        words = control.text().replace("&", "")
        wanted = words.endswith("…") and not words.startswith(_LEFT_ALONE)
        if wanted and control.isEnabled() and self._first_use(words):
            self.time(words, press)
            if popup := QApplication.activePopupWidget():
                popup.close()

    def _first_use(self, key: object) -> bool:
        first = key not in self._used
        self._used.add(key)
        return first

    def _answered(self, patience: float) -> None:
        QApplication.processEvents()
        name, end = " > ".join(self._doing), time.monotonic() + patience
        self.report(name, time.perf_counter() - self._began)
        calm = 0
        while calm < 3 and time.monotonic() < end:
            time.sleep(0.015)
            self.begin()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if (pause := time.perf_counter() - self._began) > _NOTICED:
                self.report(f"{name} > a pause", pause)
            calm = 0 if tasks._running else calm + 1


def home_screen(watch: Stopwatch) -> None:
    for text in ("Past Games", "Choose Teams", "Print Score Sheets", "Manual", "Dark", "Light"):
        watch.press(text)


def table(sport: str, watch: Stopwatch) -> None:
    page: Any = watch.window.pages["home"]
    watch.time("Play", page.play[sport].click)
    watch.time("Learn to Coach", page.coach[sport].click)
    for _ in range(5):
        watch.time("Space", partial(QTest.keyClick, watch.window, Qt.Key.Key_Space), 0)
    watch.explore(watch.window)
    watch.menus()
    page = watch.window.pages["table"]
    controller = page.view.controller
    controller.set_pausing(False)
    for stride in controller.record.sport.strides[1:]:
        watch.time(stride.label, partial(controller.advance, stride))
    watch.time("Undo", partial(controller.go_back, controller.game.undo))


def cards(name: str, watch: Stopwatch) -> None:
    watch.press("Make Cards")
    folder = library.SHIPPED / name
    for title, path in (("a set", folder), ("a team", library.card_files(folder)[0])):
        page: Any = watch.window.pages["cards"]
        watch.time(title, partial(page.go_to, path))
    watch.menus()
    watch.explore(watch.window)


def next_game(watch: Stopwatch) -> None:
    """From the home screen's tile for a season under way, to the table and back to the season."""
    page: Any = watch.window.pages["home"]
    for tile in page.tiles[:1]:
        watch.time("The next game", tile.click)
        watch.press("Finish the")
        watch.press("Seasons")
        watch.press("Auto-play All")
    for text in ("Cards", "Dark", "Light"):
        watch.press(text)


def seasons(watch: Stopwatch) -> None:
    watch.press("Replay a Season")
    watch.press("New Season")
    watch.press("Home")
    watch.press("Replay a Season")


def season(name: str, watch: Stopwatch) -> None:
    """On an empty folder there is none to open."""
    if (path := home() / "seasons" / f"{name}.season").exists():
        watch.window.show_page("seasons")
        QApplication.processEvents()
        watch.time("Open", partial(watch.window.open_file, path))
        watch.explore(watch.window)
        watch.menus()
        watch.press("All Seasons")


def opening(name: str, watch: Stopwatch) -> None:
    from lacrosse_desktop.ui.season.rosters_tab import RostersTab

    if (path := home() / "seasons" / f"{name}.season").exists():
        watch.window.show_page("seasons")
        QApplication.processEvents()
        watch.time("Open", partial(watch.window.open_file, path))
        page: Any = watch.window.pages["seasons"]
        watch.time("Rosters", partial(page.view.show_tab, RostersTab))


def many_lines(watch: Stopwatch) -> None:
    from lacrosse_desktop.ui.table.lines_menu import LinesMenu

    if (path := home() / "lines.json").exists():
        watch.time("Open", partial(watch.window.open_file, path))
        page: Any = watch.window.pages["table"]
        for _ in range(3):
            card = page.controller.game.unseen[:1]
            watch.time("A typed card", partial(page.controller.enter, card))
        menu = watch.window.findChildren(LinesMenu)[-1]
        watch.time("Earlier Lines", partial(menu.popup, watch.window.pos()))
        watch.time("Taking one up", menu.actions()[0].trigger)


def many_teams(watch: Stopwatch) -> None:
    """New Season, with sets added until it lists 740 teams."""
    from lacrosse_desktop.ui.season.new_season import NewSeasonDialog

    dialog = NewSeasonDialog(watch.window, library.SHIPPED / "ncaa-men-2023")
    dialog.open()
    largest = next(each for each in dialog.more.listed if each.folder.name == "ncaa-women-2024")
    while dialog.entrants.table.rowCount() < 740:
        watch.time("Adding a college set", partial(dialog.more.take, Found(largest)))
    for text in ("Up", "Down", "Draw Lots", "None"):
        watch.press(text, dialog)
    at = dialog.sets.findData(str(largest.folder))
    watch.time("Choosing a college set", partial(dialog.sets.setCurrentIndex, at))
    watch.time("Start the Season", dialog.start.click)


def wizard(watch: Stopwatch) -> None:
    from lacrosse_desktop.ui.wizard.dialog import Wizard

    dialog = Wizard(watch.window)
    watch.time("Open", dialog.open)
    watch.time("a table", partial(dialog.open_table, TABLE), 20)
    watch.explore(dialog)
    watch.time("Build", dialog.next.click)


STOPS: dict[str, Callable[[Stopwatch], None]] = {
    "home": home_screen,
    "lacrosse table": partial(table, "lacrosse"),
    "soccer table": partial(table, "soccer"),
    "lacrosse cards": partial(cards, "ncaa-men-2023"),
    "soccer cards": partial(cards, "england-2017-18"),
    "last card": lambda watch: watch.press("Make Cards"),
    "wizard": wizard,
    "next game": next_game,
    "seasons": seasons,
    "soccer season": partial(season, "copy-0"),
    "college season": partial(season, "ncaa-men-2023"),
    "draft": partial(opening, "draft"),
    "longest season": partial(opening, "longest"),
    "100 lines": many_lines,
    "740 teams": many_teams,
    "tenth year": partial(season, "pll-2025-year-10"),
}


def _no(*_: object) -> None:
    """The answer to every question."""


def main(stop: str, kind: type[Stopwatch] = Stopwatch) -> None:
    _app = QApplication([])
    watch = kind(window := MainWindow())
    window.settings.reduced_motion = True
    if stop == "last card":
        window.settings.remembered[OPEN_CARD] = str(library.SHIPPED / "pll-2025" / "atlas.json")
    window.resize(1366, 768)
    window.show_page("home")
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowExposed(window)
    watch.follow("Warming up", WarmUp(window))
    with (
        patch.object(QDialog, "exec", lambda dialog: watch.in_place_of_exec(dialog)),
        patch.multiple(dialogs, ask=_no, tell=_no, file_to_open=_no, file_to_save=_no),
    ):
        STOPS[stop](watch)
    tasks.stop_all()


if __name__ == "__main__":
    main(sys.argv[1])
