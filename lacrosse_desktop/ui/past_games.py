"""The list of past games."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from lacrosse_desktop.errors import Progress
from lacrosse_desktop.reports.grid import Column, Grid, Value, text_columns
from lacrosse_desktop.storage import games
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row

AT_ONCE = 100
"""How many of the newest games are shown while the rest are read."""


class _Listed(NamedTuple):
    path: Path
    line: list[Value]
    words: str


class PastGamesDialog(QDialog):
    def __init__(self, parent: QWidget, on_table: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Past Games")
        self.resize(760, 480)
        self.chosen: Path | None = None
        self._on_table = on_table
        self._games = [_listed(*game) for game in games.past_games(AT_ONCE)]
        self._listed: list[Path] = []
        self.runner = TaskRunner(self)
        self.finished.connect(lambda: self.runner.cancel())
        self.search = QLineEdit(placeholderText="Search by team, date or seed")
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._list)
        self.list = GridView()
        self.list.opened.connect(self.accept)
        self.count = label(role="muted")
        self.remove = button("Remove…", self._remove)
        self.open_game = button("Open", self.accept, "primary")
        self.open_game.setDefault(True)
        foot = row(self.remove, self.count, STRETCH, button("Close", self.reject), self.open_game)
        self.setLayout(column(self.search, self.list, foot, margin=14))
        if len(self._games) == AT_ONCE:
            self.runner.start(_read_all, self._take_all)
        self._list()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        if (place := self.list.selected()) is not None:
            self.chosen = self._listed[place]
            super().accept()

    def _take_all(self, found: list[_Listed]) -> None:
        place, scrolled = self.list.selected(), self.list.verticalScrollBar().value()
        chosen = None if place is None else self._listed[place]
        self._games = found
        self._list()
        if chosen in self._listed:
            self.list.select(self._listed.index(chosen))
            self.list.verticalScrollBar().setValue(scrolled)

    def _list(self) -> None:
        found = self._games
        for word in self.search.text().casefold().split():
            found = [game for game in found if word in game.words]
        self._listed, rows = [game.path for game in found], [game.line for game in found]
        columns = text_columns(started="Started", sport="Sport", game="Game")
        columns.append(Column("seed", "Seed"))
        self.list.show_grid(Grid(title="Past games", columns=columns, rows=rows))
        count = len(self._games)
        saved = f"{count:,} saved" if count else "Every game you play is kept here."
        self.count.setText("Reading the older games…" if self.runner.busy else saved)
        for each in (self.remove, self.open_game):
            each.setEnabled(bool(rows))
        self.list.selectRow(0)

    def _remove(self) -> None:
        if (place := self.list.selected()) is None:
            return
        path = self._listed[place]
        if path.stem == self._on_table:
            dialogs.tell(self, "That game is on the table. Start another one first.")
        elif dialogs.ask(self, f"Move this game to {games.removed_folder()}?", "Remove"):
            with dialogs.reporting(self):
                games.remove(path)
                self._games = [game for game in self._games if game.path != path]
            if self.runner.busy:  # it may have read that game already
                self.runner.start(_read_all, self._take_all)
            self._list()


def _read_all(progress: Progress) -> list[_Listed]:
    found = []
    for game in games.past_games():
        progress(0, "")
        found.append(_listed(*game))
    return found


def _listed(path: Path, summary: games.Summary | None) -> _Listed:
    line = _line(path, summary)
    return _Listed(path, line, " ".join(map(str, line)).casefold())


def _line(path: Path, summary: games.Summary | None) -> list[Value]:
    if summary is None:
        return ["", "", f"{path.name} cannot be read", None]
    started = summary.started[:16].replace("T", " ")
    return [started, summary.sport.title(), summary.headline, summary.seed]
