"""Run by screens.py: goes through the window at one size, with a camera."""

import faulthandler
import pkgutil
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from traceback import format_exception
from unittest.mock import patch

from layout_faults import figures_cut_short, layout_faults
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu, QTabBar, QWidget

from lacrosse_desktop import sports, ui
from lacrosse_desktop.engine.coaching import PERSON
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.reports.listing import Link
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.simulation import luck
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.ui import pages
from lacrosse_desktop.ui.editor.layout import EditorLayout
from lacrosse_desktop.ui.editor.page import CardsPage
from lacrosse_desktop.ui.editor.set_dialogs import UpdateDialog
from lacrosse_desktop.ui.editor.sheet_view import SheetView
from lacrosse_desktop.ui.help import HelpWindow
from lacrosse_desktop.ui.home import coaching_lesson, first_game
from lacrosse_desktop.ui.kit import dialogs, tasks
from lacrosse_desktop.ui.kit.finder import Finder
from lacrosse_desktop.ui.kit.pickers import SetBox
from lacrosse_desktop.ui.season.draft_dialog import DraftDialog
from lacrosse_desktop.ui.season.history_tab import HistoryTab
from lacrosse_desktop.ui.season.page import SeasonsPage
from lacrosse_desktop.ui.season.rosters_tab import RostersTab
from lacrosse_desktop.ui.season.season_view import SeasonView
from lacrosse_desktop.ui.soccer.editor_cells import Results
from lacrosse_desktop.ui.window import MainWindow
from lacrosse_desktop.ui.wizard.dialog import Wizard

SETS = {"lacrosse": "pll-2025", "box": "nll-2019", "soccer": "world-cup-2018"}
TABLE = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "imports" / "players.csv"
_ANY_SPORT = ("New Game", "Past Games", "Print Sheets", "Play", "New Season with")
"""Commands that need pressing only once."""
_PATIENCE = 20
"""Seconds to wait for a screen's work in the background."""


class Camera:
    def __init__(self, folder: Path) -> None:
        self.folder, self.pictures, self.faults = folder, 0, 0
        self.reached: set[type] = set()
        self._names: list[str] = []
        self._pressed: set[str] = set()
        folder.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def within(self, name: str) -> Iterator[None]:
        self._names.append(name)
        yield
        self._names.pop()

    def explore(self, window: QWidget, name: str, pressing: bool = True, tabs: bool = True) -> None:
        """Takes a window on each of its tabs, and the dialogs that open from them."""
        self.reached.update(type(window).__mro__)
        with self.within(name):
            self._through_tabs(window, [] if tabs else window.findChildren(QTabBar), pressing)
            if pressing and isinstance(window, MainWindow):
                for menu in (each for each in window.findChildren(QMenu) if _in_bar(window, each)):
                    menu.aboutToShow.emit()
                    for action in menu.actions():
                        self._press(action, action.trigger)

    def in_place_of_exec(self, dialog: QDialog) -> int:
        dialog.open()
        self.explore(dialog, "")
        dialog.done(0)
        return 0

    def report(self, fault: str) -> None:
        self.faults += 1
        print(f"{self.folder.name} {self._name()}: {fault}", flush=True)

    def _name(self) -> str:
        return "-".join(re.findall(r"[a-z0-9]+", " ".join(self._names).replace("&", "").lower()))

    def _through_tabs(self, window: QWidget, done: list[QTabBar], pressing: bool) -> None:
        settle(window)
        bars = [bar for bar in window.findChildren(QTabBar) if bar.isVisible() and bar not in done]
        if not bars:
            self._shoot(window)
            for button in window.findChildren(QAbstractButton) if pressing else ():
                if button.isVisible():
                    self._press(button, button.click)
            return
        bar, *others = bars
        first = bar.currentIndex()
        for index in range(bar.count()):
            bar.setCurrentIndex(index)
            with self.within(bar.tabText(index)):
                self._through_tabs(window, [*done, bar, *(others if index else [])], pressing)
        bar.setCurrentIndex(first)

    def _shoot(self, window: QWidget) -> None:
        with figures_cut_short() as painted:
            window.grab().save(str(self.folder / f"{self._name()}.png"), quality=80)
        self.pictures += 1
        faulthandler.dump_traceback_later(3 * _PATIENCE, exit=True)  # says where it is stuck
        for fault in dict.fromkeys([*layout_faults(window), *painted]):
            self.report(fault)

    def _press(self, control: QAction | QAbstractButton, press: Callable[[], None]) -> None:
        words = control.text().replace("&", "")
        key = next(filter(words.startswith, _ANY_SPORT), f"{self._names[0]} {words}")
        if words.endswith("…") and control.isEnabled() and key not in self._pressed:
            self._pressed.add(key)
            names, self._names = self._names, [self._names[0], words]
            press()
            self._names = names
            if popup := QApplication.activePopupWidget():
                popup.close()


def _in_bar(window: MainWindow, menu: QMenu) -> bool:
    return menu.menuAction() in window.menuBar().actions()


def settle(window: QWidget) -> None:
    """Waits for layout, and for whatever is being worked out."""
    end, calm = time.monotonic() + _PATIENCE, 0
    while calm < 5 and time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.02)
        busy = any(runner.busy for runner in window.findChildren(tasks.TaskRunner))
        calm = 0 if busy else calm + 1
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def home(camera: Camera, window: MainWindow) -> None:
    for key in sports.KEYS:
        first_game(window, key, guided=True)
        camera.explore(window, f"guided {key}", pressing=False)
        coaching_lesson(window, key)
        camera.explore(window, f"lesson {key}", pressing=False)
    window.show_page("home")
    camera.explore(window, "")
    window.show_help("playing")
    for manual in window.findChildren(HelpWindow):
        camera.explore(manual, "manual")
        manual.close()


def table(name: str, camera: Camera, window: MainWindow) -> None:
    cards = library.load_set(library.SHIPPED / name)
    sport, teams = cards.sport, (cards.teams[0], cards.teams[1])
    for game, rules in (
        ("rulebook", sport.rules(cards.info.rules)),
        ("real life", cards.real_life_rules()),
    ):
        people = Conditions(coaches=(PERSON, PERSON))
        setup = Setup(teams, cardfile.standard_charts(sport), rules, people)
        window.play(Record(sport=sport, setup=setup, seed=1))
        controller = pages.table(window.page("table")).view.controller
        for _ in range(2):
            controller.advance(next(stride for stride in sport.strides if stride.key == "goal"))
        camera.explore(window, game)
        controller.set_typed(True)
        camera.explore(window, f"{game} typed", pressing=False, tabs=False)
        controller.set_typed(False)
    controller.set_pausing(False)
    while turn := controller.game.turn:
        if controller.game.needs_player:
            controller.enter(turn.options[:1])
        controller.advance(sport.strides[-1])
    controller.set_pausing(True)
    camera.explore(window, "final")


def cards(name: str, camera: Camera, window: MainWindow) -> None:
    page, folder = window.show_page("cards"), library.SHIPPED / name
    assert isinstance(page, CardsPage)
    charts = CHARTS / f"{library.load_set(folder).sport.key}.json"
    for title, path in (
        ("set", folder),
        ("team", library.card_files(folder)[0]),
        ("charts", charts),
    ):
        page.go_to(path)
        camera.explore(window, title)
        for layout in (each for each in page.findChildren(EditorLayout) if each.isVisible()):
            layout.turn_aside(True)
            if layout.sheets.isHidden():
                camera.explore(window, f"{title} aside")
    with camera.within("update"):
        dialogs.run(UpdateDialog(window, name, [("A team", "New team")]))
    sheets = (view.sheet for view in page.findChildren(SheetView) if view.sheet)
    if results := [each for sheet in sheets for each in sheet.columns if isinstance(each, Results)]:
        with camera.within("cell"):
            results[0].pick(page, QPoint(), "")


def season(name: str, camera: Camera, window: MainWindow) -> None:
    file = season_library.start(usual_plan(library.load_set(library.SHIPPED / name), 1))

    def opened() -> SeasonView:
        window.open_file(file.path)
        settle(window)
        return window.findChildren(SeasonView)[-1]

    autoplay.play(file, file.season.unplayed()[: len(file.season.unplayed()) // 2])
    view = opened()
    camera.explore(window, "")
    played = next(iter(file.season.results))
    with camera.within("game"):
        view.commands.show_game(played)
    with camera.within("player"):
        view.controller.opened.emit(Link("player", 0, file.season.plan.rosters.of(0).players[0]))
    while file.season.unplayed():
        autoplay.play(file, file.season.unplayed())
    view = opened()
    camera.explore(window, "over")
    settle(history := view.show_tab(HistoryTab))
    history.list.select(0)
    with camera.within("career"):
        history.list.opened.emit(0)
    file = season_library.start(usual_plan(library.load_set(library.SHIPPED / name), 2))
    view = opened()
    view.show_tab(RostersTab)
    camera.explore(window, "new", tabs=False)
    settle(draft := DraftDialog(view, view.controller))
    draft.accept()
    view.show_tab(RostersTab).refresh()
    camera.explore(window, "draft", pressing=False, tabs=False)
    for page in window.findChildren(SeasonsPage):
        page.all.trigger()
    camera.explore(window, "all")
    next(box for box in window.findChildren(SetBox) if box.isVisible()).showPopup()
    for finder in (each for each in window.findChildren(Finder) if each.isVisible()):
        camera.explore(finder, "finder")
        finder.close()
    window.show_page("home")
    camera.explore(window, "home", pressing=False)


def wizard(camera: Camera, window: MainWindow) -> None:
    dialog = Wizard(window)

    def build(_: QDialog) -> int:
        dialog.open()
        dialog.open_table(TABLE)
        camera.explore(dialog, "check", pressing=False)
        dialog.next.click()
        camera.explore(dialog, "report", pressing=False)
        dialog.done(0)
        return 0

    with patch.object(QDialog, "exec", build):
        dialogs.run(dialog)


def main(folder: Path, only: str) -> int:
    _app, camera = QApplication([]), Camera(folder)
    stops: dict[str, Callable[[Camera, MainWindow], None]] = {"home": home, "wizard": wizard}
    for stop in (table, cards, season):
        stops |= {f"{stop.__name__} {kind}": partial(stop, name) for kind, name in SETS.items()}
    sys.excepthook = lambda kind, error, _: camera.report("".join(format_exception(error)))
    tasks.SECONDS_TO_WAIT = 600  # so that each step is over when it returns
    window = MainWindow()
    window.resize(dialogs.room_on_screen(window))
    window.start()
    window.show()
    with (
        patch.object(QDialog, "exec", lambda dialog: camera.in_place_of_exec(dialog)),
        patch.multiple(dialogs, ask=_no, tell=_no, file_to_open=_no, file_to_save=_no),
        patch.object(QPrintDialog, "exec", lambda _: 0),
        patch.object(luck, "_GAMES_TO_PLAY", 0),
    ):
        for name, go in stops.items():
            if re.search(only, name):
                with camera.within(name):
                    go(camera, window)
    tasks.stop_all()
    if not only:
        for kind in sorted(_dialogs() - camera.reached, key=str):
            camera.report(f"{kind.__name__} was never opened")
    print(f"{folder.name}: {camera.pictures} pictures, {camera.faults} faults")
    return bool(camera.faults)


def _no(*_: object) -> None:
    """The answer to every question."""


def _dialogs() -> set[type]:
    modules = [
        import_module(each.name) for each in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")
    ]
    found = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {
        each
        for each in found
        if issubclass(each, QDialog) and each.__module__.startswith(ui.__name__)
    }


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
