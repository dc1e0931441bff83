"""Loading, once the window is up, what the first visit to each page would have to wait for."""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QScrollArea

from lacrosse_desktop import sports
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.storage import cardfile, drafts, library
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.manifests import table_kit
from lacrosse_desktop.ui.shell import OPEN_CARD
from lacrosse_desktop.ui.window import MainWindow

if TYPE_CHECKING:
    from lacrosse_desktop.ui.editor.page import CardsPage

_BETWEEN_MS = 10
_WITHOUT_QT = (
    "season.file.season_library",
    "season.at_table",
    "season.scheduling.starting",
    "season.reports.tables",
    "simulation.luck",
    "simulation.drive",
    "importer.builder",
    "importer.reading",
)
_WITH_QT = (
    "ui.kit.grid_view",
    "ui.table.page",
    *(f"ui.{key}.table" for key in sports.KEYS),
    "ui.new_game",
    "ui.past_games",
    "ui.table.story",
    "ui.next_game_button",
    "ui.season.listing_view",
    "ui.season.commands",
    "ui.season.page",
    "ui.season.new_season",
    "ui.editor.card_editor",
    "ui.editor.page",
    *(f"ui.{key}.editor" for key in sports.KEYS),
    "printing.materials",
    "ui.printing.sending",
    "ui.printing.dialog",
    "ui.wizard.dialog",
)
"""In steps small enough that no click waits long behind one."""


class WarmUp(QObject):
    """Modules that use Qt are loaded on the window's thread, and the rest in the background."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.left: list[Callable[[], object]] = [
            *(partial(import_module, f"lacrosse_desktop.{name}") for name in _WITH_QT),
            lambda: QScrollArea().viewport(),  # which makes PySide load every widget's class
            *(partial(_deal, key) for key in sports.KEYS),
            *_for_an_author(window),
            gc.freeze,  # or each full collection would spend 40 ms searching the modules
        ]
        self._runner = TaskRunner(self)
        self._runner.start(_in_the_background, lambda _: self._step())

    def _step(self) -> None:
        self.left.pop(0)()
        if self.left:
            QTimer.singleShot(_BETWEEN_MS, self, self._step)


def _for_an_author(window: MainWindow) -> list[Callable[[], object]]:
    """The Cards page and its editor, unless making them would bring up unsaved edits."""
    if OPEN_CARD not in window.settings.remembered or drafts.any_kept():
        return []
    page = partial(window.page, "cards")
    return [page, lambda: cast("CardsPage", page()).prepare_editor()]


def _deal(sport: str) -> None:
    """The table keeps its lesson and featured set once it has made them."""
    with suppress(UserError):
        table_kit(sport).coaching_lesson()


def _in_the_background(progress: Progress) -> None:
    with suppress(UserError):  # whatever needs them will say so
        for sport in sports.every_sport():
            cardfile.standard_charts(sport)
        library.list_sets()
    for name in _WITHOUT_QT:
        progress(0, "")
        import_module(f"lacrosse_desktop.{name}")
    import_module("lacrosse_desktop.season.file.season_library").summaries()
