"""The list of past games."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from lacrosse_desktop.reports.grid import Column, Grid, Value, text_columns
from lacrosse_desktop.storage import games
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.grid_view import GridView
from lacrosse_desktop.ui.kit.widgets import STRETCH, button, column, label, row


class PastGamesDialog(QDialog):
    def __init__(self, parent: QWidget, on_table: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Past Games")
        self.resize(760, 480)
        self.chosen: Path | None = None
        self._on_table = on_table
        self._games = games.past_games()
        self._listed: list[Path] = []
        self.search = QLineEdit(placeholderText="Search by team, date or seed")
        self.search.setAccessibleName("Search")
        self.search.textChanged.connect(self._list)
        self.list = GridView()
        self.list.opened.connect(self.accept)
        self._count = label(role="muted")
        self.remove = button("Remove…", self._remove)
        self.open_game = button("Open", self.accept, "primary")
        self.open_game.setDefault(True)
        foot = row(self.remove, self._count, STRETCH, button("Close", self.reject), self.open_game)
        self.setLayout(column(self.search, self.list, foot, margin=14))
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

    def _list(self) -> None:
        words = self.search.text().casefold().split()
        lines = {path: _line(path, summary) for path, summary in self._games}
        texts = {path: " ".join(map(str, line)).casefold() for path, line in lines.items()}
        self._listed = [path for path in lines if all(word in texts[path] for word in words)]
        rows = [lines[path] for path in self._listed]
        columns = text_columns(started="Started", sport="Sport", game="Game")
        columns.append(Column("seed", "Seed"))
        self.list.show_grid(Grid(title="Past games", columns=columns, rows=rows))
        count = len(self._games)
        self._count.setText(f"{count} saved" if count else "Every game you play is kept here.")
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
            self._games = games.past_games()
            self._list()


def _line(path: Path, summary: games.Summary | None) -> list[Value]:
    if summary is None:
        return ["", "", f"{path.name} cannot be read", None]
    started = summary.started[:16].replace("T", " ")
    return [started, summary.sport.title(), summary.headline, summary.seed]
